import { SignIn } from "../features/account/credentials";
import { Join } from "../features/account/join";
import { Forgotten, Recover } from "../features/account/recovery";
import { HelpPage } from "../features/help/page";
import { NewCampaignPanel } from "../features/lobby/new-campaign-panel";
import { Lobby } from "../features/lobby/page";
import { ConfirmAddress, Unsubscribe } from "../features/notices/mail-links";
import { PushUpkeep } from "../features/notices/offer";
import { forgetPushes } from "../features/notices/this-device";
import { HideSecretsButton } from "../game/hide-secrets";
import { api } from "../net/api";
import type { LobbySession } from "../net/protocol";
import { Button, Refused } from "../ui/form";
import { Masthead, Panel } from "../ui/layout";
import { lazy } from "../ui/lazy";
import { href, type Route } from "../ui/route";
import { seatToken } from "../ui/seat-token";
import { tabStore } from "../ui/storage";
import { useLoad } from "../ui/use-load";

const Account = lazy(() => import("../features/account/page").then((part) => part.Account));
const NoticesPage = lazy(() => import("../features/notices/page").then((part) => part.NoticesPage));
const SeatsPage = lazy(() => import("../features/seats/page").then((part) => part.SeatsPage));
const Apply = lazy(() => import("../features/seats/apply").then((part) => part.Apply));
const Waiting = lazy(() => import("../features/seats/waiting").then((part) => part.Waiting));
const ServerPage = lazy(() => import("../features/server/page").then((part) => part.ServerPage));
const BecomeOwner = lazy(() => import("../features/server/become-owner").then((part) => part.BecomeOwner));
const EditorPage = lazy(() => import("../features/editor/page").then((part) => part.EditorPage));

const titles = new Map<string | undefined, string>([
  ["editor", "Scenario editor"],
  ["notices", "My notices"],
  ["account", "My account"],
  ["server", "The server"],
  ["help", "Help"],
]);

/** Every page outside a campaign. */
export function AccountPages({ route }: { route: Route }) {
  const { value: session, refusal, reload } = useLoad(api.session, []);
  const signedOut = () => {
    tabStore.clear();
    seatToken.forgetAllOnDevice();
    forgetPushes();
    reload();
  };
  const edits = route.page === "editor";
  const title = route.roll ? "The seats" : titles.get(route.page);
  const isHome = Object.entries(route).every(([key, value]) => key === "page" && value === "lobby");
  return (
    <>
      <Masthead title={session?.account ? (title ?? "Home") : "Sign in"}>
        <div class="header-title">
          <h1>{session?.account ? (title ?? "My despatch box") : "Welcome to Despatch Box"}</h1>
          <span class="me">{session?.account?.name}</span>
        </div>
        {session?.account && <HideSecretsButton />}
      </Masthead>
      <main class={(isHome || edits) && session?.account ? undefined : "narrow"}>
        {!session && !refusal && <p class="quiet">Opening the despatch box…</p>}
        <Refused message={refusal} />
        {refusal && <Button label="Try again" onPress={async () => reload()} />}
        {session?.account && <PushUpkeep about={session.account.id} />}
        {session && <Page route={route} session={session} signedIn={reload} signedOut={signedOut} />}
      </main>
      <footer class="row site-footer">
        <a class="button" href={href({ page: "help" })}>
          Help
        </a>
        {session?.account && (
          <>
            <a class="button" href={href({ page: "notices" })}>
              Email and other notices
            </a>
            <a class="button" href={href({ page: "account" })}>
              My account
            </a>
            {session.account.owner && (
              <a class="button" href={href({ page: "server" })}>
                Server
              </a>
            )}
            <Button label="Sign out" onPress={() => api.signOut().then(signedOut)} />
          </>
        )}
      </footer>
    </>
  );
}

type PageProps = { route: Route; session: LobbySession; signedIn(): void; signedOut(): void };

function Page({ route, session, signedIn, signedOut }: PageProps) {
  const { account, has_owner } = session;
  if (route.invite) return <Join key={route.invite} token={route.invite} account={account} signedIn={signedIn} />;
  if (route.join) return <Apply key={route.join} token={route.join} account={account} signedIn={signedIn} />;
  if (route.waiting) return <Waiting key={route.waiting} campaign={route.waiting} changed={signedIn} />;
  if (route.recover) return <Recover key={route.recover} token={route.recover} account={account} signedIn={signedIn} />;
  if (route.confirm) return <ConfirmAddress key={route.confirm} token={route.confirm} />;
  if (route.unsubscribe) return <Unsubscribe key={route.unsubscribe} token={route.unsubscribe} />;
  if (route.page === "help") return <HelpPage />;
  if (route.page === "forgotten") return <Forgotten />;
  if ((route.owner || route.page === "owner") && !has_owner)
    return <BecomeOwner token={route.owner} signedIn={signedIn} />;
  if (account?.owner && route.page === "server") return <ServerPage />;
  if (account?.may_organise && route.page === "editor") return <EditorPage />;
  if (account?.may_organise && route.scenario)
    return <NewCampaignPanel key={route.scenario} scenario={route.scenario} />;
  if (account && route.page === "notices") return <NoticesPage />;
  if (account && route.page === "account") return <Account account={account} signedOut={signedOut} />;
  if (account)
    return route.roll ? (
      <SeatsPage key={route.roll} campaign={route.roll} organiser={account.name} />
    ) : (
      <Lobby account={account} />
    );
  return (
    <>
      <Frontispiece />
      <Panel title="Sign in">
        <SignIn onDone={signedIn} />
        <p class="quiet">
          {has_owner
            ? "No account? Ask your organiser for an invitation link."
            : "This server has no owner yet. Open the link that it printed when it started."}
        </p>
        {!has_owner && (
          <a class="button page-link" href={href({ page: "owner" })}>
            I set this server up, and know its phrase
          </a>
        )}
      </Panel>
    </>
  );
}

const Frontispiece = () => (
  <div class="frontispiece">
    <img src="/icon.svg" alt="" />
    <p>Despatch Box</p>
    <p>Govern an empire by day, and lead its enemies by night.</p>
  </div>
);
