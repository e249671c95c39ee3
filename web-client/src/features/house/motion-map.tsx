import { useGame } from "../../game/game";
import type { Measure, Motion, Scenario, ViewPreview } from "../../net/protocol";
import { RouteMap } from "../map/pictures";

function boxesOf(measure: Measure, { map }: Scenario) {
  if ("region" in measure) return map.boxes.filter(({ region }) => region === measure.region).map(({ id }) => id);
  if ("from" in measure) return [measure.from, measure.to];
  if ("box" in measure) return [measure.box];
  return "to" in measure && measure.to ? [measure.to] : [];
}

/** Where a motion acts. Its room is known from the measures alone, before the routes have come. */
export function MotionMap({ motion: { id, measures }, preview }: { motion: Motion; preview?: ViewPreview }) {
  const { scenario, view } = useGame();
  const called = measures.some(({ kind }) => kind === "detach") && view.empire.call ? [view.empire.call.duty.box] : [];
  const boxes = [...measures.flatMap((measure) => boxesOf(measure, scenario)), ...called];
  const areas = measures.flatMap((measure) => ("area" in measure ? measure.area : []));
  if (boxes.length + areas.length === 0) return null;
  const routes = preview?.journeys.map((journey) => journey.boxes);
  return (
    <div class="motion-map">
      <RouteMap label={`Map of motion ${id}`} {...{ boxes, areas, routes }} />
    </div>
  );
}
