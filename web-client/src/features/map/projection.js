// Plain JavaScript, because the build also runs it to draw the coasts.

/** @typedef {[number, number]} Pair */

export const earthRadius = 1000;
const degree = Math.PI / 180;

/** @type {[Pair, Pair]} */
export const world = [
  [-3141, -2600],
  [3141, 1400],
];

/** Mercator's projection of a longitude and a latitude. @type {(place: Pair) => Pair} */
export const project = ([longitude, latitude]) => [
  earthRadius * longitude * degree,
  -earthRadius * Math.asinh(Math.tan(latitude * degree)),
];

/** @type {(point: Pair) => Pair} */
export const unproject = ([x, y]) => [x / earthRadius / degree, Math.atan(Math.sinh(-y / earthRadius)) / degree];

export const squareSide = 400;

/** The column and row of each square of the world that these bounds touch. @type {(bounds: [Pair, Pair]) => Pair[]} */
export function squaresOver([from, to]) {
  const span = (/** @type {0 | 1} */ axis) => {
    const first = Math.floor(Math.max(from[axis], world[0][axis]) / squareSide);
    const last = Math.floor(Math.min(to[axis], world[1][axis]) / squareSide);
    return Array.from({ length: last - first + 1 }, (_, step) => first + step);
  };
  return span(0).flatMap((column) => span(1).map((row) => /** @type {Pair} */ ([column, row])));
}
