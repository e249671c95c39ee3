import { useEffect, useState } from "preact/hooks";
import type { FieldFrame } from "../../net/protocol";
import { deviceStore } from "../../ui/storage";
import { clamp } from "./plane";

const leadInMs = 200;
const marchMs = 600;
const fightMs = 1400;

const likesMotion = () => matchMedia("(prefers-reduced-motion: no-preference)").matches;

/** In a `leadIn` the turn is one already shown, and only gives the bodies a place to start from. */
type Position = { at: number; playing: boolean; of: number; leadIn?: boolean };

/**
 * Plays the turns that this device has not yet shown, or all of a battle that is `over` and has been seen whole. One who
 * has asked for less motion is put at their end, and may step through them. `mark` names where the count is kept.
 */
export function usePlayback(frames: FieldFrame[], mark: string, over: boolean) {
  const last = frames.length - 1;
  const shownSoFar = () => Number(deviceStore.get(mark) ?? 0);
  const opening = (): Position => {
    const from = over && shownSoFar() >= frames.length ? 0 : shownSoFar();
    const playing = from < frames.length && likesMotion();
    return { at: playing ? Math.max(0, from - 1) : last, playing, of: frames.length, leadIn: playing && from > 0 };
  };
  const [held, setPosition] = useState(opening);
  const position = held.of === frames.length ? held : opening();
  const { at, playing, leadIn } = position;
  const go = (to: number, play = false) => setPosition({ at: clamp(to, 0, last), playing: play, of: frames.length });

  useEffect(() => {
    if (position !== held) setPosition(position);
    // A rewind leaves fewer turns than were shown.
    deviceStore.set(mark, `${clamp(shownSoFar(), at + 1, frames.length)}`);
    if (!playing) return;
    const pauseMs = frames[at]?.facts.length ? fightMs : marchMs;
    const timer = setTimeout(() => go(at + 1, at < last), leadIn ? leadInMs : pauseMs);
    return () => clearTimeout(timer);
  }, [at, playing, frames.length]);

  return { at, last, playing, leadIn, go, watching: playing || at < last };
}

export type Playback = ReturnType<typeof usePlayback>;
