import { boxesIn } from "../../game/names";
import type { Box, ViewReachable } from "../../net/protocol";
import { counted, inHalves } from "../../ui/format";
import { geometryOf, halfWayAlong, type Point } from "./geometry";
import { counterHeight, counterWidth, fonts, LabelLayout, stacksOf } from "./label-layout";
import type { Mark } from "./marks";
import type { Scene } from "./scene";

/** What is being planned on the map. */
export type Plan = { chosen?: string; from?: string; reach?: ViewReachable[]; routes?: string[][] };

export type Frame = { size: Point; scale: number; onScreen(point: Point): Point };

export const boxesFromScale = 0.3;
const townsFromScale = 0.5;
const zoomButtons = { width: 56, height: 104 };

/** Decides what goes where, in order of importance. */
export function layOut(scene: Scene, { size, scale, onScreen }: Frame, { reach = [], chosen }: Plan) {
  const { scenario, marks } = scene;
  const { at, way } = geometryOf(scenario);
  const close = scale >= townsFromScale;
  const sheet = new LabelLayout(size);
  const capitals = scenario.areas.map((area) => area.capital);
  const isHeld = (box: Box) => (box.city || box.port) && marks.some((mark) => mark.box === box.id);
  const rank = (box: Box) =>
    box.id === chosen ? 4 : capitals.includes(box.id) ? 3 : isHeld(box) ? 2 : Number(box.city || box.port);
  const boxes = scenario.map.boxes
    .filter(({ id, number }) => (scale >= boxesFromScale || number === undefined) && sheet.shows(onScreen(at(id))))
    .sort((a, b) => rank(b) - rank(a));

  sheet.reserve({ x: size[0] - zoomButtons.width, y: size[1] - zoomButtons.height, ...zoomButtons });
  for (const [x, y] of boxes.filter(() => close).map(({ id }) => onScreen(at(id))))
    sheet.spare({ x: x - 3, y: y - 3, width: 6, height: 6 });
  const days = new Map(reach.map((each) => [each.box, each.days]));
  const town = (box: Box) => {
    const text = days.get(box.id) ? `${box.name} ${inHalves(days.get(box.id) ?? 0)}d` : box.name;
    sheet.label(text, capitals.includes(box.id) ? "capital" : "town", onScreen(at(box.id)), {
      box: box.id,
      urgent: rank(box) >= 2,
    });
  };
  for (const box of boxes.filter((each) => close && rank(each) >= 2)) town(box);
  const anchorOf = ({ box, sailingTo }: Mark) => onScreen(sailingTo ? halfWayAlong(way(box, sailingTo)) : at(box));
  for (const stack of stacksOf(marks, anchorOf, close)) {
    if (stack[0] && sheet.shows(anchorOf(stack[0]))) sheet.stack(stack, anchorOf(stack[0]));
  }

  for (const { area, level, status, independent } of [...scene.politics].sort((a, b) => b.level - a.level)) {
    const points = boxesIn(scenario, area).map(({ id }) => onScreen(at(id)));
    const seen = points.filter((point) => sheet.shows(point));
    const mean = (axis: 0 | 1) => seen.reduce((sum, point) => sum + point[axis], 0) / seen.length;
    const standing = level > 0 ? `: ${status} (${level})` : independent && close ? ": independent" : "";
    const text = `${scenario.areas.find(({ id }) => id === area)?.name}${standing}`;
    if (seen.length > 0) sheet.label(text, "area", [mean(0), mean(1)], { rows: close || level > 0 ? 4 : 1 });
  }
  for (const box of boxes.filter((each) => (close ? rank(each) < 2 : each.number === undefined))) town(box);
  for (const lane of scene.lanes) {
    const points = way(lane.from, lane.to).map(onScreen);
    const [[fromX, fromY] = [0, 0], [toX, toY] = [0, 0]] = [points[0], points.at(-1)];
    if (Math.hypot(toX - fromX, toY - fromY) > 70) sheet.label(counted(lane.days, "day"), "lane", halfWayAlong(points));
  }
  return { sheet, boxes, close };
}

export function CounterFace({
  kind,
  text,
  colour,
  x,
  y,
}: Pick<Mark, "kind" | "text" | "colour"> & { x: number; y: number }) {
  const width = counterWidth(text);
  const round = !["imperial", "fleet", "fort"].includes(kind);
  return (
    <g class={`counter ${kind} colour-${colour ?? "none"}`} transform={`translate(${x} ${y})`}>
      <rect width={width} height={counterHeight} rx={round ? counterHeight / 2 : 1} />
      <text x={width / 2} y={14} style={{ font: fonts.counter.css }}>
        {text}
      </text>
    </g>
  );
}

/** A line through the points, with a head at the last. Between just two it bows, to stand clear of the road. */
export function Arrow({ points, kind }: { points: Point[]; kind: string }) {
  const [from, to] = [points.at(-2), points.at(-1)];
  if (!from || !to || Math.hypot(to[0] - from[0], to[1] - from[1]) < 1) return null;
  const bow = kind === "route" ? 0 : 0.15;
  const bend: Point = [
    (from[0] + to[0]) / 2 + (to[1] - from[1]) * bow,
    (from[1] + to[1]) / 2 - (to[0] - from[0]) * bow,
  ];
  const degrees = (Math.atan2(to[1] - bend[1], to[0] - bend[0]) * 180) / Math.PI;
  return (
    <g class={`arrow ${kind}`}>
      <path d={`M${points.slice(0, -1).join("L")}Q${bend} ${to}`} />
      <path class="head" d="M-2 0l-13-6 3 6-3 6z" transform={`translate(${to}) rotate(${degrees})`} />
    </g>
  );
}

type Props = { scene: Scene; frame: Frame; plan: Plan; layout: ReturnType<typeof layOut> };

/** Boxes, arrows, counters and names, which keep their size at every zoom. */
export function Overlay({
  scene: { scenario, marks },
  frame: { onScreen, scale },
  plan,
  layout: { sheet, boxes, close },
}: Props) {
  const { at, way } = geometryOf(scenario);
  const spot = (box: string) => onScreen(at(box));
  const ring = (box: string, style: string, radius: number) => (
    <circle key={`${style} ${box}`} class={style} cx={spot(box)[0]} cy={spot(box)[1]} r={radius} />
  );
  const marches = new Map(
    marks.flatMap(({ kind, box, boundFor = [], cameFrom = box }) =>
      [[cameFrom, box], ...boundFor.map((to) => [box, to])].map((ends) => [`${ends}`, { kind, ends }] as const),
    ),
  );
  const along = (route: string[]) =>
    route.slice(1).flatMap((to, index) => way(route[index] ?? to, to).slice(index ? 1 : 0));
  const radius = Math.min(3.5, 1 + 3 * scale);
  return (
    <>
      {plan.reach?.map(({ box }) => ring(box, "within-reach", close ? 9 : 4))}
      {boxes.map(({ id, city, port, terrain }) => {
        const [x, y] = spot(id);
        return (
          <g key={id} data-box={id}>
            {port && <circle class="port" cx={x} cy={y} r={radius + 3} />}
            {city ? (
              <rect class="box city" x={x - radius} y={y - radius} width={2 * radius} height={2 * radius} />
            ) : (
              <circle class={`box ${terrain}`} cx={x} cy={y} r={radius} />
            )}
          </g>
        );
      })}
      {[...marches].map(([key, { kind, ends }]) => (
        <Arrow key={key} kind={kind} points={ends.map(spot)} />
      ))}
      {plan.routes?.map((route) => (
        <Arrow key={`${route}`} kind="route" points={along(route).map(onScreen)} />
      ))}
      {plan.from && ring(plan.from, "chosen", 12)}
      {plan.chosen && plan.chosen !== plan.from && ring(plan.chosen, "chosen", 12)}
      <path
        class="leader-line"
        d={sheet.counters
          .map(({ anchor, x, y, width, height }) => `M${anchor}L${x + width / 2} ${y + height / 2}`)
          .join("")}
      />
      {sheet.labels.map(({ text, style, x, y, width, height }, index) => (
        <text
          key={index}
          class={`label ${style}`}
          x={x + width / 2}
          y={y + height * 0.75}
          style={{ font: fonts[style].css }}
        >
          {text}
        </text>
      ))}
      {sheet.counters.map((counter, index) => (
        <CounterFace key={index} {...counter} />
      ))}
    </>
  );
}
