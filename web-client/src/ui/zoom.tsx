import { select } from "d3-selection";
import { zoom, zoomIdentity } from "d3-zoom";
import { useLayoutEffect, useRef, useState } from "preact/hooks";

type Pair = [number, number];
export type Bounds = [Pair, Pair];

/** How far a drawing may be panned and zoomed, and how closely it is fitted at first. */
export type ZoomLimits = { extent: Bounds; scales: Pair; closestFit: number; marginPx: number; fixed?: boolean };

export const zoomStep = 1.6;

/** Lettering grows with the reader's text size, as far as a map can bear. */
export const textScale = () =>
  Math.min(1.5, Math.max(1, Number.parseFloat(getComputedStyle(document.documentElement).fontSize) / 16));

/** Pans and zooms an SVG element. It shows `bounds` at first, and again when they or its width change. */
export function useZoom([[left, top], [right, bottom]]: Bounds, limits: ZoomLimits) {
  const { extent, scales, closestFit, marginPx, fixed } = limits;
  const svg = useRef<SVGSVGElement>(null);
  const [transform, setTransform] = useState(zoomIdentity);
  const [size, setSize] = useState<Pair>([0, 0]);
  const [behaviour] = useState(() =>
    zoom<SVGSVGElement, unknown>()
      .scaleExtent(scales)
      .translateExtent(extent)
      .clickDistance(6)
      .on("zoom", (event) => setTransform(event.transform)),
  );
  useLayoutEffect(() => {
    const element = svg.current;
    if (!element) return;
    let fitted = 0;
    const fit = () => {
      const { clientWidth: width, clientHeight: height } = element;
      setSize([width, height]);
      if (width === fitted) return;
      fitted = width;
      const scale = Math.min(
        closestFit,
        (width - 2 * marginPx) / (right - left),
        (height - 2 * marginPx) / (bottom - top),
      );
      const centred = zoomIdentity
        .translate(width / 2, height / 2)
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
    if (svg.current) behaviour.scaleBy(select(svg.current), factor, about);
  };
  const panBy = (x: number, y: number) => {
    if (svg.current) behaviour.translateBy(select(svg.current), x / transform.k, y / transform.k);
  };
  return { svg, transform, size, zoomBy, panBy };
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
