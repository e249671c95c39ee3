import { Delaunay, type Voronoi } from "d3-delaunay";
import type { Box, Scenario } from "../protocol";
import { projection, world } from "./projection";

export type Point = [number, number];

export const pointOf = (box: Box): Point => projection([box.longitude, box.latitude]) ?? [0, 0];

export function boundsOf(points: Point[]): [Point, Point] {
  const xs = points.map(([x]) => x);
  const ys = points.map(([, y]) => y);
  return [
    [Math.min(...xs), Math.min(...ys)],
    [Math.max(...xs), Math.max(...ys)],
  ];
}

const wildernessBeyond = 80;
const wildernessStep = 24;

// Points where there is no box, so that the outermost boxes' lands do not run on to the ends of the earth.
function wilderness(points: Point[]): Point[] {
  const [[left, top], [right, bottom]] = boundsOf(points);
  const margin = wildernessBeyond + wildernessStep;
  const found: Point[] = [];
  for (let x = left - margin; x <= right + margin; x += wildernessStep) {
    for (let y = top - margin; y <= bottom + margin; y += wildernessStep) {
      const nearest = Math.min(...points.map(([boxX, boxY]) => Math.hypot(boxX - x, boxY - y)));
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
  return {
    at,
    line,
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
        outline: map.boxes.map((box, index) => (box.region === region.id ? cells.renderCell(index) : "")).join(""),
      })),
  };
}

const drawn = new WeakMap<Scenario, Geometry>();

/** The scenario's map as SVG paths. */
export function geometryOf(scenario: Scenario): Geometry {
  const geometry = drawn.get(scenario) ?? draw(scenario);
  drawn.set(scenario, geometry);
  return geometry;
}
