import { useRef, useState } from "preact/hooks";
import type { TableEntry, ViewCompanion } from "../../net/protocol";
import { Check } from "../../ui/fields";
import { Refused } from "../../ui/form";
import { Lines } from "../../ui/layout";
import { useAttempt } from "../../ui/use-attempt";
import { BottomSheet } from "./bottom-sheet";
import { useCompanion, useTabFlag } from "./context";
import { DieFaces, usePreview } from "./dice";
import { changesOnly } from "./fields-amending";
import { actorOf, type Offer } from "./offers";
import { fieldsOf } from "./registry";

const lastEntry = (game: ViewCompanion) => game.journal[0]?.number ?? 0;

function useEntry({ suggestion, madeIn }: Offer) {
  const { connection, game } = useCompanion();
  const [filled, setFilled] = useState(suggestion);
  const entry = filled.kind === "amend" && suggestion.kind === "amend" ? changesOnly(filled, suggestion) : filled;
  // If both phones end the same turn, the second must not end the next.
  const turn = entry.kind === "end_turn" ? madeIn.turn : game.turn;
  const [seen, setSeen] = useState(lastEntry(madeIn));
  const shown = useRef(game);
  shown.current = game;
  // A refusal names the entry that came in first, so a second try is made knowingly.
  const send = (dice?: number[]) =>
    connection.send({ kind: "enter_at_table", battle: game.battle, turn, entry, dice, seen }).catch((refusal) => {
      setSeen(lastEntry(shown.current));
      throw refusal;
    });
  return {
    filled,
    entry,
    turn,
    edit: (change: Partial<TableEntry>) => setFilled((last) => ({ ...last, ...change }) as TableEntry),
    send,
  };
}

export function EntryForm({ offer, back, close }: { offer: Offer; back?(): void; close(): void }) {
  const { game } = useCompanion();
  const { filled, entry, turn, edit, send } = useEntry(offer);
  const [ownDice, setOwnDice] = useTabFlag("own dice", false);
  const [dice, setDice] = useState<number[]>([]);
  const preview = usePreview(entry, dice);
  const attempt = useAttempt();
  const form = useRef<HTMLFormElement>(null);

  const overtaken = turn === game.turn ? undefined : `Turn ${turn} is no longer being played. It is turn ${game.turn}.`;
  const refusal = overtaken ?? preview.refusal ?? attempt.refusal;
  const die = ownDice && !overtaken ? preview.wanted : undefined;
  const working = (!overtaken && preview.working) || [];
  const Fields = fieldsOf(offer.kind);

  const submitted = (event: Event) => {
    event.preventDefault();
    if (!die) attempt.run(() => send(ownDice ? dice : undefined).then(close));
  };
  const changeEntry = (change: Partial<TableEntry>) => {
    attempt.reset();
    edit(change);
  };
  const changeDice = (faces: number[]) => {
    attempt.reset();
    setDice(faces);
  };
  return (
    <BottomSheet title={offer.label} subtitle={actorOf(offer)?.name} tall={Boolean(Fields)} back={back} close={close}>
      <form ref={form} onSubmit={submitted}>
        <div class="sheet-body">
          {/* Other particulars might want other dice, so they are put away once the first is in. */}
          {Fields && dice.length === 0 && <Fields entry={filled} edit={changeEntry} offer={offer} />}
          {working.length > 0 && (
            <section class="preview" aria-label="Working">
              <Lines lines={working} />
            </section>
          )}
        </div>
        <footer>
          {turn !== offer.madeIn.turn && <p class="problem">It is now turn {turn}, and this will be entered in it.</p>}
          <Refused message={refusal} />
          {!refusal && preview.headline && (
            <p class={preview.fresh ? "headline" : "headline quiet"} role="status">
              {preview.headline}
            </p>
          )}
          {die && (
            <DieFaces
              die={die}
              ready={preview.fresh}
              rolled={(face) => form.current?.reportValidity() && changeDice([...dice, face])}
            />
          )}
          {dice.length > 0 && <p class="quiet">Your dice: {dice.join(", ")}</p>}
          <div class="row spread">
            {dice.length > 0 ? (
              <button type="button" onClick={() => changeDice(dice.slice(0, -1))}>
                Correct the last die
              </button>
            ) : (
              <Check label="Our own dice" value={ownDice} onChange={setOwnDice} />
            )}
            {!die && !overtaken && (
              <button type="submit" class="primary" aria-disabled={attempt.busy}>
                {attempt.busy ? "Sending…" : preview.wanted ? "Roll" : "Enter it"}
              </button>
            )}
          </div>
        </footer>
      </form>
    </BottomSheet>
  );
}
