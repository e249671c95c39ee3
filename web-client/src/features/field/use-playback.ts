import { useEffect, useState } from "preact/hooks";
import type { FieldFrame } from "../../net/protocol";
import { deviceStore } from "../../ui/storage";
import { clamp } from "./plane";

const marchMs = 600;
const fightMs = 1400;

const likesMotion = () => matchMedia("(prefers-reduced-motion: no-preference)").matches;

type Position = { at: number; playing: boolean; of: number };

/**
 * Plays the turns that this device has not yet shown, once. One who has asked for less motion is put at their end, and
 * may step through them. `mark` names where the count of those shown is kept.
 */
export function usePlayback(frames: FieldFrame[], mark: string) {
  const last = frames.length - 1;
  const opening = (): Position => {
    const shown = Number(deviceStore.get(mark) ?? 0);
    const playing = shown < frames.length && likesMotion();
    return { at: playing ? Math.max(0, shown - 1) : last, playing, of: frames.length };
  };
  const [held, setPosition] = useState(opening);
  const position = held.of === frames.length ? held : opening();
  const { at, playing } = position;
  const go = (to: number, play = false) => setPosition({ at: clamp(to, 0, last), playing: play, of: frames.length });

  useEffect(() => {
    if (position !== held) setPosition(position);
    const shown = Number(deviceStore.get(mark) ?? 0);
    if (at >= shown) deviceStore.set(mark, `${at + 1}`);
    if (!playing) return;
    const timer = setTimeout(() => go(at + 1, at < last), frames[at]?.facts.length ? fightMs : marchMs);
    return () => clearTimeout(timer);
  }, [at, playing, frames.length]);

  return { at, last, playing, go, watching: playing || at < last };
}

export type Playback = ReturnType<typeof usePlayback>;
