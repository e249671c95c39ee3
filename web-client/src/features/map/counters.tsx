import { xy } from "./frame";
import type { Point } from "./geometry";
import { Lettering, widthOf } from "./lettering";
import type { Mark } from "./marks";

/** The top of a stack, with the colours of what lies under it. From afar it is `small`, and says less. */
export type Face = Pick<Mark, "kind" | "text" | "colour" | "arm"> & { under?: (number | undefined)[]; small?: boolean };

export const layerPx = 2.5;

const banner = { fill: "M-4-5.5h11l-3 3 3 3H-4z", line: "M-4.5-6V6" };
const ship = { fill: "M-9 2.5h18L6 6H-7zM-6.5 1.5V-4l4 5.5zM-1.5 1.5V-6.5l5 8zM4.5 1.5V-3.5l4.5 5z" };

/** Drawn about the origin, 18 wide and 12 high. */
const symbols: Record<string, { fill?: string; line?: string }> = {
  foot: { line: "M-8-4.5H8v9H-8zM-8-4.5l16 9M8-4.5l-16 9" },
  horse: { line: "M-8-4.5H8v9H-8z", fill: "M-8 4.5l16-9v9z" },
  boat: { fill: "M-9 1.5H9L6 5.5H-8zM-4-1.5h8v2h-8zM-1-6h2.5v4H-1z" },
  fleet: ship,
  own: banner,
  native: banner,
  sighting: { line: "M-8 0Q0-8 8 0Q0 8-8 0z", fill: "M-2.5 0a2.5 2.5 0 1 0 5 0a2.5 2.5 0 1 0-5 0" },
  empty: { line: "M-4.5 0a4.5 4.5 0 1 0 9 0a4.5 4.5 0 1 0-9 0M-5 5L5-5" },
  battle: { line: "M-5.5 5.5L5.5-5.5M5.5 5.5L-5.5-5.5M-5.5 2L-2 5.5M5.5 2L2 5.5" },
};

const wordsOn = ({ text, small, kind }: Face) => (small && kind === "fleet" ? "" : text);

/** Of the top counter alone. */
export function sizeOf(face: Face): Point {
  const side = face.small ? 18 : 30;
  return [Math.max(side, Math.ceil(widthOf(wordsOn(face), "counter")) + 5), side];
}

export function CounterFace({ x, y, ...face }: Face & { x: number; y: number }) {
  const { kind, colour, arm, small, under = [] } = face;
  const [width, height] = sizeOf(face);
  const text = wordsOn(face);
  const { fill, line } = symbols[arm ?? kind] ?? {};
  const round = kind === "battle" ? height / 2 : 2.5;
  const card = (layer: number) => ({ x: layer * layerPx, y: layer * layerPx, width, height, rx: round });
  const place = text ? `${width / 2} 10` : `${width / 2} ${height / 2}`;
  return (
    <g class={`counter ${kind} colour-${colour ?? "none"}`} transform={`translate(${xy([x, y])})`}>
      <g>
        <rect class="counter-shadow" {...card(under.length + 0.7)} />
        {under
          .map((each, index) => <rect key={index} class={`card colour-${each ?? "none"}`} {...card(index + 1)} />)
          .reverse()}
      </g>
      <rect class="card" {...card(0)} />
      {kind !== "battle" && <path class="bevel" d={`M1.3 ${height - 2}V1.3H${width - 2}`} />}
      {!(small && text) && (
        <g transform={`translate(${place}) scale(${text ? 1 : height / 22})`}>
          {fill && <path class="symbol" d={fill} />}
          {line && <path class="symbol-line" d={line} />}
        </g>
      )}
      {text && <Lettering kind="figures" style="counter" text={text} x={width / 2} y={small ? 9.3 : 23} />}
    </g>
  );
}

const bastions =
  "M-11-11L-3.5-8.5-3-6.5H3L3.5-8.5 11-11 8.5-3.5 6.5-3V3L8.5 3.5 11 11 3.5 8.5 3 6.5H-3L-3.5 8.5-11 11-8.5 3.5-6.5 3V-3L-8.5-3.5Z";

export const Fort = ({ at, scale = 0.85 }: { at: Point; scale?: number }) => (
  <path class="fort" d={bastions} transform={`translate(${xy(at)}) scale(${scale})`} />
);

/** A ring of works, with its teeth turned inwards. */
export const Siege = ({ at: [cx, cy], r = 14 }: { at: Point; r?: number }) => (
  <g class="siege">
    <circle {...{ cx, cy, r }} />
    <circle class="teeth" {...{ cx, cy }} r={r - 2} pathLength={36} />
  </g>
);

type TownProps = { at: Point; radius: number; city?: boolean; port?: boolean };

export const Town = ({ at: [x, y], radius, city, port }: TownProps) => (
  <>
    {port && <circle class="port" cx={x} cy={y} r={radius + 3.2} />}
    {city ? (
      <rect class="box city" x={x - radius} y={y - radius} width={2 * radius} height={2 * radius} />
    ) : (
      <circle class="box" cx={x} cy={y} r={radius} />
    )}
  </>
);
