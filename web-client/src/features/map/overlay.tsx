import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { CounterFace, Fort, Siege, Town } from "./counters";
import { type Frame, straight, xy } from "./frame";
import { between, distance, geometryOf, legsOf, type Point, partWayAlong } from "./geometry";
import type { Counter } from "./label-layout";
import type { Drawing, Layout } from "./lay-out";
import { Lettering } from "./lettering";
import type { Mark } from "./marks";
import { unproject } from "./projection";

/** A march between just two points bows, to stand clear of the road. */
function bowed(points: Point[]): Point[] {
  const [from, to] = points;
  if (!from || !to || points.length > 2) return points;
  const [x, y] = between(from, to);
  const bend: Point = [x + (to[1] - from[1]) * 0.18, y - (to[0] - from[0]) * 0.18];
  return Array.from({ length: 13 }, (_, at) =>
    between(between(from, bend, at / 12), between(bend, to, at / 12), at / 12),
  );
}

/** A line through the points, with a head at the last. */
export function Arrow({ points, kind }: { points: Point[]; kind: string }) {
  const to = points.at(-1) ?? [0, 0];
  const shaft = points.slice(0, points.length - [...points].reverse().findIndex((point) => distance(point, to) > 12));
  const from = shaft.at(-1);
  if (!from || distance(from, to) <= 12) return null;
  const line = `M${[...shaft, between(to, from, 12 / distance(from, to))].map(xy).join("L")}`;
  const degrees = (Math.atan2(to[1] - from[1], to[0] - from[0]) * 180) / Math.PI;
  return (
    <g class={`arrow ${kind}`}>
      <path class="casing" d={line} />
      <path d={line} />
      <path class="head" d="M-3 0l-14-7 3.5 7-3.5 7z" transform={`translate(${xy(to)}) rotate(${degrees})`} />
    </g>
  );
}

const marchMs = 2400;

function Traveller({ mark, points, onMoved }: { mark: Mark; points: Point[]; onMoved(): void }) {
  const counter = useRef<SVGGElement>(null);
  const steps = Array.from({ length: 25 }, (_, at) => partWayAlong(points, at / 24));
  useLayoutEffect(() => {
    const keyframes = steps.map(([x, y]) => ({ transform: `translate(${x}px, ${y}px)` }));
    const march = counter.current?.animate(keyframes, {
      duration: marchMs,
      delay: 500,
      easing: "ease-in-out",
      fill: "both",
    });
    march?.addEventListener("finish", onMoved);
    return () => march?.cancel();
  }, [`${steps}`]);
  return (
    <g ref={counter} class="traveller">
      <CounterFace {...mark} x={-15} y={-37} />
    </g>
  );
}

/** A wedge from a counter to the town on which it stands. */
function footOf({ anchor, x, y, width, height }: Counter) {
  const clamp = (value: number, from: number, length: number) => Math.min(Math.max(value, from + 5), from + length - 5);
  const base: Point = [clamp(anchor[0], x, width), clamp(anchor[1], y, height)];
  const length = distance(base, anchor) || 1;
  if (length > 19) return "";
  const [across, down] = [(6 * (anchor[1] - base[1])) / length, (6 * (base[0] - anchor[0])) / length];
  return `M${xy(between(anchor, base, 2 / length))}L${xy([base[0] + across, base[1] + down])}L${xy([base[0] - across, base[1] - down])}Z`;
}

export const scaleBarSpace = ([, height]: Point) => ({ x: 0, y: height - 52, width: 150, height: 52 });

const milesToAUnit = 3.959;

export function ScaleBar({ frame: { size, scale, onMap } }: { frame: Frame }) {
  const [, latitude] = unproject(onMap([0, size[1] / 2]));
  const milePx = scale / (milesToAUnit * Math.cos((latitude * Math.PI) / 180));
  const miles = [2000, 1000, 500, 200, 100, 50, 20, 10, 5, 2].find((each) => each * milePx <= 125) ?? 1;
  const length = miles * milePx;
  return (
    <g class="scale-bar" transform={`translate(16 ${size[1] - 26})`}>
      <rect width={length} height={4} />
      <path d={`M0 0h${length / 4}v4H0zM${length / 2} 0h${length / 4}v4H${length / 2}z`} />
      <Lettering text={`${miles} miles`} style="remark" x={Math.max(28, length / 2)} y={-10} />
    </g>
  );
}

/** Towns, arrows, counters and names, which keep their size at every zoom. */
export function Overlay({ scene, frame, plan, layout: { sheet, boxes, close, radius } }: Drawing & { layout: Layout }) {
  const { at, way, passage, standing, roads, waterways } = geometryOf(scene.scenario);
  const spot = (box: string) => frame.onScreen(at(box));
  const ring = (box: string, style: string, size: number) => (
    <circle key={`${style} ${box}`} class={style} cx={spot(box)[0]} cy={spot(box)[1]} r={size} />
  );
  const marches = new Map(
    scene.marks.flatMap(({ kind, box, sailingTo, boundFor = [], cameFrom = box }) =>
      [[at(cameFrom), at(box)], ...boundFor.map((to) => [standing(box, sailingTo), at(to)])].map(
        (ends) => [`${ends}`, { kind, ends }] as const,
      ),
    ),
  );
  const moves = (plan.moves ?? []).map(({ mark, from, to }) => {
    const bySea = mark.kind === "fleet" ? passage(from.box, to.box) : undefined;
    const via = (bySea ?? way(from.box, to.box)).slice(1, bySea && to.voyage ? undefined : -1);
    const course = [standing(from.box, from.voyage?.to), ...via, standing(to.box, to.voyage?.to)];
    return { mark, points: bowed(course.map(frame.onScreen)) };
  });
  const along = (route: string[]) => legsOf(route).flatMap((leg, index) => way(...leg).slice(index ? 1 : 0));
  const signs = (kind: Mark["kind"]) => scene.marks.filter((mark) => mark.kind === kind).map(({ box }) => box);
  const { onMoved } = plan;
  // A tap changes the order in which things are laid out. They are drawn in one that does not change, so that the
  // browser need touch only those that have moved.
  const shown = [...boxes].sort((a, b) => (a.id < b.id ? -1 : 1));
  const towns = useMemo(
    () => (
      <g>
        {shown.map(({ id, city, port, terrain }) => (
          <g key={id} data-box={id} class={terrain}>
            <Town at={spot(id)} {...{ radius, city }} port={port} />
          </g>
        ))}
      </g>
    ),
    [scene.scenario, frame, `${shown.map(({ id }) => id)}`],
  );
  const labels = sheet.labels
    .map((label) => ({ ...label, key: label.box ?? `${label.text} ${label.x} ${label.y}` }))
    .sort((a, b) => (a.key < b.key ? -1 : 1));
  return (
    <>
      {plan.links && (
        <g class="links">
          <path
            class="lane"
            d={straight(
              scene.lanes.map(({ from, to }) => way(from, to)),
              frame,
            )}
          />
          {close && <path class="waterway" d={straight(waterways, frame)} />}
          {close && <path class="road" d={straight(roads, frame)} />}
        </g>
      )}
      {plan.reach?.map(({ box }) => ring(box, "within-reach", close ? 9 : 4))}
      {signs("siege").map((box) => (
        <Siege key={box} at={spot(box)} r={close ? 15 : 8} />
      ))}
      {signs("fort").map((box) => (
        <Fort key={box} at={spot(box)} scale={close ? 0.85 : 0.45} />
      ))}
      {towns}
      {[...marches].map(([key, { kind, ends }]) => (
        <Arrow key={key} kind={kind} points={bowed(ends.map(frame.onScreen))} />
      ))}
      {moves.map(({ mark, points }, index) => (
        <Arrow key={index} kind={`trail ${mark.kind}`} points={points} />
      ))}
      {plan.routes?.map((route) => (
        <Arrow key={`${route}`} kind="route" points={along(route).map(frame.onScreen)} />
      ))}
      {[...new Set([plan.from, plan.chosen, ...(plan.ringed ?? [])])].map((box) => box && ring(box, "chosen", 11))}
      {labels.map(({ key, text, style, x, y, width, height }) => (
        <Lettering key={key} {...{ text, style }} x={x + width / 2} y={y + height / 2} />
      ))}
      <path class="foot" d={sheet.counters.map(footOf).join("")} />
      {sheet.counters.map((counter, index) => (
        <CounterFace key={index} {...counter} />
      ))}
      {onMoved && moves.map((move, index) => <Traveller key={index} {...move} onMoved={onMoved} />)}
    </>
  );
}
