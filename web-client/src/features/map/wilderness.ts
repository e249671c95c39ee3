import { Delaunay } from "d3-delaunay";
import { frameAround, straight } from "./frame";
import { boundsOf, distance, lengthOf, type Point, partWayAlong } from "./geometry";

/** A box, and how far its land reaches where no other box's meets it. */
export type Site = { point: Point; radius: number };

const rays = 12;
const stepsToARadius = 10;
const maskPx = 700;

function landTest(land: Point[][], sites: Site[]) {
  const margin = 3 * Math.max(...sites.map(({ radius }) => radius));
  const around = boundsOf(
    sites.map(({ point }) => point),
    margin,
  );
  const frame = frameAround(around, [maskPx, maskPx], Number.POSITIVE_INFINITY, 0);
  const canvas = Object.assign(document.createElement("canvas"), { width: maskPx, height: maskPx });
  const mask = canvas.getContext("2d", { willReadFrequently: true });
  mask?.fill(new Path2D(straight(land, frame)));
  const pixels = mask?.getImageData(0, 0, maskPx, maskPx).data;
  return (point: Point) => {
    const [x, y] = frame.onScreen(point);
    return (pixels?.[4 * (Math.floor(y) * maskPx + Math.floor(x)) + 3] ?? 0) > 127;
  };
}

const along = ([x, y]: Point, ray: number, length: number): Point => [
  x + length * Math.cos((2 * Math.PI * ray) / rays),
  y + length * Math.sin((2 * Math.PI * ray) / rays),
];

/** Land runs on to a coast that is near, and stops short of the farther shore. */
function reachOf({ point, radius }: Site, ray: number, isLand: (point: Point) => boolean) {
  const step = radius / stepsToARadius;
  const dry = Array.from({ length: 2.6 * stepsToARadius }, (_, at) => isLand(along(point, ray, (at + 1) * step)));
  const shore = dry.findIndex((each, at) => !each && dry[at + 1] === false);
  if (shore < 0 || shore > 1.7 * stepsToARadius) return radius;
  const beyond = dry.indexOf(true, shore);
  return step * Math.max(4, 0.5 + (beyond < 0 ? shore + stepsToARadius : (shore + beyond) / 2));
}

/** Points that belong to nobody. The edge of a box's land lies half way to them. */
export function wilderness(sites: Site[], roads: Point[][], land: Point[][] = []): Point[] {
  if (sites.length === 0) return [];
  const isLand = land.length > 0 ? landTest(land, sites) : () => true;
  const reaches = sites.map((site) => Array.from({ length: rays }, (_, ray) => 2 * reachOf(site, ray, isLand)));
  const near = Delaunay.from(sites.map(({ point }) => point));
  const claims = (index: number, point: Point) => {
    const from = sites[index]?.point ?? point;
    const ray = Math.round((Math.atan2(point[1] - from[1], point[0] - from[0]) / (2 * Math.PI)) * rays);
    return distance(from, point) < 0.9 * (reaches[index]?.at(ray) ?? 0);
  };
  const waysides = roads.map((road) => ({ middle: partWayAlong(road), reach: 0.6 * lengthOf(road) }));
  const isByARoad = (point: Point) => waysides.some(({ middle, reach }) => distance(middle, point) < reach);
  const points = sites.flatMap((site, index) =>
    (reaches[index] ?? [])
      .map((reach, ray) => along(site.point, ray, reach))
      .filter((point) => !claims(near.find(...point, index), point) && !isByARoad(point)),
  );
  // One that stood alone among boxes would make a hole in their land.
  const cells = Delaunay.from([...points, ...sites.map(({ point }) => point)]);
  return points.filter((_, index) => [...cells.neighbors(index)].some((other) => other < points.length));
}
