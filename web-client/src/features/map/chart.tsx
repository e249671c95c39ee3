import { pointer } from "d3-selection";
import { useMemo, useRef, useState } from "preact/hooks";
import type { Box, Waypoint } from "../../net/protocol";
import { bleed, onKeys, textScale, useZoom, ZoomButtons, type ZoomLimits, zoomStep } from "../../ui/zoom";
import { frameOf } from "./frame";
import { useGeography } from "./geography";
import { boundsOf, distance, geometryOf, isWithin, type Point, pointOf, waypointAt } from "./geometry";
import { Ground } from "./ground";
import type { Rectangle } from "./label-layout";
import { layOut, type Plan } from "./lay-out";
import { useTypeface } from "./lettering";
import type { Mark } from "./marks";
import { Overlay, ScaleBar, scaleBarSpace } from "./overlay";
import { world } from "./projection";
import type { Scene } from "./scene";

const fingerPx = 26;
const slackPx = 3;
const keyPanPx = 60;
const roomyRoadPx = 150;
const toolsSpace = { x: 0, y: 0, width: 380, height: 54 };
const zoomButtons = { width: 56, height: 116 };

// A close-up map is drawn larger, so that its boxes stand as far apart as any other's.
function limitsFor(usualRoad: number): Omit<ZoomLimits, "marginPx"> {
  const closestFit = Math.min(30, Math.max(6, roomyRoadPx / usualRoad));
  return { extent: world, scales: [0.08, (closestFit * 8) / 3], closestFit };
}

type Props = {
  scene: Scene;
  focus: Box[];
  plan?: Plan;
  projected?: boolean;
  /** Something lies over its top left corner. */
  underTools?: boolean;
  onTap?(box: string | undefined, mark: Mark | undefined, place: Waypoint): void;
};

/** Bounds that are wider if a place lies in their bottom right corner, where a phone's zoom buttons would cover it. */
function clearOfZoomButtons(places: Point[]) {
  const [[left, top], [right, bottom]] = boundsOf(places);
  const [across, down] = [(right - left) / 4, (bottom - top) / 5];
  const cornered = places.some(([x, y]) => x > right - across / 2 && y > bottom - down);
  return boundsOf(cornered ? [...places, [right + across, bottom]] : places);
}

/** The map that pans, zooms and takes taps. */
export function Chart({ scene, focus, plan = {}, projected, underTools, onTap }: Props) {
  const { at, usualRoad } = geometryOf(scene.scenario);
  const { map, home } = scene.scenario;
  // An upright phone gives its width to the lands that are fought over, and leaves the outlying stations to a pan.
  const cropped =
    innerWidth < 600 && focus.length === map.boxes.length && focus.some(({ neighbours }) => neighbours[0]);
  const framed = cropped ? focus.filter(({ id, neighbours }) => id === home || neighbours[0]) : focus;
  const bounds = (cropped ? clearOfZoomButtons : boundsOf)(framed.map(pointOf));
  const slide = useRef<HTMLDivElement>(null);
  const { surface, transform, size, zoomBy, panBy } = useZoom<HTMLDivElement>(bounds, {
    ...limitsFor(usualRoad),
    marginPx: cropped ? 14 : 38,
    slide,
  });
  const magnified = useMemo(() => Math.max(textScale(), projected ? size[0] / 700 : 1), [size, projected]);
  const shrunk = ([x, y]: Point): Point => [x / magnified, y / magnified];
  const frame = useMemo(
    () => frameOf(shrunk(size), transform.k / magnified, shrunk([transform.x, transform.y]), bleed),
    [size, transform, magnified],
  );
  const measured = size[0] > 0;
  // What lies beyond the edges is fetched only for one who begins to move the map.
  const [roaming, setRoaming] = useState(false);
  const wanted = roaming ? frame : frameOf(frame.size, frame.scale, frame.origin);
  const geography = useGeography(measured ? wanted : undefined);
  useTypeface();
  const ground = useMemo(
    () => measured && <Ground {...{ scene, frame, geography }} />,
    [scene.scenario, scene.politics, `${scene.railways.map(({ from, to }) => from + to)}`, frame, geography],
  );
  const drawing = { scene, frame, geography, plan };
  const layout = layOut(drawing, [
    { x: frame.size[0] - zoomButtons.width, y: frame.size[1] - zoomButtons.height, ...zoomButtons },
    scaleBarSpace(frame.size),
    ...(underTools ? [toolsSpace] : []),
  ]);

  const tapped = (event: MouseEvent) => {
    const place = pointer(event, surface.current);
    const tap = shrunk(place);
    const within = ({ x, y, width, height }: Rectangle) =>
      isWithin(tap, [
        [x - slackPx, y - slackPx],
        [x + width + slackPx, y + height + slackPx],
      ]);
    const [nearest] = scene.scenario.map.boxes
      .map(({ id }) => ({ id, away: distance(frame.onScreen(at(id)), tap) }))
      .sort((a, b) => a.away - b.away);
    const nearerThan = (px: number) => (nearest && nearest.away < px ? nearest.id : undefined);
    const waypoint = waypointAt(frame.onMap(tap));
    const counter = layout.close && nearerThan(4) ? undefined : layout.sheet.counters.find(within);
    if (counter?.piled) return zoomBy(2.5, place);
    if (counter) return onTap?.(counter.box, counter, waypoint);
    const named = layout.sheet.labels.find(within)?.box;
    onTap?.(
      nearerThan(8) ?? named ?? nearerThan(Math.max(fingerPx, 0.7 * usualRoad * frame.scale)),
      undefined,
      waypoint,
    );
  };
  const pressed = onKeys({
    ArrowLeft: () => panBy(keyPanPx, 0),
    ArrowRight: () => panBy(-keyPanPx, 0),
    ArrowUp: () => panBy(0, keyPanPx),
    ArrowDown: () => panBy(0, -keyPanPx),
    "+": () => zoomBy(zoomStep),
    "-": () => zoomBy(1 / zoomStep),
  });

  const layer = { viewBox: frame.viewBox, preserveAspectRatio: "none" };
  return (
    <div class="chart">
      <div
        ref={surface}
        class="atlas"
        role="img"
        aria-label="Campaign map"
        // biome-ignore lint/a11y/noNoninteractiveTabindex: the arrow keys pan it
        tabIndex={0}
        onClick={tapped}
        onKeyDown={pressed}
        onPointerMove={({ buttons }) => buttons > 0 && setRoaming(true)}
        onWheel={() => setRoaming(true)}
      >
        <div ref={slide} class="slide" style={{ "--bleed": bleed }}>
          <svg {...layer} aria-hidden="true">
            {ground}
          </svg>
          <svg {...layer} aria-hidden="true">
            {measured && <Overlay {...drawing} layout={layout} />}
            {measured && <ScaleBar frame={frame} />}
          </svg>
        </div>
      </div>
      <ZoomButtons zoomBy={zoomBy} />
    </div>
  );
}
