import type { ComponentType } from "preact";
import { useMemo } from "preact/hooks";
import type { FieldLandmark, FieldLayout, FieldPatch } from "../../net/protocol";
import { bush, contour, hachures, house, inOval, jitter, scarp, speck, strewn, times, tuft } from "./engraving";
import { columnsOf, rowsOf, squareSide, wholeOf } from "./grid";
import { along, cornersOf, curve, line, type Point, rectangleOf } from "./plane";

type Props = { patch: FieldPatch };

const Hill = ({ patch }: Props) => (
  <g class="hill">
    {[1, 0.7, 0.4].map((share) => (
      <path key={share} class="wash" d={contour(patch, share)} />
    ))}
    <path class="slope" d={hachures(patch)} />
  </g>
);

function Scrub({ patch }: Props) {
  const plants = strewn(patch, 4.6).filter((at) => inOval(patch, at));
  const isBush = ({ x, y }: Point) => jitter(y, x) < 0.55;
  const bushes = plants.filter(isBush).map(bush).join("");
  return (
    <g class="scrub">
      <path class="wash" d={contour(patch)} />
      <path class="tufts" d={plants.map((at) => (isBush(at) ? "" : tuft(at))).join("")} />
      <path class="shadow" d={bushes} transform="translate(.5 .35)" />
      <path class="bushes" d={bushes} />
    </g>
  );
}

function River({ patch: { centre, half_width, half_depth } }: Props) {
  const steps = times(half_depth / 6 + 1);
  const thread = (share: number) =>
    steps.map((step) => {
      const y = centre.y - half_depth + (2 * half_depth * step) / (steps.length - 1);
      const sway = 1.6 * Math.sin(y / 19 + centre.x) + 1.4 * Math.abs(share) * (jitter(step, Math.sign(share)) - 0.5);
      return { x: centre.x + share * half_width + sway, y };
    });
  const threads = (shares: number[]) => shares.flatMap((share) => [share, -share]).map((each) => curve(thread(each)));
  return (
    <g class="water">
      <path class="wash" d={`${curve(thread(-1))}L${curve(thread(1).reverse()).slice(1)}Z`} />
      <path class="lining" d={threads([0.88, 0.72, 0.5, 0.2]).join("")} />
      <path class="banks" d={threads([1]).join("")} />
    </g>
  );
}

function Buildings({ patch }: Props) {
  const houses = strewn(patch, 6.5, 0.2).map(house).join("");
  return (
    <g class="buildings">
      <rect class="wash" {...rectangleOf(patch)} rx="1.5" />
      <path class="shadow" d={houses} transform="translate(.45 .45)" />
      <path class="houses" d={houses} />
    </g>
  );
}

const Rampart = ({ trace }: { trace: Point[] }) => (
  <g class="rampart">
    <path class="slope" d={scarp(trace, 3.4)} />
    <path class="parapet" d={`${line(trace)}Z`} />
    <path class="walk" d={`${line(trace)}Z`} />
  </g>
);

function Walls({ patch }: Props) {
  const size = Math.min(5, patch.half_width / 3, patch.half_depth / 3);
  const bastion = (corner: Point, index: number) => {
    const out = 90 * index - 45;
    const [before, after] = [along(corner, out - 135, size), along(corner, out + 135, size)];
    const tip = along(corner, out, size * 1.1);
    return [before, along(before, out - 45, size / 2), tip, along(after, out + 45, size / 2), after];
  };
  return <Rampart trace={cornersOf(patch).flatMap(bastion)} />;
}

const Outpost = ({ patch }: Props) => (
  <Rampart trace={times(10).map((step) => along(patch.centre, step * 36, patch.half_width * (step % 2 ? 0.78 : 1)))} />
);

/** In the order in which they are laid on the paper. */
const drawings: Record<FieldLandmark, ComponentType<Props>> = {
  hill: Hill,
  scrub: Scrub,
  river: River,
  walls: Walls,
  outpost: Outpost,
  buildings: Buildings,
};

const dune = (centre: Point) =>
  contour({ centre, half_width: 18 + 26 * jitter(centre.x), half_depth: 9 + 12 * jitter(centre.y) });

/** The track by which the armies came. Like the dunes and the grass, it is only ornament. */
function trail({ width, depth, features, native_zone }: FieldLayout) {
  const luck = (step: number) => jitter(step, native_zone.centre.y, features[0]?.patch.centre.x ?? 0) - 0.5;
  return times(9).map((step) => ({
    x: native_zone.centre.x + width * (0.08 * luck(step) + 0.06 * (step - 4) * luck(-1)),
    y: (depth * step) / 8,
  }));
}

type SheetProps = { layout: FieldLayout; turned(point: Point): Point };

function Sheet({ layout, turned }: SheetProps) {
  const { width, depth, features } = layout;
  const whole = wholeOf(layout);
  const grain = Math.max(1, width / 400);
  const rules = [
    ...columnsOf(layout).map((column) => `M${turned({ x: column * squareSide, y: 0 }).x} 0V${depth}`),
    ...rowsOf(layout).map((row) => `M0 ${turned({ x: 0, y: row * squareSide }).y}H${width}`),
  ];
  return (
    <g class="field-ground">
      <rect class="earth" {...rectangleOf(whole)} />
      <path
        class="dunes"
        d={strewn(whole, 74 * grain, 1)
          .map(dune)
          .join("")}
      />
      <path class="trail" d={curve(trail(layout).map(turned))} />
      <path
        class="sand"
        d={strewn(whole, 7 * grain, 1)
          .map(speck)
          .join("")}
      />
      <path
        class="grass"
        d={strewn(whole, 24 * grain)
          .map(tuft)
          .join("")}
      />
      <path class="rules" d={rules.join("")} />
      {Object.entries(drawings).flatMap(([kind, Drawing]) =>
        features.map(
          ({ type, patch }, index) =>
            type === kind && <Drawing key={index} patch={{ ...patch, centre: turned(patch.centre) }} />,
        ),
      )}
      <rect class="margin" {...rectangleOf(whole, 20)} stroke-width="40" />
      <rect class="neat" {...rectangleOf(whole)} />
      <rect class="neat chequer" {...rectangleOf(whole, 0.8)} stroke-dasharray={squareSide / 4} />
      <rect class="neat" {...rectangleOf(whole, 1.6)} />
      <rect class="neat heavy" {...rectangleOf(whole, 3.6)} />
    </g>
  );
}

/**
 * The ground never changes in a battle, and is thousands of strokes, so it is engraved once. On a turned paper each
 * feature is moved and not turned, so that the bushes still stand upright.
 */
export const Ground = ({ layout, turned }: SheetProps) =>
  useMemo(() => <Sheet layout={layout} turned={turned} />, [JSON.stringify(layout), turned({ x: 0, y: 0 }).x]);
