// The second tap of a double tap must not land on whatever the first brought under the finger. So for a moment the spot
// is covered, by a pseudo-element in controls.css. Taps anywhere else go through at once.

const quickRepeatMs = 500;
/** A slow double tap. Only what may do harm is guarded for so long, since it also holds up a quick player. */
export const slowRepeatMs = 1000;
const controls = "button, a, summary, .check";

const page = document.documentElement;
let timer: number | undefined;
let lastTap: { x: number; y: number } | undefined;

/** Covers the spot last tapped. Call it when the tap sends something, and when the page moves because of it. */
export function guardLastTap(forMs = slowRepeatMs) {
  if (!lastTap) return;
  // Not at every tap, because it has the browser work out the style of the whole page again.
  page.style.setProperty("--tap-x", `${lastTap.x}px`);
  page.style.setProperty("--tap-y", `${lastTap.y}px`);
  page.classList.add("tap-guard");
  clearTimeout(timer);
  timer = setTimeout(() => page.classList.remove("tap-guard"), forMs);
}

/** Controls that are meant to be tapped again and again lie inside an element marked `data-repeats`. */
export function guardAgainstDoubleTaps() {
  const tapped = ({ target, clientX, clientY, detail }: MouseEvent) => {
    if (!(target instanceof Element)) return;
    // A key press makes a click with no count.
    lastTap = detail > 0 && !target.closest("[data-repeats]") ? { x: clientX, y: clientY } : undefined;
    if (target.closest(controls)) guardLastTap(quickRepeatMs);
  };
  addEventListener("click", tapped, true);
}
