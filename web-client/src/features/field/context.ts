import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { ActionKind, ActionProps } from "../../game/action";
import { targetOf } from "../../game/action";
import type { Drafts } from "../../game/drafts";
import type { Connection } from "../../net/connection";
import type { ViewAction } from "../../net/protocol";

/** One battle as one phone sees it, in a campaign or not. */
export type FieldSeat = {
  /** The campaign, or the one-off battle. */
  game: string;
  battle: number;
  me: string;
  connection: Connection;
  actions: ViewAction[];
  drafts: Drafts;
  player(seat: string): string;
  /** The battle's heading, from the server's title for it. */
  heading(title: string): string;
};

export const FieldContext = createContext<FieldSeat | undefined>(undefined);

export function useFieldSeat(): FieldSeat {
  const seat = useContext(FieldContext);
  if (!seat) throw new Error("This component belongs inside a battle.");
  return seat;
}

/** The action of this kind, if it is offered for this battle. */
export function useOffer<Kind extends ActionKind>(kind: Kind) {
  const { actions, battle } = useFieldSeat();
  const found = actions.find((action) => action.kind === kind && targetOf(action.suggestion) === battle);
  return found as ActionProps<Kind>["action"] | undefined;
}
