import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { LobbyScenarioFault, Scenario } from "../../net/protocol";
import type { Part, Path, Things } from "./format";

export type Editor = {
  format: Part;
  scenario: Scenario;
  things: Things;
  faults: LobbyScenarioFault[];
  /** What a card does, in the server's words, as of the last time that there was no fault. */
  wordsOf(card: string): string[] | undefined;
  get(path: Path): unknown;
  /** Undefined takes the field out. */
  set(path: Path, value: unknown, typed?: boolean): void;
  change(edit: (scenario: Scenario) => Scenario): void;
  /** Takes an item out of its list, with whatever depended on it, and says what else went. */
  remove(path: Path): void;
  /** Puts another in its place, and says what has gone. */
  cutDown(scenario: Scenario): void;
};

export const EditorContext = createContext<Editor | undefined>(undefined);

export const useEditor = () => useContext(EditorContext) as Editor;
