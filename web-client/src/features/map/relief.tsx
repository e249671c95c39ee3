import { type Frame, xy } from "./frame";
import type { Geography } from "./geography";
import { between, distance, legsOf, noiseAt, type Point } from "./geometry";
import type { Territories } from "./territories";

export type Hill = { at: Point; size: number; lean: number };

const rangeWidth = 11;

/** Hills stand on the land of rough boxes, and on the great ranges where these are in no box's land. */
export function hillsIn(frame: Frame, usualRoad: number, { boxAt }: Territories, geography?: Geography): Hill[] {
  const apartPx = Math.min(30, Math.max(11, (usualRoad * frame.scale) / 3.6));
  // In fixed steps, so that the same hills are drawn after a pan.
  const step = 2 ** (Math.round(2 * Math.log2(apartPx / frame.scale)) / 2);
  const rise = 0.62 * step;
  const ridges = new Set<string>();
  for (const [from, to] of geography?.ranges.flatMap(legsOf) ?? []) {
    for (let gone = 0, length = distance(from, to); gone < length; gone += rise) {
      const [x, y] = between(from, to, gone / length);
      for (let aside = -rangeWidth; aside <= rangeWidth; aside += rise) {
        ridges.add(`${Math.round(x / step)} ${Math.round((y + aside) / rise)}`);
        ridges.add(`${Math.round((x + aside) / step)} ${Math.round(y / rise)}`);
      }
    }
  }
  const [[left, top], [right, bottom]] = frame.bounds;
  const hills: Hill[] = [];
  for (let row = Math.floor(top / rise); row * rise < bottom; row++) {
    for (let column = Math.floor(left / step); column * step < right; column++) {
      const chance = (salt: number) => noiseAt([column, row], salt);
      const point: Point = [(column + (row & 1) / 2 + 0.5 * chance(1) - 0.5) * step, (row + 0.4 * chance(2)) * rise];
      const box = boxAt(point);
      if ((box ? box.terrain === "rough" : ridges.has(`${column} ${row}`)) && chance(3) < 0.8)
        hills.push({
          at: frame.onScreen(point),
          size: step * frame.scale * (0.36 + 0.26 * chance(4)),
          lean: chance(5),
        });
    }
  }
  return hills;
}

/** Lit from the north-west, as engravers had it. */
export function Hills({ hills }: { hills: Hill[] }) {
  const each = (draw: (at: (across: number, up: number) => string, peak: number) => string) =>
    hills
      .map(({ at: [x, y], size, lean }) =>
        draw((across, up) => xy([x + across * size, y + (0.4 - up) * size]), 0.36 * lean - 0.22),
      )
      .join("");
  const skyline = (at: (across: number, up: number) => string, peak: number) =>
    `M${at(-1, 0)}Q${at(-0.45, 0.25)} ${at(peak, 0.95)}Q${at(0.45, 0.25)} ${at(1, 0)}`;
  return (
    <>
      <path
        class="upland"
        d={each((at) => `M${at(-0.3, 0.3)}L${at(0.3, 0.3)}`)}
        stroke-width={2.7 * (hills[0]?.size ?? 0)}
      />
      <path
        class="hill-shade"
        d={each(
          (at, peak) => `M${at(peak, 0.95)}Q${at(0.45, 0.25)} ${at(1, 0)}L${at(0.15, -0.12)}L${at(peak - 0.08, 0.4)}Z`,
        )}
      />
      <path class="hill-line" d={each(skyline)} />
    </>
  );
}

const grains = Array.from(
  { length: 46 },
  (_, at) => `M${xy([1 + 46 * noiseAt([at, 1]), 1 + 46 * noiseAt([at, 2])])}h.1`,
);

export const Sand = ({ id, origin = [0, 0] }: { id: string; origin?: Point }) => (
  <pattern id={id} x={origin[0] % 48} y={origin[1] % 48} width="48" height="48" patternUnits="userSpaceOnUse">
    <path class="grains" d={grains.join("")} />
  </pattern>
);
