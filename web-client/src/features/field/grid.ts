// The lettered squares, by which a place is named in words.
import type { FieldLayout, FieldPatch } from "../../net/protocol";
import { times } from "./engraving";
import { clamp, inch, type Point, within } from "./plane";

export const squareSide = 12 * inch;

export const wholeOf = ({ width, depth }: FieldLayout): FieldPatch => ({
  centre: { x: width / 2, y: depth / 2 },
  half_width: width / 2,
  half_depth: depth / 2,
});

export const columnName = (column: number) => String.fromCharCode(65 + column);

const count = (length: number) => Math.ceil(length / squareSide);

export const columnsOf = ({ width }: FieldLayout) => times(count(width));
export const rowsOf = ({ depth }: FieldLayout) => times(count(depth));

export function squareOf({ width, depth }: FieldLayout, { x, y }: Point) {
  const index = (at: number, length: number) => clamp(Math.floor(at / squareSide), 0, count(length) - 1);
  return `${columnName(index(x, width))}${index(y, depth) + 1}`;
}

export const middlesOf = (layout: FieldLayout) =>
  rowsOf(layout).flatMap((row) =>
    columnsOf(layout).map((column) =>
      within(wholeOf(layout), { x: (column + 0.5) * squareSide, y: (row + 0.5) * squareSide }),
    ),
  );
