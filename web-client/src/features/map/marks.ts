import { identityOf } from "../../game/sheet-edits";
import type { Scenario, View, ViewFieldCommand, ViewImperialUnit } from "../../net/protocol";
import { monthInBrief } from "../../ui/format";
import { groupBy } from "../../ui/lists";

/** Something that can be picked up and sent somewhere. */
export type Mover =
  | { kind: "force"; area: string; force: number; identity: string }
  | { kind: "units"; units: number[] }
  | { kind: "fleet" };

/** Something known to be at a box. A fort or a siege is a sign round the town, and the rest are counters. */
export type Mark = {
  kind: "imperial" | "fleet" | "own" | "native" | "sighting" | "empty" | "battle" | "fort" | "siege";
  box: string;
  /** The port that it is sailing to from `box`. */
  sailingTo?: string;
  boundFor?: string[];
  cameFrom?: string;
  text: string;
  /** Imperial units, or a force's figures. */
  count?: number;
  /** Of Imperial units: which colour their nationality has, and what most of them are. */
  colour?: number;
  arm?: "foot" | "horse" | "boat";
  mover?: Mover;
};

type Troops = Pick<Scenario, "nationalities" | "troops"> & Partial<Pick<Scenario, "arms">>;
export type Known = Pick<View, "politics" | "empire"> & { battles: { engagement: { box: string } }[] };
type Orders = ViewFieldCommand["orders"];

const colours = 6;

export const colourOf = (index: number) => (index === 0 ? 0 : 1 + ((index - 1) % (colours - 1)));
export const initialsOf = (nationality: string) => nationality.slice(0, 2);

const nationOf = ({ troops }: Troops, troop: string) => troops.find(({ id }) => id === troop)?.nationality ?? "";

/** A counter's face for each nationality among some units. Boats have none. */
export function facesOf<Unit extends { troop: string; count?: number }>(scenario: Troops, column: Unit[]) {
  const countOf = (units: Unit[]) => units.reduce((sum, { count = 1 }) => sum + count, 0);
  const rides = ({ troop }: Unit) =>
    scenario.arms?.find(({ id }) => id === scenario.troops.find((each) => each.id === troop)?.arm)?.mounted;
  return groupBy(column, ({ troop }) => nationOf(scenario, troop)).map(([nation, units]) => {
    const index = scenario.nationalities.findIndex(({ id }) => id === nation);
    const name = scenario.nationalities[index]?.name;
    const count = countOf(units);
    const face: Omit<Mark, "box"> = name
      ? {
          ...{ kind: "imperial", count, text: `${initialsOf(name)} ${count}`, colour: colourOf(index) },
          arm: 2 * countOf(units.filter(rides)) > count ? "horse" : "foot",
        }
      : { kind: "imperial", count, text: `${count}`, colour: colours, arm: "boat" };
    return { face, units };
  });
}

export function forceMark(box: string, strength: Record<string, number>): Mark {
  const count = Object.values(strength).reduce((sum, figures) => sum + figures, 0);
  return { kind: "own", box, count, text: `${count}` };
}

export const goalOf = ({ id, march }: ViewImperialUnit, orders: Orders) =>
  (march ?? orders.find(({ unit }) => unit === id)?.destination)?.to;

/** Picking up any counter of a column picks up all its troops, or all its boats. */
export const columnMarks = (scenario: Troops, column: ViewImperialUnit[], orders: Orders = []) =>
  facesOf(scenario, column).map(({ face, units }): Mark => {
    const free = column.filter(({ duty, troop }) => !duty && !nationOf(scenario, troop) === (face.arm === "boat"));
    return {
      ...face,
      box: units[0]?.position.box ?? "",
      sailingTo: units[0]?.position.voyage?.to,
      boundFor: [...new Set(units.flatMap((unit) => goalOf(unit, orders) ?? []))],
      mover: free.length > 0 ? { kind: "units", units: free.map(({ id }) => id) } : undefined,
    };
  });

export const fleetMark = ({ position, bound_for, duty }: View["empire"]["fleet"]): Mark => ({
  kind: "fleet",
  box: position.box,
  sailingTo: position.voyage?.to,
  boundFor: bound_for ? [bound_for] : [],
  text: "Fleet",
  mover: duty ? undefined : { kind: "fleet" },
});

export const secretMarks = (view: View) =>
  view.sides.flatMap((side) => {
    const { area, army, planned, sheet } = side;
    const leads = view.politics.some((each) => each.area === area && each.rising?.native_commanders.includes(view.me));
    const muster = sheet.orders.find((order) => order.kind === "deploy")?.box;
    return planned.forces.map(
      ({ id, box, strength, marched }): Mark => ({
        ...forceMark(box, strength),
        cameFrom: army.forces.find((force) => force.id === id)?.box ?? (marched > 0 ? muster : undefined),
        mover: leads && !view.outcome ? { kind: "force", area, force: id, identity: identityOf(side, id) } : undefined,
      }),
    );
  });

/** The towns where one side is known to be within the walls and the other before them. */
export function besieged({ politics, empire }: Known) {
  const stands = (box: string, inside: boolean) =>
    empire.units.some((unit) => unit.position.box === box && !unit.position.voyage && unit.inside === inside);
  const invested = politics.flatMap(({ rising }) => [
    ...(rising?.garrisons.filter((box) => stands(box, false)) ?? []),
    ...(rising?.counters.filter((box) => stands(box, true)) ?? []),
  ]);
  return [...new Set([...invested, ...(empire.siege ? [empire.siege.port] : [])])];
}

const signs = (kind: Mark["kind"], boxes: string[]) =>
  [...new Set(boxes)].map((box): Mark => ({ kind, box, text: "" }));

/** The forces of the sides that the viewer has `led` are drawn from his own papers instead. */
export function publicMarks(
  { scenario, view }: { scenario: Troops; view: Known },
  { orders = [], led = [] }: { orders?: Orders; led?: string[] } = {},
): Mark[] {
  const { units, fleet, structures } = view.empire;
  const columns = groupBy(units, ({ position }) => `${position.box} ${position.voyage?.to}`);
  const enemies = view.politics.flatMap(({ area, rising }) => [
    ...signs("native", rising && !led.includes(area) ? [...rising.garrisons, ...rising.counters] : []),
    ...(rising?.sightings ?? []).map(
      ({ box, month, present }): Mark => ({
        kind: present ? "sighting" : "empty",
        box,
        text: `${monthInBrief(month)} ${month.slice(2, 4)}`,
      }),
    ),
  ]);
  return [
    ...signs(
      "battle",
      view.battles.map(({ engagement }) => engagement.box),
    ),
    ...columns.flatMap(([, column]) => columnMarks(scenario, column, orders)),
    fleetMark(fleet),
    ...enemies,
    ...signs("fort", Object.keys(structures.forts)),
    ...signs("siege", besieged(view)),
  ];
}
