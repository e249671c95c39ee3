import { setTimeout as pause } from "node:timers/promises";
import { median } from "./figures.mjs";

/** The members speak in turn, well within the limits, for as long as `goesOn` says. */
export async function medianLatency(seats, goesOn) {
  const times = [];
  for (; goesOn(); await pause(20)) {
    const began = performance.now();
    await seats[times.length % seats.length].play({ kind: "say", channel: "house", text: "Hear, hear!" });
    times.push(performance.now() - began);
  }
  return median(times);
}

export function forSeconds(seconds) {
  const end = performance.now() + seconds * 1000;
  return () => performance.now() < end;
}
