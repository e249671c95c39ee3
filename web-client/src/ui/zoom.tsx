import { select } from "d3-selection";
import { type D3ZoomEvent, type ZoomTransform, zoom, zoomIdentity } from "d3-zoom";
import type { RefObject } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";

type Pair = [number, number];
export type Bounds = [Pair, Pair];

/** How far a drawing may be panned and zoomed, and how closely it is fitted at first. */
export type ZoomLimits = {
  extent: Bounds;
  scales: Pair;
  closestFit: number;
  marginPx: number;
  fixed?: boolean;
  /** A drawing that is dear to redraw. It slides whole under a gesture, and is redrawn when that ends. */
  slide?: RefObject<HTMLElement>;
};

/** How much of a `slide` lies beyond each edge, as a share of the size. */
export const bleed = 0.35;

/** Moves what was `drawn` to where it is `now`, and says whether it still nearly fills its window. */
function slideTo(slide: HTMLElement, drawn: ZoomTransform, now: ZoomTransform) {
  const k = now.k / drawn.k;
  const [x, y] = [now.x - k * drawn.x, now.y - k * drawn.y];
  slide.style.transform = `translate(${x}px, ${y}px) scale(${k})`;
  const fills = (shift: number, side: number) =>
    shift - k * bleed * side < 0.1 * side && shift + k * (1 + bleed) * side > 0.9 * side;
  return fills(x, slide.clientWidth) && fills(y, slide.clientHeight);
}

export const zoomStep = 1.6;

/** Lettering grows with the reader's text size, as far as a map can bear. */
export const textScale = () =>
  Math.min(1.5, Math.max(1, Number.parseFloat(getComputedStyle(document.documentElement).fontSize) / 16));

/** Pans and zooms an element. It shows `bounds` within its padding at first, and again when they or its width change. */
export function useZoom<Surface extends Element>([[left, top], [right, bottom]]: Bounds, limits: ZoomLimits) {
  const { extent, scales, closestFit, marginPx, fixed, slide } = limits;
  const surface = useRef<Surface>(null);
  const [transform, setTransform] = useState(zoomIdentity);
  const [size, setSize] = useState<Pair>([0, 0]);
  const drawn = useRef(transform);
  const [behaviour] = useState(() =>
    zoom<Surface, unknown>()
      .scaleExtent(scales)
      .translateExtent(extent)
      .clickDistance(6)
      .on("zoom", ({ sourceEvent, transform: now }: D3ZoomEvent<Surface, unknown>) => {
        if (!(sourceEvent && slide?.current && slideTo(slide.current, drawn.current, now))) setTransform(now);
      })
      .on("end", (event) => setTransform(event.transform)),
  );
  useLayoutEffect(() => {
    drawn.current = transform;
    slide?.current?.style.removeProperty("transform");
  }, [transform]);
  useLayoutEffect(() => {
    const element = surface.current;
    if (!element) return;
    let fitted = 0;
    const fit = () => {
      const { clientWidth: width, clientHeight: height } = element;
      setSize((last) => (last[0] === width && last[1] === height ? last : [width, height]));
      if (width === fitted) return;
      fitted = width;
      const { paddingTop, paddingRight } = getComputedStyle(element);
      const [above, beside] = [Number.parseFloat(paddingTop), Number.parseFloat(paddingRight)];
      const scale = Math.min(
        closestFit,
        Math.max(1, width - beside - 2 * marginPx) / (right - left),
        Math.max(1, height - above - 2 * marginPx) / (bottom - top),
      );
      const centred = zoomIdentity
        .translate((width - beside) / 2, (height + above) / 2)
        .scale(scale)
        .translate(-(left + right) / 2, -(top + bottom) / 2);
      if (!fixed) select(element).call(behaviour).on("dblclick.zoom", null);
      const screen: Bounds = [
        [0, 0],
        [width, height],
      ];
      select(element).call(behaviour.transform, behaviour.constrain()(centred, screen, extent));
    };
    fit();
    const observer = new ResizeObserver(fit);
    observer.observe(element);
    return () => observer.disconnect();
  }, [behaviour, left, top, right, bottom]);
  const zoomBy = (factor: number, about?: Pair) => {
    if (surface.current) behaviour.scaleBy(select(surface.current), factor, about);
  };
  const panBy = (x: number, y: number) => {
    if (surface.current) behaviour.translateBy(select(surface.current), x / transform.k, y / transform.k);
  };
  return { surface, transform, size, zoomBy, panBy };
}

export const ZoomButtons = ({ zoomBy }: { zoomBy(factor: number): void }) => (
  <div class="zoom" data-repeats>
    <button type="button" aria-label="Zoom in" onClick={() => zoomBy(zoomStep)}>
      +
    </button>
    <button type="button" aria-label="Zoom out" onClick={() => zoomBy(1 / zoomStep)}>
      −
    </button>
  </div>
);

/** A handler that gives each of these keys its job, and leaves the browser's own short cuts alone. */
export const onKeys = (keys: Record<string, () => void>) => (event: KeyboardEvent) => {
  if (!keys[event.key] || event.ctrlKey || event.metaKey || event.altKey) return;
  event.preventDefault();
  keys[event.key]?.();
};
