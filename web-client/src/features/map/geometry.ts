import { Delaunay, type Voronoi } from "d3-delaunay";
import type { Box, Scenario, Waypoint } from "../../net/protocol";
import { projection, world } from "./projection";

export type Point = [number, number];

export const pointOf = ({ longitude, latitude }: Waypoint): Point => projection([longitude, latitude]) ?? [0, 0];

export function waypointAt(point: Point): Waypoint {
  const [longitude = 0, latitude = 0] = projection.invert?.(point)?.map((each) => Math.round(each * 100) / 100) ?? [];
  return { latitude, longitude };
}

export function boundsOf(points: Point[]): [Point, Point] {
  const xs = points.map(([x]) => x);
  const ys = points.map(([, y]) => y);
  return [
    [Math.min(...xs), Math.min(...ys)],
    [Math.max(...xs), Math.max(...ys)],
  ];
}

export function halfWayAlong(points: Point[]): Point {
  const legs = points.slice(1).map((to, index) => {
    const from = points[index] ?? to;
    return { from, to, length: Math.hypot(to[0] - from[0], to[1] - from[1]) };
  });
  let left = legs.reduce((sum, { length }) => sum + length, 0) / 2;
  for (const { from, to, length } of legs) {
    if (left < length)
      return [from[0] + ((to[0] - from[0]) * left) / length, from[1] + ((to[1] - from[1]) * left) / length];
    left -= length;
  }
  return points[0] ?? [0, 0];
}

const wildernessBeyond = 80;
const wildernessStep = 24;

// Points where there is no box, so that the outermost boxes' lands do not run on to the ends of the earth.
function wilderness(points: Point[]): Point[] {
  const [[left, top], [right, bottom]] = boundsOf(points);
  const margin = wildernessBeyond + wildernessStep;
  const found: Point[] = [];
  const sites = Delaunay.from(points);
  for (let x = left - margin; x <= right + margin; x += wildernessStep) {
    for (let y = top - margin; y <= bottom + margin; y += wildernessStep) {
      const [boxX, boxY] = points[sites.find(x, y)] ?? [x, y];
      const nearest = Math.hypot(boxX - x, boxY - y);
      if (nearest > wildernessBeyond && nearest < margin + wildernessStep) found.push([x, y]);
    }
  }
  return found;
}

/** The edges between cells whose owners differ. */
function borders({ delaunay, circumcenters }: Voronoi<Delaunay.Point>, ownerOf: (cell: number) => string | undefined) {
  const corner = (edge: number) => circumcenters.subarray(2 * Math.floor(edge / 3), 2 * Math.floor(edge / 3) + 2);
  const owner = (edge: number) => ownerOf(delaunay.triangles[edge] ?? -1);
  return Array.from(delaunay.halfedges, (twin, edge) =>
    twin > edge && owner(edge) !== owner(twin) ? `M${corner(edge)}L${corner(twin)}` : "",
  ).join("");
}

export type Geometry = ReturnType<typeof draw>;

function draw({ map }: Scenario) {
  const points = new Map(map.boxes.map((box) => [box.id, pointOf(box)]));
  const at = (box: string): Point => points.get(box) ?? [0, 0];
  const line = (from: string, to: string) => `M${at(from)}L${at(to)}`;
  const links = (ends: (box: Box) => string[]) =>
    map.boxes.flatMap((box) => ends(box).flatMap((to) => (box.id < to ? line(box.id, to) : []))).join("");
  const sites = [...points.values()];
  const cells = Delaunay.from([...sites, ...wilderness(sites)]).voronoi([...world[0], ...world[1]]);
  const cellsOf = (wanted: (box: Box) => boolean) =>
    map.boxes.map((box, index) => (wanted(box) ? cells.renderCell(index) : "")).join("");
  /** From a box to the next, along the sea lane if they do not adjoin. */
  const way = (from: string, to: string): Point[] => {
    const adjoin = map.boxes.some(({ id, neighbours }) => id === from && neighbours.includes(to));
    const lane = map.sea_lanes.find(
      (each) => !adjoin && [from, to].every((end) => end === each.from || end === each.to),
    );
    const via = lane?.via?.map(pointOf) ?? [];
    return [at(from), ...(lane?.from === from ? via : via.reverse()), at(to)];
  };
  const roadLengths = map.boxes
    .flatMap(({ id, neighbours }) => neighbours.map((to) => Math.hypot(at(id)[0] - at(to)[0], at(id)[1] - at(to)[1])))
    .sort((a, b) => a - b);
  return {
    at,
    line,
    way,
    usualRoad: roadLengths[Math.floor(roadLengths.length / 2)] ?? wildernessBeyond,
    boxRadius: wildernessBeyond / 2,
    rough: cellsOf((box) => box.terrain === "rough"),
    roads: links((box) => box.neighbours),
    rails: links((box) => box.rails),
    rivers: links((box) => box.rivers),
    borders: borders(
      cells,
      (cell) => map.regions.find(({ id, theatre }) => theatre && id === map.boxes[cell]?.region)?.id,
    ),
    lands: map.regions
      .filter((region) => region.theatre)
      .map((region) => ({
        region,
        outline: cellsOf((box) => box.region === region.id),
      })),
  };
}

const drawn = new WeakMap<Scenario["map"], Geometry>();

/** The scenario's map as SVG paths. */
export function geometryOf(scenario: Scenario): Geometry {
  const geometry = drawn.get(scenario.map) ?? draw(scenario);
  drawn.set(scenario.map, geometry);
  return geometry;
}
