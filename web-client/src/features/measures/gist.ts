import type { Names } from "../../game/names";
import type { Measure, Motion } from "../../net/protocol";
import { counted, listed } from "../../ui/format";
import { groupBy } from "../../ui/lists";

const mostPlacesNamed = 3;

function some(places: string[]) {
  const distinct = [...new Set(places)];
  return distinct.length > mostPlacesNamed ? counted(distinct.length, "place") : listed(distinct);
}

/** All of a motion's measures of one kind in a few words, for the kinds whose full wording runs long. */
function inBrief(measures: Measure[], names: Names) {
  const size = (each: Measure) => ("units" in each ? each.units.length : "count" in each ? each.count : 0);
  const units = counted(
    measures.reduce((sum, each) => sum + size(each), 0),
    "unit",
  );
  const to = some(measures.flatMap((each) => ("to" in each && each.to ? names.town(each.to) : [])));
  const troops = [...new Set(measures.flatMap((each) => ("troop" in each ? names.troop(each.troop) : [])))];
  const sides = measures.flatMap((each) => ("area" in each ? `the ${names.sideOf(each.area)}` : []));
  const briefs: Partial<Record<Measure["kind"], string | false>> = {
    march: `March ${units} to ${to}.`,
    move_fleet: `Send the fleet to ${to}.`,
    disband: `Disband ${units}.`,
    raise: `Raise ${troops.length === 1 ? `${units} of ${troops}` : units}.`,
    spy: measures.some((each) => each.kind === "spy" && each.questions.length > 1) && `Spy on ${some(sides)}.`,
    build_railway: measures.length > 1 && `Extend the railway to ${to}.`,
  };
  return measures[0] && briefs[measures[0].kind];
}

/** What a motion does, in one line. Every kind of measure in it is mentioned, so that none can ride in unseen. */
export function gistOf({ measures, wording }: Pick<Motion, "measures" | "wording">, names: Names) {
  return groupBy(measures, ({ kind }) => kind)
    .flatMap(([, alike]) => inBrief(alike, names) || alike.map((each) => wording[measures.indexOf(each)]))
    .join(" ");
}
