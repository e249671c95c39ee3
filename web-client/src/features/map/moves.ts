import type { Names } from "../../game/names";
import type { Position, Scenario, View, ViewImperialUnit } from "../../net/protocol";
import { counted } from "../../ui/format";
import { groupBy } from "../../ui/lists";
import { columnMarks, fleetMark, forceMark } from "./marks";
import type { Move } from "./scene";

/** Where everything that a viewer knew of stood. */
export type Stations = {
  units: Pick<ViewImperialUnit, "id" | "troop" | "position">[];
  fleet: Position;
  forces: { area: string; id: number; box: string }[];
};

export const stationsIn = ({ empire, sides }: View): Stations => ({
  units: empire.units,
  fleet: empire.fleet.position,
  forces: sides.flatMap(({ area, army }) => army.forces.map(({ id, box }) => ({ area, id, box }))),
});

/** Before the first month. Units are numbered in the order of the scenario's list. */
export function stationsAtTheStart({ opening, deployment, home }: Scenario): Stations {
  const listed = opening?.units ?? deployment.map(({ box, troop, units }) => ({ box, troop, count: units }));
  const each = listed.flatMap(({ box, troop, count = 1 }) => Array.from({ length: count }, () => ({ box, troop })));
  return {
    units: each.map(({ box, troop }, index) => ({ id: index + 1, troop, position: { box } })),
    fleet: { box: opening?.fleet ?? home },
    forces: [],
  };
}

const placeOf = ({ box, voyage }: Position) => `${box} ${voyage?.to}`;

/** What has changed its place. Both ends come from one viewer's views, so it tells him nothing that he was not told. */
export function movesBetween(before: Stations, after: View, scenario: Scenario, names: Names): Move[] {
  const travellers = after.empire.units.flatMap((unit) => {
    const from = before.units.find(({ id, troop }) => id === unit.id && troop === unit.troop)?.position;
    return from ? [{ unit, from }] : [];
  });
  const columns = groupBy(travellers, ({ unit, from }) => `${placeOf(from)} ${placeOf(unit.position)}`).flatMap(
    ([, column]): Move[] => {
      const units = column.map(({ unit }) => unit);
      const [[first], [mark, ...others]] = [column, columnMarks(scenario, units)];
      if (!first || !mark) return [];
      const what = units.length === 1 ? names.unit(first.unit.id) : counted(units.length, "unit");
      const text = others.length > 0 ? `${units.length}` : mark.text;
      return [{ mark: { ...mark, text }, from: first.from, to: first.unit.position, what }];
    },
  );
  const forces = after.sides.flatMap(({ area, army }) =>
    army.forces.map(({ id, box, strength }): Move => {
      const stood = before.forces.find((each) => each.area === area && each.id === id)?.box;
      const what = `Secret: ${names.sideOf(area)}, force ${id}`;
      return { mark: forceMark(box, strength), from: { box: stood ?? box }, to: { box }, what, isNew: !stood };
    }),
  );
  const { fleet } = after.empire;
  return [
    ...forces,
    ...columns,
    { mark: fleetMark(fleet), from: before.fleet, to: fleet.position, what: "The fleet" },
  ].filter(({ from, to, isNew }: Move) => isNew || placeOf(from) !== placeOf(to));
}
