import { createContext } from "preact";
import { useContext, useLayoutEffect, useState } from "preact/hooks";
import type { Connection } from "../net/connection";
import type { AnyQuery, Entry, Scenario, View } from "../net/protocol";
import { monthAfter } from "../ui/format";
import { useLoad } from "../ui/use-load";
import type { Drafts } from "./drafts";
import type { Names } from "./names";

export type Game = {
  id: string;
  /** The campaign's. It is missing only until the server can be reached. */
  name?: string;
  /** Who is looking, for what is his own. A spectator or a borrowed link is nobody in particular. */
  person?: { keeper: string; token?: string };
  connection: Connection;
  view: View;
  scenario: Scenario;
  entries: Entry[];
  names: Names;
  drafts: Drafts;
  /** The number of the last entry that he had seen before this visit. */
  lastRead: number;
  /** The view is of a month gone by, in which nothing can be done. */
  past?: boolean;
};

export const GameContext = createContext<Game | undefined>(undefined);

export function useGame(): Game {
  const game = useContext(GameContext);
  if (!game) throw new Error("This component belongs inside a campaign.");
  return game;
}

const typingPauseMs = 120;

/** The answer to `query`, asked again whenever it changes, or the view does. `basis` names just the parts that matter. */
export function useQuery<Asked extends AnyQuery>(query: Asked | undefined, basis?: unknown[]) {
  const { connection, view } = useGame();
  const asked = JSON.stringify(query);
  const { value, refusal } = useLoad(
    async () => query && { asked, answer: await connection.ask(query) },
    [asked, ...(basis ?? [view])],
    typingPauseMs,
  );
  return { value: value?.answer, refusal, current: value?.asked === asked };
}

export function monthsSoFar({ view }: Game) {
  const months = [view.calendar.first_month];
  for (let month = view.calendar.first_month; month < view.calendar.month; ) {
    month = monthAfter(month, 1);
    months.push(month);
  }
  return months;
}

/** The parts of the view on which the year's money and the garrisons depend. */
export const empireOf = ({ calendar, empire, accounts, motions }: View) => [
  calendar.window_id,
  empire,
  accounts,
  motions.filter(({ status }) => status === "carried").length,
];

/**
 * What the user has put in a form, or `untouched` until he does. It outlives updates, reloads and visits to other pages.
 * The third value discards it, unless he has edited it since that render.
 */
export const useDraft = <Value>(key: string, untouched: Value) => useDraftIn(useGame().drafts, key, untouched);

export function useDraftIn<Value>(
  drafts: Drafts,
  key: string,
  untouched: Value,
): [Value, (value: Value) => void, () => void] {
  const [, redraw] = useState({});
  const held = drafts.get(key) as Value | undefined;
  const write = (value: Value) => {
    drafts.set(key, value);
    redraw({});
  };
  const discard = () => {
    if (drafts.get(key) === held) drafts.set(key, undefined);
    redraw({});
  };
  return [held ?? untouched, write, discard];
}

/** All the drafts, for a component that must be redrawn whenever any form is edited or sent. */
export function useDrafts() {
  const { drafts } = useGame();
  const [, redraw] = useState({});
  useLayoutEffect(() => {
    const listener = () => redraw({});
    drafts.listeners.add(listener);
    return () => drafts.listeners.delete(listener);
  }, [drafts]);
  return drafts;
}
