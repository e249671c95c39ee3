import { select } from "d3-selection";
import { zoom, zoomIdentity } from "d3-zoom";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Point } from "./geometry";
import { world } from "./projection";

const marginPx = 36;

/** Pans and zooms an SVG element. It shows `bounds` at first, and again when they or its width change. */
export function useZoom([[left, top], [right, bottom]]: [Point, Point]) {
  const svg = useRef<SVGSVGElement>(null);
  const [transform, setTransform] = useState(zoomIdentity);
  const [size, setSize] = useState<Point>([0, 0]);
  const [behaviour] = useState(() =>
    zoom<SVGSVGElement, unknown>()
      .scaleExtent([0.08, 16])
      .translateExtent(world)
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
      const scale = Math.min(6, (width - 2 * marginPx) / (right - left), (height - 2 * marginPx) / (bottom - top));
      const centred = zoomIdentity
        .translate(width / 2, height / 2)
        .scale(scale)
        .translate(-(left + right) / 2, -(top + bottom) / 2);
      select(element).call(behaviour).on("dblclick.zoom", null).call(behaviour.transform, centred);
    };
    fit();
    const observer = new ResizeObserver(fit);
    observer.observe(element);
    return () => observer.disconnect();
  }, [behaviour, left, top, right, bottom]);
  const zoomBy = (factor: number, about?: Point) => {
    if (svg.current) behaviour.scaleBy(select(svg.current), factor, about);
  };
  const panBy = (x: number, y: number) => {
    if (svg.current) behaviour.translateBy(select(svg.current), x / transform.k, y / transform.k);
  };
  return { svg, transform, size, zoomBy, panBy };
}
