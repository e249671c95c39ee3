import type { Scenario, Waypoint } from "../../net/protocol";
import { project, unproject } from "./projection";

export type Point = [number, number];
export type Bounds = [Point, Point];

export const pointOf = ({ longitude, latitude }: Waypoint): Point => project([longitude, latitude]);

export function waypointAt(point: Point): Waypoint {
  const [longitude = 0, latitude = 0] = unproject(point).map((each) => Math.round(each * 100) / 100);
  return { latitude, longitude };
}

export const distance = (a: Point, b: Point) => Math.sqrt((a[0] - b[0]) ** 2 + (a[1] - b[1]) ** 2);

export const between = (a: Point, b: Point, part = 0.5): Point => [
  a[0] + (b[0] - a[0]) * part,
  a[1] + (b[1] - a[1]) * part,
];

export const legsOf = <Stop>(stops: Stop[]) => stops.slice(1).map((to, at): [Stop, Stop] => [stops[at] ?? to, to]);

export const lengthOf = (points: Point[]) => legsOf(points).reduce((sum, leg) => sum + distance(...leg), 0);

export function boundsOf(points: Point[], margin = 0): Bounds {
  const xs = points.map(([x]) => x);
  const ys = points.map(([, y]) => y);
  return [
    [Math.min(...xs) - margin, Math.min(...ys) - margin],
    [Math.max(...xs) + margin, Math.max(...ys) + margin],
  ];
}

export const isWithin = ([x, y]: Point, [[left, top], [right, bottom]]: Bounds) =>
  x > left && x < right && y > top && y < bottom;

export function partWayAlong(points: Point[], part = 0.5): Point {
  let left = lengthOf(points) * part;
  for (const [from, to] of legsOf(points)) {
    const length = distance(from, to);
    if (left < length) return between(from, to, left / length);
    left -= length;
  }
  return points.at(-1) ?? [0, 0];
}

/** A number from 0 to 1 that looks like chance, but is always the same for the same place. */
export function noiseAt([x, y]: Point, salt = 0) {
  const wave = Math.sin(x * 12.9898 + y * 78.233 + salt * 37.719) * 43758.5453;
  return wave - Math.floor(wave);
}

const roadOfALoneBox = 60;

export type Geometry = ReturnType<typeof survey>;

function survey(map: Scenario["map"]) {
  const boxes = new Map(map.boxes.map((box) => [box.id, { ...box, point: pointOf(box) }]));
  const at = (box: string): Point => boxes.get(box)?.point ?? [0, 0];
  const links = (kind: "neighbours" | "rails" | "rivers") =>
    map.boxes.flatMap((box) =>
      box[kind].filter((to) => box.id < to && boxes.has(to)).map((to) => [at(box.id), at(to)]),
    );
  /** From a box to the next, along the sea lane if they do not adjoin. */
  const way = (from: string, to: string): Point[] => {
    const lane = boxes.get(from)?.neighbours.includes(to)
      ? undefined
      : map.sea_lanes.find((each) => [from, to].every((end) => end === each.from || end === each.to));
    const via = lane?.via?.map(pointOf) ?? [];
    return [at(from), ...(lane?.from === from ? via : via.reverse()), at(to)];
  };
  /** From port to port by the fewest sea lanes, if they are joined. */
  const passage = (from: string, to: string) => {
    const reached = new Map([[from, [at(from)]]]);
    for (const [port, points] of reached) {
      for (const lane of map.sea_lanes) {
        const next = lane.from === port ? lane.to : lane.to === port ? lane.from : port;
        if (!reached.has(next)) reached.set(next, [...points, ...way(port, next).slice(1)]);
      }
    }
    return reached.get(to);
  };
  const roads = links("neighbours");
  const roadLengths = roads.map(lengthOf).sort((a, b) => a - b);
  return {
    ...{ at, way, passage, roads, rails: links("rails"), waterways: links("rivers") },
    usualRoad: roadLengths[Math.floor(roadLengths.length / 2)] || roadOfALoneBox,
    /** Where a thing is drawn: at its box, or half way to the port that it is sailing to. */
    standing: (box: string, sailingTo?: string) => (sailingTo ? partWayAlong(way(box, sailingTo)) : at(box)),
  };
}

const surveyed = new WeakMap<Scenario["map"], Geometry>();

/** Where a scenario's boxes and links lie on the projection. */
export function geometryOf({ map }: Pick<Scenario, "map">): Geometry {
  const geometry = surveyed.get(map) ?? survey(map);
  surveyed.set(map, geometry);
  return geometry;
}
