import { type Bounds, between, distance, type Point } from "./geometry";

/** The part of the world that is drawn. `bleed` is how much more is drawn on each side, as a share of the size. */
export type Frame = ReturnType<typeof frameOf>;

export function frameOf(size: Point, scale: number, origin: Point, bleed = 0) {
  const onMap = ([x, y]: Point): Point => [(x - origin[0]) / scale, (y - origin[1]) / scale];
  const sheet: Bounds = [
    [-bleed * size[0], -bleed * size[1]],
    [(1 + bleed) * size[0], (1 + bleed) * size[1]],
  ];
  return {
    ...{ size, scale, origin, sheet, onMap },
    onScreen: ([x, y]: Point): Point => [origin[0] + x * scale, origin[1] + y * scale],
    bounds: sheet.map(onMap) as Bounds,
    viewBox: `${sheet[0].join(" ")} ${(1 + 2 * bleed) * size[0]} ${(1 + 2 * bleed) * size[1]}`,
  };
}

export function frameAround([from, to]: Bounds, size: Point, closest: number, marginPx: number) {
  const room = (axis: 0 | 1) => Math.max(1, size[axis] - 2 * marginPx) / (to[axis] - from[axis]);
  const scale = Math.min(closest, room(0), room(1));
  const [x, y] = between(from, to);
  return frameOf(size, scale, [size[0] / 2 - x * scale, size[1] / 2 - y * scale]);
}

export const xy = ([x, y]: Point) => `${Math.round(x * 10) / 10} ${Math.round(y * 10) / 10}`;

export const straight = (lines: Point[][], { onScreen }: Frame) =>
  lines.map((line) => `M${line.map((point) => xy(onScreen(point))).join("L")}`).join("");

const widestStrokePx = 20;

/** Leaves out the points that would not be seen: too near the last, or far off the sheet. */
function visible(line: Point[], { onScreen, sheet: [[left, top], [right, bottom]] }: Frame) {
  const points = line.map(onScreen);
  const sides = points.map(
    ([x, y]) =>
      Number(x < left - widestStrokePx) |
      (Number(x > right + widestStrokePx) << 1) |
      (Number(y < top - widestStrokePx) << 2) |
      (Number(y > bottom + widestStrokePx) << 3),
  );
  if (sides.reduce((shared, side) => shared & side, 15)) return [];
  const kept: Point[] = [];
  let sideKept = 0;
  points.forEach((point, at) => {
    const [last, side = 0, next] = [kept.at(-1), sides[at], sides[at + 1]];
    if (last && next !== undefined && (sideKept & side & next || distance(last, point) < 1.5)) return;
    kept.push(point);
    sideKept = side;
  });
  return kept;
}

/** Lines as a pen would draw them, with their corners rounded over at most `rounding` of the map's units. */
export function penned(lines: Point[][], frame: Frame, { closed = false, rounding = 2 } = {}) {
  const reach = rounding * frame.scale;
  const towards = (from: Point, to: Point) => xy(between(from, to, Math.min(0.5, reach / (distance(from, to) || 1))));
  const draw = (points: Point[]) =>
    points.map((point, at) => {
      const [last, next] = [points[at - 1], points[at + 1]];
      if (!last) return `M${xy(point)}`;
      if (!next) return `L${xy(point)}${closed ? "Z" : ""}`;
      return reach < 2 || distance(last, next) < 8
        ? `L${xy(point)}`
        : `L${towards(point, last)}Q${xy(point)} ${towards(point, next)}`;
    });
  return lines.map((line) => draw(visible(line, frame)).join("")).join("");
}
