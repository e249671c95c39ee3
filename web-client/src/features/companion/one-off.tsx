import { useLayoutEffect, useState } from "preact/hooks";
import { OfflineBanner } from "../../game/offline-banner";
import { Connection, connecting } from "../../net/connection";
import type { Refusal } from "../../net/protocol";
import { Refused } from "../../ui/form";
import { Masthead, Panel } from "../../ui/layout";
import { lazy } from "../../ui/lazy";
import { href } from "../../ui/route";
import { seatToken } from "../../ui/seat-token";
import { Companion } from "./companion";
import { CompanionContext, type CompanionState, parties } from "./context";

const partyOf = (seat: string) => (seat === "native" ? "native" : "imperial");
const player = (seat: string) => `${parties[partyOf(seat)]} player`;

const OneOffField = lazy(() => import("../field/one-off").then((part) => part.OneOffField));

/** A game outside any campaign, with figures or online. Its view has none of a campaign's sections. */
export function OneOffGame({ id, token }: { id: string; token?: string }) {
  const [state, setState] = useState(connecting);
  const [connection] = useState(() => new Connection({ campaign: id, token }, setState));
  useLayoutEffect(() => () => connection.close(), [connection]);

  const { view, scenario, entries, denied } = state;
  // A campaign's id in this address gets a campaign's view, which may have tables too.
  const game = view?.tables.find(({ one_off }) => one_off);
  const field = view?.calendar ? undefined : view?.fields?.[0];
  if (view && field && !denied) {
    return (
      <>
        <OfflineBanner state={state} />
        <Masthead title={field.title}>
          <h1>Online battle</h1>
        </Masthead>
        <main>
          <OneOffField {...{ id, connection, view, field }} />
        </main>
      </>
    );
  }
  if (denied || (view && !game)) return <NoGame id={id} refusal={denied} />;
  const table: CompanionState | undefined = view &&
    scenario &&
    game && {
      ...{ connection, scenario, game, player },
      ours: partyOf(view.me),
      inStands: false,
      log: entries,
      logGoesBack: (entries[0]?.number ?? 1) > 1,
    };
  return (
    <CompanionContext.Provider value={table}>
      <OfflineBanner state={state} />
      <Masthead title={game?.title ?? "Table companion"}>
        {game && <h1>{game.title}</h1>}
        {view && <span class="me">{player(view.me)}</span>}
      </Masthead>
      <main>{table ? <Companion /> : <p class="quiet">Laying the table…</p>}</main>
    </CompanionContext.Provider>
  );
}

const NoGame = ({ id, refusal }: { id: string; refusal?: Refusal }) => (
  <>
    <Masthead title="Table companion" />
    <main class="narrow">
      <Panel title="This game cannot be opened">
        <Refused message={refusal?.message} />
        <p>Open your side’s link again, or sign in with the account that started the game.</p>
        <a class="button primary" href={href({})} onClick={() => seatToken.forget(id)}>
          Go to my despatch box
        </a>
      </Panel>
    </main>
  </>
);
