import { useId } from "preact/hooks";
import { type Frame, penned, straight } from "./frame";
import type { Geography } from "./geography";
import { geometryOf, type Point } from "./geometry";
import { project, unproject } from "./projection";
import { Hills, hillsIn, Sand } from "./relief";
import { moodOf, type Scene } from "./scene";
import { territoriesOf } from "./territories";

function graticule({ scale, bounds: [[left, top], [right, bottom]] }: Frame) {
  const step = [1, 2, 5, 10].find((degrees) => project([degrees, 0])[0] * scale > 150) ?? 20;
  const [[west, north], [east, south]] = [unproject([left, top]), unproject([right, bottom])];
  const lines = (from: number, to: number, ends: (degrees: number) => Point[]) =>
    Array.from({ length: (to - from) / step + 1 }, (_, at) => ends((Math.ceil(from / step) + at) * step).map(project));
  return [
    ...lines(west, east, (x) => [north, south].map((y) => [x, y])),
    ...lines(south, Math.min(north, 69), (y) => [west, east].map((x) => [x, y])),
  ];
}

/** The engraver's lines that follow a shore: how far out each lies. */
const waterLinesPx = [9, 5, 2.4];

export const Railway = ({ d }: { d: string }) => (
  <>
    <path class="rail" d={d} />
    <path class="sleepers" d={d} />
  </>
);

type Props = { scene: Scene; frame: Frame; geography?: Geography };

/** The printed sheet: all that does not change when something is picked up. */
export function Ground({ scene, frame, geography }: Props) {
  const id = useId();
  const { at, rails, usualRoad } = geometryOf(scene.scenario);
  const territories = territoriesOf(scene.scenario, geography);
  const rounding = usualRoad / 8;
  const shapes = (rings: Point[][] = [], round?: number) => penned(rings, frame, { closed: true, rounding: round });
  const [[x, y], [right, bottom]] = frame.sheet;
  const whole = { x, y, width: right - x, height: bottom - y };
  const coast = `#${id}-coast`;
  const deserts = shapes(geography?.deserts, 30);
  const near = Math.min(1.3, Math.max(0.45, Math.sqrt(frame.scale / 2)));
  const built = scene.railways.map(({ from, to }) => [at(from), at(to)]);
  return (
    <g class={frame.scale < 0.75 ? "ground distant" : "ground"}>
      <defs>
        <path id={`${id}-coast`} d={geography ? shapes(geography.land) : `M${x} ${y}H${right}V${bottom}H${x}Z`} />
        <clipPath id={`${id}-land`}>
          <use href={coast} />
        </clipPath>
        <Sand id={`${id}-sand`} origin={frame.origin} />
      </defs>
      <rect class="sea" {...whole} />
      {/* The land covers the inner half of each stroke, and with it the seams between squares. */}
      {waterLinesPx.slice(near < 0.6 ? 1 : 0).map((out) => (
        <g key={out} class="offshore">
          <use href={coast} class="water-line" stroke-width={2 * out * near + 1.2} />
          <use href={coast} class={out < 6 ? "shallows" : "deeps"} stroke-width={2 * out * near} />
        </g>
      ))}
      <use href={coast} class="shore" stroke-width={1 + near} />
      <use href={coast} class="land" />
      <g clip-path={`url(#${id}-land)`}>
        <path class="desert" d={deserts} stroke-width={Math.min(40, 12 * frame.scale)} />
        {territories.lands.map(({ region, rings }, index) => {
          const outline = shapes(rings, rounding);
          return (
            outline && (
              <g key={region.id} class={`region ${moodOf(scene.politics.find(({ area }) => area === region.area))}`}>
                <clipPath id={`${id}-${index}`}>
                  <path d={outline} />
                </clipPath>
                <path class="tint" d={outline} />
                <g class="ribbon" clip-path={`url(#${id}-${index})`}>
                  <path d={outline} stroke-width={20 * near} />
                  <path d={outline} stroke-width={9 * near} />
                </g>
              </g>
            )
          );
        })}
        <path d={deserts} fill={`url(#${id}-sand)`} />
        <Hills hills={hillsIn(frame, usualRoad, territories, geography)} />
        <path class="stream" d={penned(geography?.rivers ?? [], frame, { rounding: 4 })} stroke-width={1.7 * near} />
        <path class="lake" d={shapes(geography?.lakes)} />
        <path class="border" d={penned(territories.borders, frame, { rounding })} />
      </g>
      <path class="graticule" d={straight(graticule(frame), frame)} />
      <Railway d={straight([...rails, ...built], frame)} />
    </g>
  );
}
