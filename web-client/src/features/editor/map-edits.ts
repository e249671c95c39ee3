// Changes to the map. Each keeps both ends of a link in step.
import { geoDistance } from "d3-geo";
import type { Box, Scenario, SeaLane, Waypoint } from "../../net/protocol";
import { freshId } from "./format";

export type LandLink = "neighbours" | "rails" | "rivers";
const landLinks: LandLink[] = ["neighbours", "rails", "rivers"];

const seaMilesToARadian = 3440;
const seaMilesADay = 400;

const apart = (a: Waypoint, b: Waypoint) => geoDistance([a.longitude, a.latitude], [b.longitude, b.latitude]);

function withEachBox(scenario: Scenario, change: (box: Box) => Box): Scenario {
  return { ...scenario, map: { ...scenario.map, boxes: scenario.map.boxes.map(change) } };
}

export const moveBox = (scenario: Scenario, id: string, place: Waypoint) =>
  withEachBox(scenario, (box) => (box.id === id ? { ...box, ...place } : box));

/** A railway or a river brings a road with it, and goes when the road does. */
export function setLink(scenario: Scenario, ends: [string, string], link: LandLink, joined: boolean) {
  const changed = landLinks.filter((each) => each === link || (joined ? each : link) === "neighbours");
  return withEachBox(scenario, (box) => {
    const other = ends[1 - ends.indexOf(box.id)];
    if (other === undefined) return box;
    const lists = changed.map((each) => {
      const rest = box[each].filter((id) => id !== other);
      return [each, !joined ? rest : box[each].includes(other) ? box[each] : [...rest, other]];
    });
    return { ...box, ...Object.fromEntries(lists) };
  });
}

const joins = (lane: SeaLane, a: Box, b: Box) => [a.id, b.id].every((id) => id === lane.from || id === lane.to);

/** A new lane makes ports of both its ends. */
export function toggleLane(scenario: Scenario, a: Box, b: Box): Scenario {
  const lanes = scenario.map.sea_lanes;
  const others = lanes.filter((lane) => !joins(lane, a, b));
  if (others.length < lanes.length) return { ...scenario, map: { ...scenario.map, sea_lanes: others } };
  const days = Math.max(1, Math.round((apart(a, b) * seaMilesToARadian) / seaMilesADay));
  const { map } = withEachBox(scenario, (box) => (box.id === a.id || box.id === b.id ? { ...box, port: true } : box));
  return { ...scenario, map: { ...map, sea_lanes: [...lanes, { from: a.id, to: b.id, days }] } };
}

/** It joins the nearest box by road, and takes that one's region and the next number there. */
export function addBox(scenario: Scenario, place: Waypoint) {
  const { boxes, regions } = scenario.map;
  const [nearest] = [...boxes].sort((a, b) => apart(a, place) - apart(b, place));
  const region = nearest?.region ?? regions[0]?.id ?? "";
  const highest = Math.max(0, ...boxes.map((box) => (box.region === region ? (box.number ?? 0) : 0)));
  const id = freshId("box", new Set(boxes.map((box) => box.id)));
  const box: Box = {
    ...{ id, name: "New box", region, number: highest ? highest + 1 : undefined, ...place },
    ...{ terrain: "clear", city: false, port: false, neighbours: [], rails: [], rivers: [] },
  };
  const added = { ...scenario, map: { ...scenario.map, boxes: [...boxes, box] } };
  return { id, scenario: nearest ? setLink(added, [id, nearest.id], "neighbours", true) : added };
}
