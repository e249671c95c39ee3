import { createRequire } from "node:module";
import { geoPath } from "d3-geo";
import { feature } from "topojson-client";
import { projection } from "../src/features/map/projection.js";

// Mercator swells the Arctic, which would otherwise be most of the path.
const shortestStroke = (y) => (y < -1250 ? 20 : 3);

/** Natural Earth's land as one SVG path, projected and thinned here so that a phone need not load the whole atlas. */
export function coasts() {
  const atlas = createRequire(import.meta.url)("world-atlas/land-50m.json");
  let path = "";
  let ring = [];
  geoPath(projection, {
    moveTo(x, y) {
      ring = [[Math.round(x), Math.round(y)]];
    },
    lineTo(x, y) {
      const [lastX, lastY] = ring.at(-1);
      if (Math.hypot(x - lastX, y - lastY) >= shortestStroke(y)) ring.push([Math.round(x), Math.round(y)]);
    },
    closePath() {
      const strokes = ring.slice(1).flatMap(([x, y], index) => [x - ring[index][0], y - ring[index][1]]);
      if (ring.length > 2) path += `M${ring[0].join(" ")}l${strokes.join(" ").replaceAll(" -", "-")}z`;
    },
  })(feature(atlas, atlas.objects.land));
  return path;
}
