import type { Opening, OpeningArea, OpeningFault, OpeningMember, OpeningUnit, Scenario } from "../../net/protocol";
import { monthAfter } from "../../ui/format";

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

/**
 * The areas, for a campaign that is brought in later than its scenario opens. Its wars have then been going on, and
 * would otherwise break out afresh, with the dice's forces in place of their own.
 */
export function warsUnderWay({ start, opening: own }: Scenario, { month = start, areas }: Opening, later: string) {
  const first = own?.month ?? start;
  if (month !== first || later <= first) return areas;
  const since = (id: string) => (isInArms(own?.areas[id] ?? {}) ? first : monthAfter(later, -1));
  return Object.fromEntries(
    Object.entries(areas).map(([id, area]) => [
      id,
      isInArms(area) ? { ...area, began: area.began ?? since(id) } : area,
    ]),
  );
}

export const sidesOf = ({ posts }: Scenario, { post, sides }: OpeningMember) =>
  sides ?? posts.find(({ id }) => id === post)?.sides ?? [];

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
