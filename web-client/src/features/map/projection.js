// Plain JavaScript, because the build also runs it to draw the coasts.
import { geoMercator } from "d3-geo";

/** @type {[[number, number], [number, number]]} */
export const world = [
  [-3141, -2600],
  [3141, 1400],
];

export const projection = geoMercator().scale(1000).translate([0, 0]).clipExtent(world);
