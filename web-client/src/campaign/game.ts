import { createContext } from "preact";
import { useContext, useState } from "preact/hooks";
import type { Connection } from "../net/connection";
import type { AnyQuery, Entry, Scenario, View } from "../protocol";
import { useLoad } from "../ui/use-load";
import type { Names } from "./names";

export type Game = {
  id: string;
  connection: Connection;
  view: View;
  scenario: Scenario;
  entries: Entry[];
  names: Names;
  drafts: Map<string, unknown>;
};

export const GameContext = createContext<Game | undefined>(undefined);

export function useGame(): Game {
  const game = useContext(GameContext);
  if (!game) throw new Error("This component belongs inside a campaign.");
  return game;
}

const typingPauseMs = 120;

/** The answer to `query`, asked again whenever it or the view changes. */
export function useQuery<Asked extends AnyQuery>(query: Asked | undefined) {
  const { connection, view } = useGame();
  return useLoad(async () => query && connection.ask(query), [JSON.stringify(query), view], typingPauseMs);
}

/**
 * What the user has put in a form, or `untouched` until he does. It outlives updates and visits to other pages.
 * The third value discards it, unless he has edited it since that render.
 */
export function useDraft<Value>(key: string, untouched: Value): [Value, (value: Value) => void, () => void] {
  const { drafts } = useGame();
  const [, redraw] = useState({});
  const held = drafts.get(key) as Value | undefined;
  const write = (value: Value) => {
    drafts.set(key, value);
    redraw({});
  };
  const discard = () => {
    if (drafts.get(key) === held) drafts.delete(key);
    redraw({});
  };
  return [held ?? untouched, write, discard];
}
