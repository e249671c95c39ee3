import { createContext } from "preact";
import { useContext, useState } from "preact/hooks";
import type { Connection } from "../../net/connection";
import type { Entry, Party, Scenario, ViewCompanion } from "../../net/protocol";
import { tabStore } from "../../ui/storage";

/** One game with figures as one phone sees it, in a campaign or not. */
export type CompanionState = {
  connection: Connection;
  scenario: Scenario;
  game: ViewCompanion;
  /** The side whose roster comes first. */
  ours: Party;
  inStands: boolean;
  log: Entry[];
  logGoesBack: boolean;
  player(seat: string): string;
};

export const CompanionContext = createContext<CompanionState | undefined>(undefined);

export function useCompanion(): CompanionState {
  const companion = useContext(CompanionContext);
  if (!companion) throw new Error("This component belongs inside a table companion.");
  return companion;
}

export const parties: Record<Party, string> = { imperial: "Imperial", native: "Native" };

export const oursFirst = (ours: Party): Party[] =>
  ours === "native" ? ["native", "imperial"] : ["imperial", "native"];

/** A yes or no that this phone remembers. */
export function useTabFlag(name: string, usual: boolean): [boolean, (value: boolean) => void] {
  const key = `table ${name}`;
  const [value, setValue] = useState(() => (tabStore.get(key) ?? `${usual}`) === "true");
  const change = (next: boolean) => {
    tabStore.set(key, `${next}`);
    setValue(next);
  };
  return [value, change];
}
