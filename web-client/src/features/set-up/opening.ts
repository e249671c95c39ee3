import type { Opening, OpeningArea, OpeningFault, OpeningUnit, Scenario } from "../../net/protocol";

/** What every part of the form is given. */
export type PartProps = {
  scenario: Scenario;
  opening: Opening;
  edit(change: Partial<Opening>): void;
  faults: OpeningFault[];
};

export const blankOpening: Opening = {
  rolled: false,
  revenues: {},
  drawn: [],
  areas: {},
  forts: {},
  outposts: {},
  railways: [],
  members: [],
};

/** The words for each political level, from 0. */
export const levels = ["peace", "unrest", "unrest", "uprising", "war"];

export const isInArms = ({ level = 0 }: OpeningArea) => level >= levels.indexOf("uprising");

export const unitsOf = (scenario: Scenario, opening: Opening): OpeningUnit[] =>
  opening.units ?? scenario.deployment.map(({ box, troop, units }) => ({ troop, box, count: units }));

export const countOf = (units: OpeningUnit[]) => units.reduce((sum, { count = 1 }) => sum + count, 0);

/** `record` with that entry, or without one. */
export function withEntry<Value>(record: Record<string, Value>, key: string, value: Value | undefined) {
  const { [key]: _, ...others } = record;
  return value === undefined ? others : { ...others, [key]: value };
}

/** The faults at these paths, or below them. */
export const faultsAt = (faults: OpeningFault[], ...paths: string[]) =>
  faults.filter(({ path }) =>
    paths.some((outer) => `${path}.`.replaceAll("[", ".[").startsWith(`${outer.replaceAll("[", ".[")}.`)),
  );

export function monthsBetween(earlier: string, later: string) {
  const index = (month: string) => Number(month.slice(0, 4)) * 12 + Number(month.slice(5));
  return Math.max(0, index(later) - index(earlier));
}
