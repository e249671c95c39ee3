import { pointer } from "d3-selection";
import { useMemo } from "preact/hooks";
import { useGame } from "../../game/game";
import type { Box, Waypoint } from "../../net/protocol";
import { onKeys, textScale, useZoom, ZoomButtons, type ZoomLimits, zoomStep } from "../../ui/zoom";
import { BaseMap } from "./base-map";
import { boundsOf, geometryOf, type Point, pointOf, waypointAt } from "./geometry";
import type { Mark } from "./marks";
import { boxesFromScale, type Frame, layOut, Overlay, type Plan } from "./overlay";
import { world } from "./projection";
import { type Scene, sceneOf } from "./scene";

const fingerPx = 26;
const slackPx = 3;
const keyPanPx = 60;
const roomyRoadPx = 120;

// A close-up map is drawn larger, so that its boxes stand as far apart as any other's.
function limitsFor(usualRoad: number): ZoomLimits {
  const closestFit = Math.min(24, Math.max(6, roomyRoadPx / usualRoad));
  return { extent: world, scales: [0.08, (closestFit * 8) / 3], closestFit, marginPx: 36 };
}

type Props = {
  focus: Box[];
  plan?: Plan;
  projected?: boolean;
  onTap?(box: string | undefined, mark: Mark | undefined, place: Waypoint): void;
};

export function MapSvg(props: Props) {
  const game = useGame();
  return <Chart scene={useMemo(() => sceneOf(game), [game])} {...props} />;
}

export function Chart({ scene, focus, plan = {}, projected, onTap }: Props & { scene: Scene }) {
  const geometry = geometryOf(scene.scenario);
  const { svg, transform, size, zoomBy, panBy } = useZoom(boundsOf(focus.map(pointOf)), limitsFor(geometry.usualRoad));
  const magnified = useMemo(() => Math.max(textScale(), projected ? size[0] / 650 : 1), [size, projected]);
  const shrunk = ([x, y]: Point): Point => [x / magnified, y / magnified];
  const frame: Frame = {
    size: shrunk(size),
    scale: transform.k / magnified,
    onScreen: (point) => shrunk(transform.apply(point)),
  };
  const layout = layOut(scene, frame, plan);

  const tapped = (event: MouseEvent) => {
    const place = pointer(event, svg.current);
    const [x, y] = shrunk(place);
    const within = (each: { x: number; y: number; width: number; height: number }) =>
      x > each.x - slackPx &&
      x < each.x + each.width + slackPx &&
      y > each.y - slackPx &&
      y < each.y + each.height + slackPx;
    const distance = ({ id }: Box) => {
      const [boxX, boxY] = frame.onScreen(geometry.at(id));
      return Math.hypot(boxX - x, boxY - y);
    };
    const [nearest] = [...scene.scenario.map.boxes].sort((a, b) => distance(a) - distance(b));
    const counter = layout.sheet.counters.find(within);
    if (counter?.piled) return zoomBy(3, place);
    const waypoint = waypointAt(transform.invert(place));
    if (counter) return onTap?.(counter.box, counter, waypoint);
    const named = layout.sheet.labels.find(within)?.box;
    const isNear = nearest && distance(nearest) < Math.max(fingerPx, geometry.boxRadius * frame.scale);
    onTap?.(
      nearest && distance(nearest) < 8 ? nearest.id : (named ?? (isNear ? nearest.id : undefined)),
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

  return (
    <div class="chart">
      <svg ref={svg} role="img" aria-label="Campaign map" tabindex={0} onClick={tapped} onKeyDown={pressed}>
        <g class={frame.scale < boxesFromScale ? "ground distant" : "ground"} transform={transform.toString()}>
          <BaseMap scene={scene} scale={frame.scale} />
        </g>
        <g transform={`scale(${magnified})`}>
          <Overlay {...{ scene, frame, plan, layout }} />
        </g>
      </svg>
      <ZoomButtons zoomBy={zoomBy} />
    </div>
  );
}
