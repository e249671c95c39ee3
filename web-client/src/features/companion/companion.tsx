import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Check } from "../../ui/fields";
import { Refused } from "../../ui/form";
import { Facts, Panel } from "../../ui/layout";
import { Armies, Ending } from "./armies";
import { oursFirst, useCompanion, useTabFlag } from "./context";
import { EntryForm } from "./entry-form";
import { Earlier, Latest } from "./journal";
import { type Offer, OfferButtons, useOffers } from "./offers";
import { PieceMenu } from "./piece-menu";
import { Roster } from "./roster";
import { isSetup, Setup } from "./setup";

/** The piece that has been tapped, and the entry that is being written. */
type Selection = { piece?: number; offer?: Offer };

/** `afterwards` is what there is to do once the game is over. */
export function Companion({ afterwards }: { afterwards?: ComponentChildren }) {
  const { game, ours, inStands: usuallyInStands } = useCompanion();
  const { value: offers = [], refusal } = useOffers();
  const [selection, setSelection] = useState<Selection>({});
  const [inStands, setInStands] = useTabFlag("stands", usuallyInStands);
  const armyMissing = game.one_off && game.armies.some(({ mustered }) => mustered === 0);
  const [guided, setGuided] = useState(armyMissing);

  const inSetup = !game.conclusion && (armyMissing || (guided && game.turn === 1));
  const endTurn = armyMissing ? undefined : offers.find(({ kind }) => kind === "end_turn");
  const others = offers.filter((offer) => offer.kind !== "end_turn" && !(inSetup && isSetup(offer)));
  const choose = (offer: Offer) => setSelection({ offer });
  return (
    <div class="companion">
      <div class="play">
        <Panel
          title={`Turn ${game.turn}`}
          tag={
            endTurn && (
              <button type="button" class="primary" onClick={() => choose(endTurn)}>
                {endTurn.label}
              </button>
            )
          }
        >
          <Armies />
          <Refused message={refusal} />
          {!game.conclusion && !inSetup && <small>Tap a unit to move it, fire or fight.</small>}
        </Panel>
        {inSetup && <Setup offers={offers} choose={choose} finish={armyMissing ? undefined : () => setGuided(false)} />}
        {game.conclusion && <Ending conclusion={game.conclusion}>{afterwards}</Ending>}
        <div class="rosters">
          {oursFirst(ours).map((party) => (
            <Roster key={party} party={party} inStands={inStands} pick={(piece) => setSelection({ piece })} />
          ))}
        </div>
        <Panel title="The table">
          <Facts facts={game.ground.map(({ label, text }) => [label, text])} />
          <OfferButtons offers={others} choose={choose} />
          <Check label="Show Fire and Fury stands" value={inStands} onChange={setInStands} />
        </Panel>
      </div>
      <div class="results">
        <Latest />
        <Earlier />
      </div>
      <OpenSheet selection={selection} change={setSelection} />
    </div>
  );
}

function OpenSheet({ selection, change }: { selection: Selection; change(next: (now: Selection) => Selection): void }) {
  const { piece, offer } = selection;
  // An entry that is accepted late must not close the one begun after it.
  const close = () => change((now) => (now === selection ? {} : now));
  if (offer) {
    const back = piece === undefined ? undefined : () => change(() => ({ piece }));
    return <EntryForm offer={offer} back={back} close={close} />;
  }
  if (piece === undefined) return null;
  return <PieceMenu piece={piece} choose={(chosen) => change(() => ({ piece, offer: chosen }))} close={close} />;
}
