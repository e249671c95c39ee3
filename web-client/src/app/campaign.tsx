import { SignInHere } from "../features/account/sign-in";
import { OfflineBanner } from "../game/offline-banner";
import { GameProvider } from "../game/provider";
import { useSeat } from "../game/use-seat";
import type { Refusal } from "../net/protocol";
import { Refused } from "../ui/form";
import { Masthead, Panel } from "../ui/layout";
import { lazy } from "../ui/lazy";
import { href } from "../ui/route";
import { seatToken } from "../ui/seat-token";
import { Shell } from "./shell";
import { useBookmark } from "./use-bookmark";

const ProjectorPage = lazy(() => import("../features/projector/page").then((part) => part.ProjectorPage));

const askForLink = "Ask whoever gave you the link for a new one";

export function Campaign({ id, token, page }: { id: string; token?: string; page?: string }) {
  const projected = page === "night";
  const hello = { campaign: id, token, public: projected || undefined };
  const { state, game } = useSeat(hello);
  useBookmark(hello, state);
  const { denied } = state;
  if (game) {
    return (
      <GameProvider game={game}>
        {projected && <OfflineBanner state={state} />}
        {projected ? <ProjectorPage /> : <Shell page={page} state={state} />}
      </GameProvider>
    );
  }
  const refused = denied && <AccessDenied campaign={id} byLink={Boolean(token)} refusal={denied} />;
  return (
    <>
      {!denied && <OfflineBanner state={state} />}
      <Masthead title="Campaign">
        <h1 class="visually-hidden">Campaign</h1>
      </Masthead>
      <main class="narrow">
        {denied?.code === "bad_token" ? (
          <SignInHere
            campaign={id}
            reason={token && `${denied.message} ${askForLink}, or sign in if you have an account.`}
          >
            {refused}
          </SignInHere>
        ) : (
          refused || <p class="quiet">Opening the despatch box…</p>
        )}
      </main>
    </>
  );
}

function AccessDenied({ campaign, byLink, refusal }: { campaign: string; byLink: boolean; refusal: Refusal }) {
  const remedy = byLink
    ? `${askForLink}.`
    : "Sign in with the account that has a seat in this campaign, or open your seat’s link again.";
  return (
    <Panel title="This seat cannot be opened">
      <Refused message={refusal.message} />
      {refusal.code === "bad_token" && <p>{remedy}</p>}
      <a class="button primary" href={href({})} onClick={() => seatToken.forget(campaign)}>
        Go to my despatch box
      </a>
    </Panel>
  );
}
