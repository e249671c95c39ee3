// What the turns that have been played add up to.
import type { FieldFrame, FieldMarker, Party } from "../../net/protocol";
import type { Point } from "./plane";
import { partyOf } from "./words";

/** As much of a turn as is drawn. */
export type Scene = Pick<FieldFrame, "turn" | "dark" | "markers" | "facts">;

/** The figures that each body lost in one turn. */
export function lossesIn({ facts }: Scene) {
  const losses = new Map<number, number>();
  for (const { body, target = body, lost } of facts) if (lost) losses.set(target, (losses.get(target) ?? 0) + lost);
  return losses;
}

export const isFighting = ({ posture }: FieldMarker) => !["fleeing", "captured", "gone"].includes(posture);

export type Sighting = { marker: FieldMarker; turn: number };

/** The bodies that were still in the fight when last seen, and are not among `now`. */
export function lostFromSight(frames: FieldFrame[], now: FieldMarker[], ours?: Party): Sighting[] {
  const last = new Map(frames.flatMap(({ markers, turn }) => markers.map((marker) => [marker.id, { marker, turn }])));
  return [...last.values()].filter(
    ({ marker }) => partyOf(marker.id) !== ours && isFighting(marker) && !now.some(({ id }) => id === marker.id),
  );
}

export function tracksOf(frames: FieldFrame[]) {
  const paths = new Map<number, Point[]>();
  for (const { id, at } of frames.flatMap(({ markers }) => markers)) paths.set(id, [...(paths.get(id) ?? []), at]);
  return Array.from(paths, ([body, path]) => ({ body, path, end: undefined, look: "track" }));
}

/** The view keeps to the fight, and lets the fugitives run off it. */
export const focusOf = (markers: FieldMarker[]) => markers.filter(isFighting).map(({ at }) => at);

/** The turns up to the one with the most fighting, while both sides still stood. */
export function heightOf(frames: FieldFrame[]) {
  const weight = ({ facts, markers }: FieldFrame) =>
    facts.filter(({ target }) => target).length * markers.filter(isFighting).length;
  const most = Math.max(...frames.map(weight));
  return frames.slice(0, frames.map(weight).lastIndexOf(most) + 1);
}
