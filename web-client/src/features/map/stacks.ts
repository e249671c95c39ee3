import { groupBy } from "../../ui/lists";
import { distance, type Point } from "./geometry";
import type { LabelLayout, Stack } from "./label-layout";
import type { Mark } from "./marks";

const thickest = 2;
const pilePx = 24;
const precedence: Mark["kind"][] = ["own", "battle", "imperial", "native", "fleet", "sighting", "empty"];

/** Counters of one kind, one on another. The top one gives the sum of them all. */
function stacked([top, ...rest]: Stack[]): Stack[] {
  if (!top) return [];
  const count = rest.reduce((sum, each) => sum + (each.count ?? 0), top.count ?? 0);
  const layers = [top, ...rest].flatMap(({ kind, colour, count: units = 1 }) =>
    Array<number | undefined>(kind === "imperial" ? Math.min(units, rest.length > 0 ? 1 : thickest + 1) : 1).fill(
      colour,
    ),
  );
  const text = count > 0 && (rest.length > 0 || top.small) ? `${count}` : top.text;
  const piled = rest.some(({ box }) => box !== top.box);
  return [{ ...top, count, text, piled, under: layers.slice(1, 1 + (top.small ? 1 : thickest)) }];
}

const byKind = (marks: Stack[]) => groupBy(marks, ({ kind }) => kind).flatMap(([, some]) => stacked(some));

/** From afar, those of a kind that are near one another make one pile, and what is only history is left off. */
function pilesOf(marks: Mark[], anchorOf: (mark: Mark) => Point) {
  const piles: Mark[][] = [];
  for (const mark of marks.filter(({ kind }) => kind !== "sighting" && kind !== "empty")) {
    const pile = piles.find(([first]) => first && distance(anchorOf(first), anchorOf(mark)) < pilePx);
    if (pile) pile.push(mark);
    else piles.push([mark]);
  }
  return piles;
}

type Manner = { close: boolean; spread(box: string): boolean; gapAt(box: string): number };

/** Stands each town's counters on it: spread out if there is room, else in a stack for each side, else smaller. */
export function standCounters(sheet: LabelLayout, all: Mark[], anchorOf: (mark: Mark) => Point, manner: Manner) {
  const marks = precedence.flatMap((kind) => all.filter((mark) => mark.kind === kind && sheet.shows(anchorOf(mark))));
  const groups = manner.close
    ? groupBy(marks, ({ box, sailingTo }) => `${box} ${sailingTo}`).map(([, here]) => here)
    : pilesOf(marks, anchorOf);
  for (const here of groups) {
    const [first] = here;
    if (!first) continue;
    const stand = (stacks: Stack[], urgent = false) =>
      sheet.stand(stacks, anchorOf(first), manner.gapAt(first.box), urgent);
    const small = byKind(here.map((mark) => ({ ...mark, small: true })));
    const spread = () => manner.spread(first.box) && stand(here.flatMap((mark) => stacked([mark])));
    if (manner.close && (spread() || stand(byKind(here)))) continue;
    if (
      stand(small, true) ||
      stand(
        small.slice(0, 1).map((top) => ({ ...top, piled: true })),
        true,
      )
    )
      continue;
    // With no room at all they are under the nearest stack, a tap on which zooms in.
    const away = ({ anchor }: { anchor: Point }) => distance(anchor, anchorOf(first));
    const [nearest] = [...sheet.counters].sort((a, b) => away(a) - away(b));
    if (nearest) nearest.piled = true;
  }
}
