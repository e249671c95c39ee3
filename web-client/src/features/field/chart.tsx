import { pointer } from "d3-selection";
import { useState } from "preact/hooks";
import type { FieldFrame, FieldLayout, FieldMarker, FieldPatch, FieldScope, Party } from "../../net/protocol";
import { type Bounds, onKeys, textScale, useZoom, ZoomButtons, zoomStep } from "../../ui/zoom";
import { Body, Fallen } from "./body";
import { squareOf, wholeOf } from "./grid";
import { Ground } from "./ground";
import { Margins } from "./margins";
import { Arrow, Fighting, Reach } from "./marks";
import { along, clamp, drawnApart, gapTo, inch, type Point, rectangleOf, within } from "./plane";
import { isOn, layTallies, TallyMark } from "./tallies";
import { lossesIn, type Scene, tracksOf } from "./turns";
import { partyOf } from "./words";

export type Course = { body: number; path: Point[]; end?: FieldMarker; look: string };

export type ChartProps = {
  label: string;
  layout: FieldLayout;
  frame: Scene;
  /** The turns that led to it, which leave their fallen on the ground. */
  past?: FieldFrame[];
  /** The paper is turned so that this side is at the foot. */
  ours?: Party;
  /** The places that must be in view. With none, the whole field is. */
  focus: Point[];
  /** A playback slides the bodies from turn to turn. A picture shows their tracks, and cannot be moved. */
  manner?: "playback" | "picture";
  zones?: Partial<Record<Party, FieldPatch>>;
  lastSeen?: FieldMarker[];
  courses?: Course[];
  chosen?: number;
  scopes?: FieldScope[];
  onTap?(place: Point, body?: number): void;
};

const fingerPx = 14;
const bodyPx = 9;
const keyStep = 2 * inch;
const border = 7;
const leastView = 40 * inch;

/** Its edges move in steps, so that the view does not creep with every turn. */
function spanOf(places: number[], length: number): [number, number] {
  if (places.length === 0) return [-border, length + border];
  const [least, most] = [Math.min(...places), Math.max(...places)];
  const room = Math.max(9 * inch, (leastView - most + least) / 2);
  const step = 4 * inch;
  const [from, to] = [Math.floor((least - room) / step) * step, Math.ceil((most + room) / step) * step];
  return [Math.max(-border, from), Math.min(length + border, to)];
}

/** The one drawing of a field, for orders, playbacks, replays and the Gazette. */
export function Chart(props: ChartProps) {
  const {
    label,
    layout,
    frame,
    past = [],
    ours,
    manner,
    zones = {},
    lastSeen = [],
    courses = [],
    chosen,
    onTap,
  } = props;
  const { width, depth } = layout;
  const turn = ours === "native" ? 180 : 0;
  const turned = ({ x, y }: Point) => (turn ? { x: width - x, y: depth - y } : { x, y });
  const focus = props.focus.map(turned);
  const [left, right] = spanOf(
    focus.map(({ x }) => x),
    width,
  );
  const [top, bottom] = spanOf(
    focus.map(({ y }) => y),
    depth,
  );
  const extent: Bounds = [
    [-border, -border],
    [width + border, depth + border],
  ];
  const {
    surface: svg,
    transform,
    size,
    zoomBy,
    panBy,
  } = useZoom<SVGSVGElement>(
    [
      [left, top],
      [right, bottom],
    ],
    {
      ...{ extent, scales: [0.3, 12], closestFit: 4.5, marginPx: 0, fixed: manner === "picture" },
    },
  );
  const px = (textScale() * clamp(size[0] / 640, 1, 1.2)) / transform.k;
  const onScreen = (point: Point) => ({ x: transform.applyX(turned(point).x), y: transform.applyY(turned(point).y) });
  const inView = (point: Point) => {
    const { x, y } = onScreen(point);
    const [toRight, toFoot] = [size[0] - x, size[1] - y];
    const underScale = x < 150 && toFoot < 40;
    const underZoom = toRight < 65 && toFoot < 95;
    return Math.min(x, y, toRight) > 20 && toFoot > 10 && !underScale && !underZoom;
  };

  const standing = drawnApart(
    frame.markers.filter(({ posture }) => !["gone", "captured", "aboard"].includes(posture)),
    (one, other) => partyOf(one) === partyOf(other),
    bodyPx * px,
  );
  const aboard = frame.markers.filter(({ posture }) => posture === "aboard");
  const tallies = layTallies([...standing, ...aboard, ...lastSeen], px, inView);
  const losses = lossesIn(frame);
  const lookOf = (marker: FieldMarker) =>
    lastSeen.includes(marker) ? "last-seen" : marker.id === chosen ? "picked" : "";

  const bodyAt = (place: Point) => {
    const [nearest] = standing
      .filter((each) => gapTo(each, place) < fingerPx * px)
      .sort((a, b) => gapTo(a, place) - gapTo(b, place));
    return (tallies.find((each) => !lastSeen.includes(each.marker) && isOn(each, place, px))?.marker ?? nearest)?.id;
  };
  const tap = (place: Point) => onTap?.(within(wholeOf(layout), place), bodyAt(place));
  const [cursor, setCursor] = useState<Point>();
  const tapped = (event: MouseEvent) => {
    const [x, y] = transform.invert(pointer(event, svg.current));
    setCursor(undefined);
    tap(turned({ x, y }));
  };
  const step = (bearing: number) => () => {
    const start = standing.find(({ id }) => (chosen ? id === chosen : partyOf(id) === ours))?.at;
    const next = within(wholeOf(layout), along(cursor ?? start ?? wholeOf(layout).centre, bearing + turn, keyStep));
    const { x, y } = along({ x: 0, y: 0 }, bearing, -keyStep * transform.k);
    if (!onTap || !inView(next)) panBy(x, y);
    if (onTap) setCursor(next);
  };
  const pressed = onKeys({
    ...{ ArrowUp: step(0), ArrowRight: step(90), ArrowDown: step(180), ArrowLeft: step(270) },
    ...{ "+": () => zoomBy(zoomStep), "-": () => zoomBy(1 / zoomStep), Enter: () => cursor && tap(cursor) },
  });

  const paper = `translate(${transform.x}px, ${transform.y}px) scale(${transform.k})`;
  const handlers = manner === "picture" ? {} : { tabindex: 0, onClick: tapped, onKeyDown: pressed };
  return (
    <div class={`chart field-chart ${manner ?? ""} ${frame.dark ? "night" : ""}`}>
      <svg ref={svg} role="img" aria-label={label} {...handlers} onBlur={() => setCursor(undefined)}>
        {size[0] > 0 && (
          <g class="paper" style={{ transform: paper }}>
            <Ground layout={layout} turned={turned} />
            <g transform={`rotate(${turn} ${width / 2} ${depth / 2})`}>
              <rect class="darkness" {...rectangleOf(wholeOf(layout))} />
              {Object.entries(zones).map(([party, zone]) => (
                <rect key={party} class={`zone ${party}`} {...rectangleOf(zone)} />
              ))}
              {past.flatMap((each) =>
                each.markers.map((marker) => {
                  const lost = lossesIn(each).get(marker.id);
                  return lost ? (
                    <Fallen key={`${each.turn} ${marker.id}`} {...{ marker, lost }} turn={each.turn} />
                  ) : null;
                }),
              )}
              {props.scopes?.map((scope) => {
                const marker = standing.find(({ id }) => id === scope.body);
                return marker && <Reach key={scope.body} {...{ marker, scope }} />;
              })}
              {[...(manner === "picture" ? tracksOf(past) : []), ...courses].map(({ body, path, end, look }) => (
                <g key={`${body} ${look}`}>
                  {end && <Body marker={end} px={px} look="intended" />}
                  <Arrow path={path} px={px} look={`${partyOf(body)} ${look}`} />
                </g>
              ))}
              {[...lastSeen, ...standing].map((marker) => (
                <Body key={marker.id} marker={marker} px={px} look={lookOf(marker)} />
              ))}
              <Fighting key={frame.turn} facts={frame.facts} markers={[...standing, ...frame.markers]} px={px} />
              {tallies.map((tally) => (
                <TallyMark
                  key={tally.marker.id}
                  {...{ tally, px, turn }}
                  look={lookOf(tally.marker)}
                  lost={manner === "picture" ? 0 : losses.get(tally.marker.id)}
                />
              ))}
              {cursor && (
                <path
                  class="cursor"
                  transform={`translate(${cursor.x} ${cursor.y}) scale(${px})`}
                  d="M-14 0h10m8 0h10M0-14v10m0 8v10"
                />
              )}
            </g>
          </g>
        )}
        {size[0] > 0 && <Margins {...{ layout, size, turn, onScreen }} />}
      </svg>
      {manner !== "picture" && <ZoomButtons zoomBy={zoomBy} />}
      <p class="visually-hidden" aria-live="polite">
        {cursor && squareOf(layout, cursor)}
      </p>
    </div>
  );
}
