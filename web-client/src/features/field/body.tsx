import { useRef } from "preact/hooks";
import type { FieldMarker } from "../../net/protocol";
import { jitter, speck, strewn, times } from "./engraving";
import { clamp, type Point } from "./plane";
import { partyOf } from "./words";

/** A body's size on the paper, and the length of a pixel there. Its front is towards the top. */
type Size = { wide: number; deep: number; px: number };

const box = (wide: number, deep: number) => `M${-wide / 2} ${-deep / 2}h${wide}v${deep}h${-wide}z`;

/** Companies abreast in a line, or one behind another in a column. Horse are parted from corner to corner. */
function Block({ wide, deep, px, mounted }: Size & { mounted?: boolean }) {
  const parts = clamp(Math.round(Math.max(wide, deep) / (13 * px)), 1, 8);
  const cuts = times(parts - 1).map((index) => (index + 1) / parts - 0.5);
  const cut = (at: number) =>
    wide > deep ? `M${at * wide} ${-deep / 2}v${deep}` : `M${-wide / 2} ${at * deep}h${wide}`;
  return (
    <>
      <path class="block" d={box(wide, deep)} />
      {mounted ? (
        <path class="half" d={`M${-wide / 2} ${deep / 2}h${wide}v${-deep}z`} />
      ) : (
        <path class="companies" d={cuts.map(cut).join("")} />
      )}
    </>
  );
}

function Square({ wide, deep }: Size) {
  const face = Math.min(wide, deep) * 0.5;
  return <path class="block" fill-rule="evenodd" d={box(wide, deep) + box(wide - face, deep - face)} />;
}

/** A dot for a man on foot, and a stroke for a rider. */
function Crowd({ wide, deep, px, disorder, mounted }: Size & { disorder: number; mounted?: boolean }) {
  const gap = Math.max(5 * px, Math.sqrt((wide * deep) / 60));
  const rider = ({ x, y }: Point) => `M${x} ${y - gap / 4}v${gap / 2}`;
  const men = strewn({ centre: { x: 0, y: 0 }, half_width: wide / 2, half_depth: deep / 2 }, gap, disorder);
  return (
    <>
      <path class="extent" d={box(wide, deep)} />
      <path
        class="men"
        stroke-width={Math.min(gap, 8 * px) * (mounted ? 0.45 : 0.72)}
        d={men.map(mounted ? rider : speck).join("")}
      />
    </>
  );
}

function Boat({ px }: Size) {
  return (
    <g transform={`scale(${Math.max(px, 0.5)})`}>
      <path class="block" d="M0-14C6-8 5.5 4 4 12H-4C-5.5 4-6-8 0-14z" />
      <path class="half" d="M-2-4h4v11h-4z" />
    </g>
  );
}

function Figures({ marker, size }: { marker: FieldMarker; size: Size }) {
  const { boats, posture, formation, mounted } = marker;
  if (boats) return <Boat {...size} />;
  if (posture === "fleeing") return <Crowd {...size} deep={Math.max(size.deep, size.wide / 2)} disorder={1.6} />;
  if (formation === "skirmish") return <Crowd {...size} disorder={0.5} mounted={mounted} />;
  return formation === "square" ? <Square {...size} /> : <Block {...size} mounted={mounted} />;
}

/** The old sign for a gun: a barrel between two wheels. They stand before the front, clear of the pointer. */
function Guns({ marker: { guns = 0, machine_gun, boats }, size }: { marker: FieldMarker; size: Size }) {
  const count = boats ? 0 : Math.min(4, guns + Number(machine_gun ?? false));
  const gun = (index: number) => `M${(index % 2 ? -1 : 1) * (9 + 9 * (index >> 1))} -1v-9m-2.6 3v5m5.2 0v-5`;
  return (
    <path
      class="guns"
      transform={`translate(0 ${-size.deep / 2}) scale(${size.px})`}
      d={times(count).map(gun).join("")}
    />
  );
}

function Breastwork({ wide, deep, px }: Size) {
  const [half, out] = [wide / 2 + 3 * px, deep / 2 + 6 * px];
  return (
    <path class="breastwork" d={`M${-half - 3 * px} ${-out + 7 * px}L${-half} ${-out}H${half}l${3 * px} ${7 * px}`} />
  );
}

/** Bodies are moved by the style, so that the browser can slide them from turn to turn. */
export const placed = ({ x, y }: Point, turn = 0) => ({ transform: `translate(${x}px, ${y}px) rotate(${turn}deg)` });

/** The facing, give or take whole turns, that is nearest to the last one: a body must wheel the short way. */
function useWheel(facing: number) {
  const last = useRef(facing);
  last.current = facing + 360 * Math.round((last.current - facing) / 360);
  return last.current;
}

const leastPx = 6;

export function Body({ marker, px, look = "" }: { marker: FieldMarker; px: number; look?: string }) {
  const { id, at, facing, frontage, depth, posture, formation, breastwork, unseen, boats } = marker;
  const size = { wide: Math.max(frontage, 1.5 * leastPx * px), deep: Math.max(depth, leastPx * px), px };
  const pointed = formation !== "square" && posture !== "fleeing" && !boats;
  return (
    <g
      class={`body ${partyOf(id)} ${posture} ${unseen ? "unseen" : ""} ${look}`}
      style={placed(at, useWheel(facing))}
      data-body={id}
    >
      {look === "picked" && <path class="halo" d={box(size.wide + 9 * px, size.deep + 9 * px)} />}
      {breastwork !== undefined && (
        <g transform={`rotate(${breastwork - facing})`}>
          <Breastwork {...size} />
        </g>
      )}
      <Figures marker={marker} size={size} />
      {pointed && (
        <path class="pointer" d={`M${-4 * px} ${-size.deep / 2}l${4 * px} ${-5.5 * px}l${4 * px} ${5.5 * px}z`} />
      )}
      <Guns marker={marker} size={size} />
    </g>
  );
}

/** The fallen stay where they fell, so the paper shows where the fighting was. */
export function Fallen({ marker, lost, turn }: { marker: FieldMarker; lost: number; turn: number }) {
  const { id, at, facing, frontage, depth } = marker;
  const cross = (index: number) =>
    `M${(jitter(id, turn, index) - 0.5) * frontage} ${(jitter(index, id, turn) - 0.5) * (depth + 6)}m-.5-.5l1 1m0-1l-1 1`;
  return (
    <path
      class={`fallen ${partyOf(id)}`}
      transform={`translate(${at.x} ${at.y}) rotate(${facing})`}
      d={times(Math.min(lost, 12)).map(cross).join("")}
    />
  );
}
