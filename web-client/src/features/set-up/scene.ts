import type { Opening, Scenario } from "../../net/protocol";
import { groupBy } from "../../ui/lists";
import { facesOf, forceMark, type Mark } from "../map/marks";
import type { Scene } from "../map/scene";
import { isInArms, levels, unitsOf } from "./opening";

function marksOf(scenario: Scenario, opening: Opening): Mark[] {
  const mark = (kind: Mark["kind"], box: string, text: string): Mark => ({ kind, box, text });
  const forces = Object.values(opening.areas).flatMap((area) => area.forces ?? []);
  return [
    ...forces.map(({ box, strength }) => forceMark(box, strength)),
    ...groupBy(unitsOf(scenario, opening), ({ box }) => box).flatMap(([box, here]) =>
      facesOf(scenario, here).map(({ face }) => ({ ...face, box })),
    ),
    mark("fleet", opening.fleet ?? scenario.home, "Fleet"),
    ...Object.keys(opening.forts).map((box) => mark("fort", box, "Fort")),
  ];
}

/** What the map shows of an opening. */
export const sceneOfOpening = (scenario: Scenario, opening: Opening): Partial<Scene> => ({
  marks: marksOf(scenario, opening).filter(({ box }) => scenario.map.boxes.some(({ id }) => id === box)),
  railways: opening.railways,
  politics: scenario.areas.map(({ id, independent }) => {
    const given = opening.areas[id] ?? {};
    const { level = 0 } = given;
    return {
      area: id,
      level,
      status: levels[level] ?? "",
      independent: given.independent ?? (independent && !given.annexed),
      rising: isInArms(given),
    };
  }),
});
