import { api } from "../net/api";
import type { LobbySession } from "../protocol";
import { type Route, replaceRoute } from "../route";
import { tabStore } from "../tab-store";
import { Button, Refused } from "../ui/form";
import { Masthead, Panel } from "../ui/layout";
import { useLoad } from "../ui/use-load";
import { SignIn, SignUp } from "./credentials";
import { Join } from "./join";
import { Lobby } from "./lobby";
import { Roll } from "./roll";

/** Every page outside a campaign. */
export function Club({ route }: { route: Route }) {
  const { value: session, refusal, reload } = useLoad(api.session, []);
  const signOut = async () => {
    await api.signOut();
    tabStore.clear();
    reload();
  };
  return (
    <>
      <Masthead title={session?.account ? "Lobby" : "Sign in"}>
        {session?.account && (
          <div class="row">
            <span>{session.account.name}</span>
            <Button label="Sign out" onPress={signOut} />
          </div>
        )}
      </Masthead>
      <main class="narrow">
        <Refused message={refusal} />
        {refusal && <Button label="Try again" onPress={async () => reload()} />}
        {session && <Page route={route} session={session} signedIn={reload} />}
      </main>
    </>
  );
}

function Page({ route, session, signedIn }: { route: Route; session: LobbySession; signedIn(): void }) {
  const { account, has_owner } = session;
  if (route.invite) return <Join key={route.invite} token={route.invite} account={account} signedIn={signedIn} />;
  if (route.owner && !has_owner) {
    const enter = () => {
      signedIn();
      replaceRoute({});
    };
    return (
      <Panel title="Become the owner">
        <p>This server has no owner yet. The owner may organise campaigns, and says who else may.</p>
        <SignUp token={route.owner} submit="Create the owner’s account" onDone={enter} />
      </Panel>
    );
  }
  if (account) return route.roll ? <Roll key={route.roll} campaign={route.roll} /> : <Lobby account={account} />;
  return (
    <Panel title="Sign in">
      <SignIn onDone={signedIn} />
      <p class="quiet">
        {has_owner
          ? "No account? Ask your organiser for an invitation link."
          : "This server has no owner yet. Open the link that it printed when it started."}
      </p>
    </Panel>
  );
}
