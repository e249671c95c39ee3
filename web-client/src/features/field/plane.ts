// Geometry on the paper. A bearing is in degrees, clockwise from north.
import type { FieldMarker, FieldPatch, FieldPoint } from "../../net/protocol";

export type Point = FieldPoint;

/** The server measures in quarters of an inch. */
export const inch = 4;

export const distance = (a: Point, b: Point) => Math.hypot(a.x - b.x, a.y - b.y);

export const bearingOf = (from: Point, to: Point) => (Math.atan2(to.x - from.x, from.y - to.y) * 180) / Math.PI;

export function along({ x, y }: Point, bearing: number, length: number): Point {
  const angle = (bearing * Math.PI) / 180;
  return { x: x + length * Math.sin(angle), y: y - length * Math.cos(angle) };
}

export const midway = (a: Point, b: Point, share = 0.5): Point => ({
  x: a.x + (b.x - a.x) * share,
  y: a.y + (b.y - a.y) * share,
});

export const clamp = (value: number, least: number, most: number) => Math.max(least, Math.min(most, value));

/** The nearest whole point inside a rectangle. */
export const within = ({ centre, half_width, half_depth }: FieldPatch, { x, y }: Point): Point => ({
  x: Math.round(clamp(x, centre.x - half_width, centre.x + half_width)),
  y: Math.round(clamp(y, centre.y - half_depth, centre.y + half_depth)),
});

export const rectangleOf = ({ centre, half_width, half_depth }: FieldPatch, margin = 0) => ({
  x: centre.x - half_width - margin,
  y: centre.y - half_depth - margin,
  width: 2 * (half_width + margin),
  height: 2 * (half_depth + margin),
});

export const cornersOf = ({ centre, half_width, half_depth }: FieldPatch): Point[] => [
  { x: centre.x - half_width, y: centre.y - half_depth },
  { x: centre.x + half_width, y: centre.y - half_depth },
  { x: centre.x + half_width, y: centre.y + half_depth },
  { x: centre.x - half_width, y: centre.y + half_depth },
];

/** How far a point lies outside a body. */
export function gapTo({ at, facing, frontage, depth }: FieldMarker, point: Point) {
  const { x, y } = along({ x: 0, y: 0 }, bearingOf(at, point) - facing, distance(at, point));
  return Math.hypot(Math.max(0, Math.abs(x) - frontage / 2), Math.max(0, Math.abs(y) - depth / 2));
}

/**
 * Friends may stand on the same ground, as when they land or recoil. Each is then drawn in the nearest clear place, so
 * that both can be seen and tapped. `least` is the room that the smallest body takes on the paper.
 */
export function drawnApart(markers: FieldMarker[], areFriends: (one: number, other: number) => boolean, least: number) {
  const drawn: FieldMarker[] = [];
  for (const marker of markers) {
    const friends = drawn.filter(({ id }) => areFriends(id, marker.id));
    const isClear = (at: Point) =>
      friends.every(
        (each) => distance(each.at, at) >= least && gapTo(each, at) > 0 && gapTo({ ...marker, at }, each.at) > 0,
      );
    const places = [0, 1, 2].flatMap((steps) =>
      [90, 270, 180, 0].map((turn) => along(marker.at, marker.facing + turn, steps * Math.max(least + 1, 2 * inch))),
    );
    drawn.push({ ...marker, at: places.find(isClear) ?? marker.at });
  }
  return drawn;
}

/** Where a line from a body's centre leaves it. */
export function edgeOf({ at, facing, frontage, depth }: FieldMarker, bearing: number) {
  const { x, y } = along({ x: 0, y: 0 }, bearing - facing, 1);
  return along(at, bearing, Math.min(frontage / 2 / Math.abs(x), depth / 2 / Math.abs(y)));
}

export const xy = ({ x, y }: Point) => `${+x.toFixed(2)} ${+y.toFixed(2)}`;

export const line = (points: Point[]) => `M${points.map(xy).join("L")}`;

/** A smooth curve that starts and ends where the points do, and rounds off the corners between. */
export function curve(points: Point[]) {
  const steps = points.map((point, index) => {
    const next = points[index + 1];
    if (index === 0) return `M${xy(point)}`;
    return next ? `Q${xy(point)} ${xy(midway(point, next))}` : `L${xy(point)}`;
  });
  return steps.join("");
}
