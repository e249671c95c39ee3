import { Delaunay } from "d3-delaunay";
import type { Box, Scenario } from "../../net/protocol";
import type { Geography } from "./geography";
import { between, boundsOf, distance, geometryOf, isWithin, lengthOf, noiseAt, type Point } from "./geometry";
import { world } from "./projection";
import { wilderness } from "./wilderness";

const widestLand = 75;

/** A corner of the boxes' lands, with the place on a river to which it is near enough to be moved. */
type Corner = { point: Point; bank?: { river: Point[]; at: number }; moved?: Point };

function bankNear(point: Point, within: number, rivers: { river: Point[]; bounds: [Point, Point] }[]) {
  let [nearest, bank]: [number, Corner["bank"]] = [within, undefined];
  for (const { river } of rivers.filter(({ bounds }) => isWithin(point, bounds))) {
    river.forEach((each, at) => {
      if (distance(each, point) < nearest) [nearest, bank] = [distance(each, point), { river, at }];
    });
  }
  return bank;
}

/** The river between two corners, if it runs much as the border between them does. */
function stretchBetween({ bank: from, point: start }: Corner, { bank: to, point: end }: Corner) {
  if (!from || from.river !== to?.river) return undefined;
  const stretch = from.river.slice(Math.min(from.at, to.at), Math.max(from.at, to.at) + 1);
  const ratio = lengthOf(stretch) / distance(start, end);
  return ratio > 0.7 && ratio < 2.2 ? (from.at < to.at ? stretch : stretch.reverse()) : undefined;
}

/** No frontier is ruled straight. */
function wandering(from: Point, to: Point, shortest: number): Point[] {
  if (distance(from, to) < shortest) return [from, to];
  const [x, y] = between(from, to);
  const aside = (noiseAt([Math.round(x), Math.round(y)]) - 0.5) * 0.34;
  const bend: Point = [x + (to[1] - from[1]) * aside, y - (to[0] - from[0]) * aside];
  return [...wandering(from, bend, shortest), ...wandering(bend, to, shortest).slice(1)];
}

type Stretch = { to: number; line: Point[] };

function ringsOf(stretches: Map<number, Stretch>) {
  const rings: Point[][] = [];
  for (const [start, first] of stretches) {
    const ring: Point[] = [];
    stretches.delete(start);
    for (let next: Stretch | undefined = first; next; ) {
      const { to, line }: Stretch = next;
      ring.push(...line);
      next = stretches.get(to);
      stretches.delete(to);
    }
    rings.push(ring);
  }
  return rings;
}

function divide(scenario: Pick<Scenario, "map">, geography?: Geography) {
  const { map } = scenario;
  const { at, roads, usualRoad } = geometryOf(scenario);
  // A lone station, such as a rock or an island, has no land to colour.
  const boxes = map.boxes.filter(
    (box) => box.neighbours.length > 0 || map.regions.some(({ id, theatre }) => theatre && id === box.region),
  );
  const radiusOf = ({ id, neighbours }: Box) =>
    Math.min(widestLand, Math.max(0.75 * usualRoad, ...neighbours.map((to) => 0.55 * distance(at(id), at(to)))));
  const sites = boxes.map((box) => ({ point: at(box.id), radius: radiusOf(box) }));
  const [[west, north], [east, south]] = boundsOf(world, 2000);
  const ends = [west, east].flatMap((x) => [north, south].map((y): Point => [x, y]));
  const points = [...sites.map(({ point }) => point), ...wilderness(sites, roads, geography?.land), ...ends];
  const cells = Delaunay.from(points);
  const { circumcenters } = cells.voronoi();
  const rivers = geography?.rivers.map((river) => ({ river, bounds: boundsOf(river, widestLand) })) ?? [];

  const corners = new Map<number, Corner>();
  const cornerOf = (edge: number) => {
    const index = Math.floor(edge / 3);
    const point: Point = [circumcenters[2 * index] ?? 0, circumcenters[2 * index + 1] ?? 0];
    const toItsBoxes = distance(point, points[cells.triangles[edge] ?? 0] ?? point);
    const corner = corners.get(index) ?? { point, bank: bankNear(point, 0.7 * toItsBoxes, rivers) };
    corners.set(index, corner);
    return corner;
  };
  const regionOf = (edge: number) => boxes[cells.triangles[edge] ?? -1]?.region;
  const edges = Array.from(cells.halfedges)
    .flatMap((twin, edge) => (twin > edge && regionOf(edge) !== regionOf(twin) ? [{ edge, twin }] : []))
    .map((each) => ({ ...each, from: cornerOf(each.edge), to: cornerOf(each.twin) }));
  for (const { from, to } of edges) {
    const stretch = stretchBetween(from, to);
    if (stretch) [from.moved, to.moved] = [stretch[0], stretch.at(-1)];
  }

  const outlines = new Map(map.regions.map(({ id }) => [id, new Map<number, Stretch>()]));
  const borders = edges.map(({ edge, twin, from, to }) => {
    const line = stretchBetween(from, to) ?? wandering(from.moved ?? from.point, to.moved ?? to.point, usualRoad / 7);
    const [start, end] = [Math.floor(edge / 3), Math.floor(twin / 3)];
    outlines.get(regionOf(edge) ?? "")?.set(start, { to: end, line });
    outlines.get(regionOf(twin) ?? "")?.set(end, { to: start, line: [...line].reverse() });
    return line;
  });
  let last = 0;
  return {
    borders,
    lands: map.regions.map((region) => ({ region, rings: ringsOf(outlines.get(region.id) ?? new Map()) })),
    /** The box in whose land a point lies. */
    boxAt(point: Point): Box | undefined {
      last = cells.find(...point, last);
      return boxes[last];
    },
  };
}

export type Territories = ReturnType<typeof divide>;

const divided = new WeakMap<object, { map: Scenario["map"]; territories: Territories }>();

/** Shares the land out among the boxes, each point to the nearest, and draws the borders between their regions. */
export function territoriesOf(scenario: Pick<Scenario, "map">, geography?: Geography) {
  const known = divided.get(geography ?? scenario.map);
  const territories = known?.map === scenario.map ? known.territories : divide(scenario, geography);
  divided.set(geography ?? scenario.map, { map: scenario.map, territories });
  return territories;
}
