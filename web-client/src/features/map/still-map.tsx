import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { frameAround } from "./frame";
import { useGeography } from "./geography";
import { boundsOf, geometryOf, type Point } from "./geometry";
import { Ground } from "./ground";
import { type Drawing, layOut, type Plan } from "./lay-out";
import { heightOf, Lettering, useTypeface, widthOf } from "./lettering";
import { Overlay, ScaleBar, scaleBarSpace } from "./overlay";
import type { Scene } from "./scene";
import { territoriesOf } from "./territories";

const roomyRoadPx = 110;
const roomyPx = 500;

/** As close as shows all the points, but never so close that the country round them is lost. */
export function frameFor(scene: Scene, points: Point[], size: Point) {
  const shorter = Math.min(...size);
  const closest = Math.min(roomyRoadPx, shorter / 3.5) / geometryOf(scene.scenario).usualRoad;
  return frameAround(boundsOf(points.length > 0 ? points : [[0, 0]]), size, closest, Math.min(50, shorter / 7));
}

/** The whole of a map that does not move, on the screen or in a file. */
export function Plate({ title, ...drawing }: Drawing & { title?: string }) {
  const { frame } = drawing;
  const roomy = frame.size[0] >= roomyPx;
  const style = roomy ? "title" : "capital";
  const inset = roomy ? 16 : 6;
  const box = { x: inset, y: inset, width: widthOf(title ?? "", style) + 2.5 * inset, height: heightOf(style) + inset };
  const layout = layOut(drawing, [...(title ? [box] : []), ...(roomy ? [scaleBarSpace(frame.size)] : [])]);
  return (
    <>
      <Ground {...drawing} />
      <Overlay {...drawing} layout={layout} />
      {roomy && <ScaleBar frame={frame} />}
      {title && (
        <g class="cartouche">
          <rect {...box} />
          {roomy && <rect x={box.x + 4} y={box.y + 4} width={box.width - 8} height={box.height - 8} />}
          <Lettering
            kind="legend-title"
            text={title}
            style={style}
            x={box.x + box.width / 2}
            y={box.y + box.height / 2}
          />
        </g>
      )}
    </>
  );
}

type Props = {
  scene: Scene;
  points: Point[];
  label: string;
  title?: string;
  kind: string;
  plan?: Plan;
  onPick?(area: string): void;
};

/** Fills whatever box the stylesheet gives to `.still-map`. */
export function StillMap({ scene, points, label, title, kind, plan = {}, onPick }: Props) {
  const holder = useRef<HTMLDivElement>(null);
  const [[width, height], setSize] = useState<Point>([0, 0]);
  useLayoutEffect(() => {
    const element = holder.current;
    if (!element) return;
    const observer = new ResizeObserver(() => setSize([element.clientWidth, element.clientHeight]));
    observer.observe(element);
    return () => observer.disconnect();
  }, []);
  const frame = useMemo(
    () => (width > 0 && height > 0 ? frameFor(scene, points, [width, height]) : undefined),
    [scene.scenario, `${points}`, width, height],
  );
  const geography = useGeography(frame);
  const lettered = useTypeface();
  const plate = useMemo(
    () => frame && <Plate {...{ scene, frame, geography, plan, title }} />,
    [scene, frame, geography, JSON.stringify(plan), title, lettered],
  );
  const pick = ({ clientX, clientY }: MouseEvent) => {
    const { left = 0, top = 0 } = holder.current?.getBoundingClientRect() ?? {};
    const box = frame && territoriesOf(scene.scenario, geography).boxAt(frame.onMap([clientX - left, clientY - top]));
    const area = scene.scenario.map.regions.find(({ id }) => id === box?.region)?.area;
    if (area) onPick?.(area);
  };
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: whoever gives `onPick` has links to the same places
    <div ref={holder} class={`atlas still-map ${kind}`} role="img" aria-label={label} onClick={onPick && pick}>
      <svg viewBox={frame?.viewBox} preserveAspectRatio="xMidYMid slice" aria-hidden="true">
        {plate}
      </svg>
    </div>
  );
}
