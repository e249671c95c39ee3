// The engraver's marks, as SVG paths. They look freehand, but the same ground always gets the same marks.
import type { FieldPatch } from "../../net/protocol";
import { along, bearingOf, clamp, distance, line, type Point, rectangleOf, xy } from "./plane";

/** A number from 0 to 1 that depends only on its keys. */
export function jitter(...keys: number[]) {
  let hash = 0x9e3779b9;
  for (const key of keys) {
    hash = Math.imul(hash ^ Math.round(key * 97), 0x85ebca6b);
    hash = Math.imul(hash ^ (hash >>> 13), 0xc2b2ae35);
    hash ^= hash >>> 16;
  }
  return (hash >>> 0) / 2 ** 32;
}

export const times = (count: number) => Array.from({ length: Math.max(0, Math.round(count)) }, (_, index) => index);

const radians = (degrees: number) => (degrees * Math.PI) / 180;

function ripple({ x, y }: Point, bearing: number, waves: number[]) {
  const swell = (wave: number) => Math.sin(wave * radians(bearing) + 7 * jitter(x, y, wave));
  return waves.reduce((sum, wave) => sum + swell(wave), 0) / waves.length;
}

/** The point `share` of the way out. The edge stays close to the true one, but inner contours make spurs and gullies. */
function contourPoint({ centre, half_width, half_depth }: FieldPatch, bearing: number, share: number): Point {
  const wander = 0.09 * ripple(centre, bearing, [3, 5, 8]) + 0.36 * (1 - share) * ripple(centre, bearing, [2, 3, 5]);
  const { x, y } = along({ x: 0, y: 0 }, bearing, share * (1 + wander));
  return { x: centre.x + x * half_width, y: centre.y + y * half_depth };
}

export const contour = (patch: FieldPatch, share = 1) =>
  `${line(times(72).map((step) => contourPoint(patch, step * 5, share)))}Z`;

/** A stroke that tapers down a slope. */
function hachure(head: Point, bearing: number, length: number, weight: number) {
  const sides = [along(head, bearing + 90, weight), along(head, bearing - 90, weight)];
  return `${line([...sides, along(head, bearing, length)])}Z`;
}

const hachureGap = 1.1;
const summit = 0.28;
const shadowBearing = 135;

/** Rings of strokes that run down the slope, heavier near the top and on the side away from the light. */
export function hachures(patch: FieldPatch) {
  const radius = (patch.half_width + patch.half_depth) / 2;
  const rings = clamp(Math.round(radius / 5), 3, 6);
  const band = (1 - summit) / rings;
  const ring = (index: number) => {
    const top = summit + index * band;
    const count = Math.min(200, Math.round((2 * Math.PI * radius * (top + band / 2)) / hachureGap));
    return times(count).map((step) => {
      const luck = jitter(patch.centre.x, index, step);
      const bearing = ((step + luck * 0.3) * 360) / count;
      const head = contourPoint(patch, bearing, top);
      const downhill = bearingOf(contourPoint(patch, bearing - 16, top), contourPoint(patch, bearing + 16, top)) - 90;
      const length = distance(head, contourPoint(patch, bearing, top + band * (0.95 + 0.25 * luck)));
      const shade = 1 + 0.55 * Math.cos(radians(downhill - shadowBearing));
      return hachure(head, downhill, length, 0.26 * shade * (1.15 - (0.65 * index) / rings));
    });
  };
  return times(rings).flatMap(ring).join("");
}

/** The bank outside a closed figure, whose corners are given clockwise. */
export const scarp = (corners: Point[], length: number) =>
  corners
    .flatMap((from, index) => {
      const to = corners[(index + 1) % corners.length] ?? from;
      const bearing = bearingOf(from, to);
      const heads = times(distance(from, to) / 1.3).map((step) => along(from, bearing, (step + 0.5) * 1.3));
      return heads.map((head) => hachure(head, bearing - 90, length, 0.32));
    })
    .join("");

/** Points strewn evenly, but not in rows, over a rectangle. */
export function strewn(patch: FieldPatch, gap: number, disorder = 0.8) {
  const { x, y, width, height } = rectangleOf(patch);
  const [columns, rows] = [times(Math.max(1, width / gap)), times(Math.max(1, height / gap))];
  return rows.flatMap((row) =>
    columns.map((column) => ({
      x: x + ((column + 0.5 + disorder * (jitter(x, row, column) - 0.5)) * width) / columns.length,
      y: y + ((row + 0.5 + disorder * (jitter(y, column, row, 1) - 0.5)) * height) / rows.length,
    })),
  );
}

export const inOval = ({ centre, half_width, half_depth }: FieldPatch, { x, y }: Point) =>
  Math.hypot((x - centre.x) / half_width, (y - centre.y) / half_depth) < 0.94;

export const tuft = (at: Point) => `M${xy(at)}m-.8 0l-.5-1m1.3 1v-1.6m.8 1.6l.5-1`;

export function bush(at: Point) {
  const lobe = 0.75 + 0.55 * jitter(at.x, at.y);
  const arc = (x: number, y: number) => `a${xy({ x: lobe, y: lobe })} 0 0 1 ${xy({ x: x * lobe, y: y * lobe })}`;
  return `M${xy(at)}m-1.5 1${arc(0.3, -1.7)}${arc(1.9, -0.3)}${arc(0.7, 2)}z`;
}

export const speck = (at: Point) => `M${xy(at)}h.01`;

/** A flat-roofed house, some with a wing. */
export function house(at: Point) {
  const [wide, deep] = [3 + 2 * jitter(at.x, 1, at.y), 2.6 + 2 * jitter(at.y, 2, at.x)];
  const yard = jitter(at.x, at.y, 3) < 0.45 ? 1.4 : 0;
  const corner = { x: at.x - wide / 2, y: at.y - deep / 2 };
  return `M${xy(corner)}l${xy({ x: wide, y: 0 })} ${xy({ x: 0, y: deep - yard })}h${-yard}v${yard}H${corner.x.toFixed(2)}z`;
}
