// What is drawn over the ground besides the bodies: orders, ranges, and the fighting.
import type { FieldDeed, FieldFact, FieldMarker, FieldScope } from "../../net/protocol";
import { jitter, speck, times } from "./engraving";
import { along, bearingOf, distance, edgeOf, line, midway, type Point, xy } from "./plane";
import { partyOf } from "./words";

/** It has a bead where each turn ends. */
export function Arrow({ path, px, look }: { path: Point[]; px: number; look: string }) {
  const tip = path.at(-1);
  const behind = tip && [...path].reverse().find((point) => distance(point, tip) > 9 * px);
  if (!tip || !behind) return null;
  const back = bearingOf(tip, behind);
  const neck = along(tip, back, 8 * px);
  const shaft = path.slice(0, path.lastIndexOf(behind) + 1);
  return (
    <g class={`order ${look}`}>
      <path class="shaft" d={line([...shaft, neck])} />
      <path class="beads" d={shaft.slice(1).map(speck).join("")} />
      <path class="head" d={`${line([tip, along(tip, back + 26, 13 * px), neck, along(tip, back - 26, 13 * px)])}Z`} />
    </g>
  );
}

function fan(at: Point, facing: number, arc: number, radius: number) {
  const rim = (from: number, to: number) =>
    `${xy(along(at, from, radius))}A${radius} ${radius} 0 0 1 ${xy(along(at, to, radius))}`;
  const half = Math.min(arc, 180);
  return `M${half < 180 ? `${xy(at)}L` : ""}${rim(facing - half, facing)}L${rim(facing, facing + half)}Z`;
}

/** The ground that a body's fire sweeps, and how far it can charge. */
export function Reach({ marker: { id, at, facing }, scope }: { marker: FieldMarker; scope: FieldScope }) {
  return (
    <g class={`reach ${partyOf(id)}`}>
      {scope.gun_range > 0 && <path class="gun-range" d={fan(at, facing, scope.arc, scope.gun_range)} />}
      {scope.range > 0 && <path class="range" d={fan(at, facing, scope.arc, scope.range)} />}
      {scope.charge > 0 && <circle class="charge-range" cx={at.x} cy={at.y} r={scope.charge} />}
    </g>
  );
}

type Exchange = { from: FieldMarker; to: FieldMarker; px: number };

function Fire({ from, to, px, shots }: Exchange & { shots: number }) {
  const bearing = bearingOf(from.at, to.at);
  const spread = (marker: FieldMarker, towards: number, index: number) =>
    along(edgeOf(marker, towards), bearing + 90, ((index + 0.5) / shots - 0.5) * marker.frontage * 0.7);
  const muzzles = times(shots).map((index) => spread(from, bearing, index));
  return (
    <g class={`fire ${partyOf(from.id)}`}>
      <path class="shots" d={muzzles.map((at, index) => line([at, spread(to, bearing + 180, index)])).join("")} />
      {muzzles.map((at, index) => {
        const { x, y } = along(at, bearing, (6 + 4 * jitter(index, from.id)) * px);
        return <circle key={index} class="smoke" cx={x} cy={y} r={(3.5 + 2.5 * jitter(from.id, index)) * px} />;
      })}
    </g>
  );
}

const star = (at: Point, radius: number) =>
  `${line(times(16).map((step) => along(at, step * 22.5, radius * (step % 2 ? 0.42 : 0.75 + 0.4 * jitter(step)))))}Z`;

function Shell({ from, to, px }: Exchange) {
  const bearing = bearingOf(from.at, to.at);
  const top = along(midway(from.at, to.at), bearing + 90, distance(from.at, to.at) / 7);
  return (
    <g class={`fire ${partyOf(from.id)}`}>
      <path class="shots" d={`M${xy(edgeOf(from, bearing))}Q${xy(top)} ${xy(to.at)}`} />
      <path class="flash" d={star(to.at, 8 * px)} />
    </g>
  );
}

const Melee = ({ from, to, px }: Exchange) => (
  <g class="fire">
    <path class="flash" d={star(edgeOf(to, bearingOf(to.at, from.at)), 11 * px)} />
  </g>
);

const shotsOf: Partial<Record<FieldDeed, number>> = { volley: 3, rapid_fire: 6, burst: 2 };
const handToHand: FieldDeed[] = ["blows", "pursuit", "charge", "flank_charge"];

export function Fighting({ facts, markers, px }: { facts: FieldFact[]; markers: FieldMarker[]; px: number }) {
  const marks = facts.map(({ deed, body, target }, index) => {
    const [from, to] = [body, target].map((wanted) => markers.find(({ id }) => id === wanted));
    if (!from || !to) return null;
    const shots = shotsOf[deed];
    if (shots) return <Fire key={index} {...{ from, to, px, shots }} />;
    if (deed === "shells") return <Shell key={index} {...{ from, to, px }} />;
    return handToHand.includes(deed) && <Melee key={index} {...{ from, to, px }} />;
  });
  return <g class="fighting">{marks}</g>;
}
