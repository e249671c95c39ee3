import type { LobbyOutline } from "../../net/protocol";
import { frameAround, penned, straight } from "./frame";
import { useGeography } from "./geography";
import { boundsOf, pointOf } from "./geometry";

/** A scenario's boxes and roads, for its card. */
export function Thumbnail({ boxes, roads }: LobbyOutline) {
  const points = boxes.map(pointOf);
  const frame = frameAround(boundsOf(points), [160, 130], 3, 11);
  const geography = useGeography(frame);
  const coast = penned(geography?.land ?? [], frame, { closed: true });
  const lines = points.flatMap((from, at) => roads[at]?.map((to) => [from, points[to] ?? from]) ?? []);
  const dots = points.map((point) => [point, point]);
  return (
    <svg class="atlas" viewBox={frame.viewBox} aria-hidden="true">
      <rect class="sea" width="100%" height="100%" />
      <path class="shore" d={coast} />
      <path class="land" d={coast} />
      <path class="stream" d={penned(geography?.rivers ?? [], frame)} stroke-width="0.5" />
      <path class="road" d={straight(lines, frame)} />
      <path class="dots" d={straight(dots, frame)} />
    </svg>
  );
}
