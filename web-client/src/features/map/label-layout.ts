import { type Face, layerPx, sizeOf } from "./counters";
import type { Point } from "./geometry";
import { heightOf, type Style, widthOf } from "./lettering";
import type { Mark } from "./marks";

export type Rectangle = { x: number; y: number; width: number; height: number };
/** `piled` if it stands for what is in several boxes. */
export type Stack = Mark & Face & { piled?: boolean };
export type Counter = Stack & Rectangle & { anchor: Point };
export type Label = Rectangle & { text: string; style: Style; box?: string };
export type Words = [text: string, style: Style];

const overlap = (a: Rectangle, b: Rectangle) =>
  a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;

/** The corners at which a thing touches a point, `gap` away: over it first, then beside it, under it and askew. */
function touching([x, y]: Point, width: number, height: number, gap: number): Point[] {
  const [left, centre, right] = [x - width - gap, x - width / 2, x + gap];
  const [above, level, below] = [y - height - gap, y - height / 2, y + gap];
  const askew = [above + 2, below - 2, y - 3, y - height + 3].flatMap((top): Point[] => [
    [right - 2, top],
    [left + 2, top],
  ]);
  const shifted = [above, below].flatMap((top): Point[] => [
    [x - 6, top],
    [x - width + 6, top],
  ]);
  return [[centre, above], [right, level], [left, level], [centre, below], ...shifted, ...askew];
}

/** A sheet on which nothing is put over anything else. What is put first has the first choice of place. */
export class LabelLayout {
  counters: Counter[] = [];
  labels: Label[] = [];
  #taken: Rectangle[] = [];
  #spared: Rectangle[] = [];

  constructor(readonly size: Point) {}

  shows([x, y]: Point) {
    return x > 0 && y > 0 && x < this.size[0] && y < this.size[1];
  }

  reserve(space: Rectangle) {
    this.#taken.push(space);
  }

  /** Only what is urgent, and has nowhere else to go, may cover it. */
  spare(space: Rectangle) {
    this.#spared.push(space);
  }

  #claim(corners: Point[], width: number, height: number, urgent = false) {
    const free = corners
      .map(([x, y]) => ({ x, y, width, height }))
      .filter((each) => this.shows([each.x, each.y]) && this.shows([each.x + width, each.y + height]));
    const clearOf = (others: Rectangle[], each: Rectangle) => !others.some((other) => overlap(each, other));
    const spot =
      free.find((each) => clearOf(this.#taken, each) && clearOf(this.#spared, each)) ??
      (urgent ? free.find((each) => clearOf(this.#taken, each)) : undefined);
    if (spot) this.reserve(spot);
    return spot;
  }

  /** Stands a row of stacks on `anchor`, if there is room. They are never put anywhere else. */
  stand(stacks: Stack[], anchor: Point, gap: number, urgent: boolean) {
    const sized = stacks.map((stack) => {
      const [width = 0, height = 0] = sizeOf(stack).map((side) => side + layerPx * (stack.under?.length ?? 0));
      return { ...stack, width, height, anchor };
    });
    const width = sized.reduce((sum, each) => sum + each.width + 2, 0);
    const height = Math.max(...sized.map((each) => each.height)) + 1;
    const row = this.#claim(touching(anchor, width, height, gap), width, height, urgent);
    if (!row) return false;
    let x = row.x + 1;
    for (const each of sized) {
      this.counters.push({ ...each, x, y: row.y + height - 1 - each.height });
      x += each.width + 2;
    }
    return true;
  }

  /** A name beside a point. With no room it is left out until the map is zoomed in. */
  beside(
    [text, style]: Words,
    point: Point,
    { box, gap = 6, urgent }: { box?: string; gap?: number; urgent?: boolean },
  ) {
    const [width, height] = [widthOf(text, style) + 4, heightOf(style)];
    const corners = touching(point, width, height, gap);
    // Counters stand over a town, so its name goes under it if it can.
    const spot = this.#claim([...corners.slice(3, 4), ...corners.slice(1, 3), ...corners], width, height, urgent);
    if (spot) this.labels.push({ ...spot, text, style, box });
  }

  /** Lines of words, centred on the first of `places` that has room and that `suits` their width. */
  upon(lines: Words[], places: Point[], suits: (place: Point, width: number) => boolean = () => true) {
    const width = Math.max(...lines.map((words) => widthOf(...words))) + 4;
    const height = lines.reduce((sum, [, style]) => sum + heightOf(style), 0);
    const corners = places
      .filter((place) => suits(place, width))
      .map(([x, y]): Point => [x - width / 2, y - height / 2]);
    const spot = this.#claim(corners, width, height);
    if (!spot) return false;
    let { y } = spot;
    for (const [text, style] of lines) {
      this.labels.push({ ...spot, y, height: heightOf(style), text, style });
      y += heightOf(style);
    }
    return true;
  }
}
