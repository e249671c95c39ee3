import { keyOf } from "../../game/action";
import { useGame } from "../../game/game";
import type { Command, Measure, OfKind, ViewAction, ViewOffer } from "../../net/protocol";
import { href } from "../../ui/route";

/** A measure, with the key of the offer that it came from. `former` has what it was under other offers. */
export type Clause = { offer?: string; measure: Measure; former?: Record<string, Measure> };

export const hasWords = (measure: Measure) => measure.kind === "resolution" && measure.text.trim() !== "";

/** Whether a motion is more than the blank with which its form starts. */
export const isBegun = (clauses: Clause[]) =>
  clauses.some(({ measure }) => measure.kind !== "resolution" || hasWords(measure));

/** Two offers of one kind differ in the area that they are for, or in the troops that they raise. */
export const offerKey = ({ suggestion, choices }: ViewOffer) =>
  [suggestion.kind, "area" in suggestion && choices.areas.length === 0 ? suggestion.area : choices.troops[0]].join(" ");

type Moving = ViewAction & { suggestion: OfKind<Command, "table_motion" | "propose_motion"> };

const isMoving = (action: ViewAction): action is Moving => Boolean(action.offers);

function allows({ suggestion, choices }: ViewOffer, measure: Measure) {
  if (suggestion.kind !== measure.kind) return false;
  if ("area" in measure && "area" in suggestion)
    return suggestion.area === measure.area || choices.areas.includes(measure.area);
  if (measure.kind === "build_fort") return choices.boxes.includes(measure.box);
  return measure.kind !== "move_fleet" || choices.boxes.includes(measure.to);
}

/** The ways to put one measure to the House from another page, if it is in order now. */
export function useMotionShortcut() {
  const { id, view, connection, drafts } = useGame();
  return (measure: Measure) => {
    const action = view.actions.filter(isMoving).find(({ offers }) => offers?.some((each) => allows(each, measure)));
    if (!action) return undefined;
    const { suggestion, offers } = action;
    const toTheHouse = (write?: string) =>
      location.assign(href({ campaign: id, page: "house", ...(write && { write }) }));
    return {
      verb: action.kind === "table_motion" ? "Table" : "Propose",
      async now() {
        await connection.send({ ...suggestion, measures: [measure] });
        toTheHouse();
      },
      /** Adds it to the motion that he is writing, and turns to that. */
      draft() {
        const written = (drafts.get(keyOf(suggestion)) ?? []) as Clause[];
        const clause = { offer: offers?.filter((each) => allows(each, measure)).map(offerKey)[0], measure };
        drafts.set(keyOf(suggestion), isBegun(written) ? [...written, clause] : [clause]);
        toTheHouse(action.kind);
      },
    };
  };
}
