import { groupBy } from "../../ui/lists";
import type { Point } from "./geometry";
import type { Mark } from "./marks";

export type Rectangle = { x: number; y: number; width: number; height: number };
export type Counter = Mark & Rectangle & { anchor: Point; piled?: boolean };
export type Label = Rectangle & { text: string; style: keyof typeof fonts; box?: string };

type Placing = { box?: string; rows?: number; urgent?: boolean };

export const counterHeight = 20;

const serif = 'Charter, "Iowan Old Style", "Sitka Text", Cambria, Georgia, "Noto Serif", serif';

/** Set on each text as well as used to measure it, so that the two cannot differ. */
export const fonts = {
  town: { size: 12, css: `12px ${serif}` },
  capital: { size: 13, css: `bold 13px ${serif}` },
  area: { size: 14, css: `bold italic 14px ${serif}` },
  lane: { size: 11, css: `italic 11px ${serif}` },
  counter: { size: 12, css: "bold 12px system-ui, sans-serif" },
};

const widths = new Map<string, number>();
let measuringContext: CanvasRenderingContext2D | null | undefined;

export function widthOf(text: string, style: keyof typeof fonts) {
  const key = `${style} ${text}`;
  if (!widths.has(key)) {
    measuringContext ??= document.createElement("canvas").getContext("2d");
    if (measuringContext) measuringContext.font = fonts[style].css;
    widths.set(key, measuringContext?.measureText(text).width ?? text.length * fonts[style].size * 0.65);
  }
  return widths.get(key) ?? 0;
}

export const counterWidth = (text: string) => Math.max(counterHeight, Math.ceil(widthOf(text, "counter")) + 10);

const overlap = (a: Rectangle, b: Rectangle) =>
  a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;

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

  /** Only an urgent name that has nowhere else to go may cover it. */
  spare(space: Rectangle) {
    this.#spared.push(space);
  }

  #claim(corners: Point[], width: number, height: number, spared = this.#spared) {
    const spot = corners
      .map(([x, y]) => ({ x, y, width, height }))
      .find(
        (each) =>
          this.shows([each.x, each.y]) &&
          this.shows([each.x + width, each.y + height]) &&
          !this.#taken.some((other) => overlap(each, other)) &&
          !spared.some((other) => overlap(each, other)),
      );
    if (spot) this.reserve(spot);
    return spot;
  }

  /** A row of counters as near to `anchor` as there is room. */
  stack(marks: (Mark & { piled?: boolean })[], anchor: Point) {
    const [x, y] = anchor;
    const width = marks.reduce((sum, { text }) => sum + counterWidth(text) + 1, 0);
    const step = counterHeight + 2;
    const corners = [0, 1, 2, 3, 4, 5].flatMap((ring): Point[] => {
      const above = y - 7 - counterHeight - ring * step;
      const below = y + 7 + ring * step;
      const [left, right] = [x - width - 7 - ring * 12, x + 7 + ring * 12];
      const centre = Math.max(1, Math.min(x - width / 2, this.size[0] - width - 1));
      const level = y - counterHeight / 2;
      return [
        [centre, above],
        [right, level],
        [left, level],
        [centre, below],
        [right, above],
        [left, above],
        [right, below],
        [left, below],
      ];
    });
    const row = this.#claim(corners, width, counterHeight);
    if (!row) return;
    let offset = row.x;
    for (const mark of marks) {
      this.counters.push({
        ...mark,
        anchor,
        x: offset,
        y: row.y,
        width: counterWidth(mark.text),
        height: counterHeight,
      });
      offset += counterWidth(mark.text) + 1;
    }
  }

  /** A name beside a point, or an area's within so many `rows` of it. With no room it is left out until the map is zoomed in. */
  label(text: string, style: Label["style"], [x, y]: Point, { box, rows = 0, urgent }: Placing = {}) {
    const width = widthOf(text, style) + 4;
    const height = Math.ceil(fonts[style].size * 1.4);
    const middle = Math.max(1, Math.min(x - width / 2, this.size[0] - width - 1));
    const [left, right, above, below] = [x - width - 7, x + 7, y - height - 4, y + 4];
    const beside: Point[] = [
      [x - width / 2, below + 2],
      [right, y - height / 2],
      [left, y - height / 2],
      [x - width / 2, above - 2],
      ...[y - 3, above + 7, below, above].flatMap((top): Point[] => [
        [right - 2, top],
        [left + 2, top],
      ]),
    ];
    const upon = [0, 1, -1, 2, -2, 3, -3, 4, -4]
      .slice(0, 2 * rows + 1)
      .flatMap((row) =>
        [0, -0.7, 0.7].slice(0, rows).map((aside): Point => [middle + aside * width, y - height / 2 + row * height]),
      );
    const spot =
      this.#claim(style === "area" ? upon : beside, width, height) ??
      (urgent && this.#claim(beside, width, height, []));
    if (spot) this.labels.push({ ...spot, text, style, box });
  }
}

const pilePx = 30;

/** From afar, the Imperial units near one another make one counter, and what is only history is left off. */
export function stacksOf(marks: Mark[], anchorOf: (mark: Mark) => Point, close: boolean) {
  const stacks = groupBy(marks, (mark) => `${mark.box} ${mark.sailingTo}`).map(([, stack]) => stack);
  if (close) return stacks;
  const piles: (Mark & { piled?: boolean })[] = [];
  for (const mark of marks.filter(({ kind }) => kind === "imperial")) {
    const [x, y] = anchorOf(mark);
    const pile = piles.find((each) => Math.hypot(anchorOf(each)[0] - x, anchorOf(each)[1] - y) < pilePx);
    const units = (pile?.units ?? 0) + (mark.units ?? 0);
    if (pile) Object.assign(pile, { units, text: `${units}`, piled: pile.piled || pile.box !== mark.box });
    else piles.push({ ...mark, colour: 0, text: `${units}` });
  }
  const alone = marks.filter(({ kind }) => ["own", "fleet", "native"].includes(kind));
  return [...alone, ...piles].map((mark) => [mark]);
}
