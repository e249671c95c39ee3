import type { ZoomTransform } from "d3-zoom";
import { useGame } from "../campaign/game";
import { groupBy } from "../ui/lists";
import { geometryOf, type Point } from "./geometry";
import type { Mark } from "./marks";

type Rectangle = { x: number; y: number; width: number; height: number };

const overlap = (a: Rectangle, b: Rectangle) =>
  a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;

const letterPx = 7;
const counterPx = 18;
const townsFromScale = 0.38;

export function Counter({ kind, text, x, y }: Pick<Mark, "kind" | "text"> & { x: number; y: number }) {
  const width = counterWidth(text);
  return (
    <g class={`counter ${kind}`} transform={`translate(${x} ${y})`}>
      <rect width={width} height={counterPx} rx={["imperial", "fleet", "fort"].includes(kind) ? 1 : counterPx / 2} />
      <text x={width / 2} y={13}>
        {text}
      </text>
    </g>
  );
}

const counterWidth = (text: string) => Math.max(counterPx, text.length * letterPx + 10);

/** Imperial counters that would cover each other become one, with their units added up. */
function pileUp(counters: (Mark & Rectangle)[]) {
  const piles: typeof counters = [];
  for (const counter of counters) {
    const pile = piles.find(
      (each) => each.kind === "imperial" && counter.kind === "imperial" && overlap(each, counter),
    );
    if (pile) pile.text = `${Number(pile.text) + Number(counter.text)}`;
    else piles.push({ ...counter });
  }
  return piles;
}

type Props = { marks: Mark[]; transform: ZoomTransform; size: Point; chosen?: string };

/** Boxes, counters and names, which keep their size at every zoom. A name that would cover another is left out. */
export function Pins({ marks, transform, size: [width, height], chosen }: Props) {
  const { scenario, names, view } = useGame();
  const { at } = geometryOf(scenario);
  const onScreen = (box: string) => transform.apply(at(box));
  const close = transform.k >= townsFromScale;

  const placed = groupBy(marks, (mark) => `${mark.box} ${mark.sailingTo}`).flatMap(([, stack]) => {
    let offset = -stack.reduce((sum, mark) => sum + counterWidth(mark.text) + 1, 0) / 2;
    return stack.map((mark) => {
      const [fromX, fromY] = onScreen(mark.box);
      const [toX, toY] = onScreen(mark.sailingTo ?? mark.box);
      const spot = {
        x: (fromX + toX) / 2 + offset,
        y: (fromY + toY) / 2 - counterPx - 5,
        width: counterWidth(mark.text),
        height: counterPx,
      };
      offset += spot.width + 1;
      return { ...mark, ...spot };
    });
  });
  const counters = pileUp(placed);

  const capitals = scenario.areas.map((area) => area.capital);
  const boxes = scenario.map.boxes
    .map((box) => ({ box, point: onScreen(box.id), rank: capitals.includes(box.id) ? 2 : Number(box.city) }))
    .filter(({ point: [x, y] }) => x > 0 && y > 0 && x < width && y < height)
    .sort((a, b) => b.rank - a.rank);

  const dots = boxes
    .filter(({ rank }) => close && rank > 0)
    .map(({ point: [x, y] }) => ({ x: x - 4, y: y - 4, width: 8, height: 8 }));
  const taken: Rectangle[] = [...counters, ...dots];
  const label = (text: string, [x, y]: Point, style: string) => {
    const length = text.length * letterPx;
    const spots: Point[] = [
      [x - length / 2, y + 5],
      [x + 7, y - 5],
      [x - length - 7, y - 5],
      [x - length / 2, y - 19],
    ];
    const spot = spots
      .map(([left, top]) => ({ x: left, y: top, width: length, height: 14 }))
      .find((each) => each.x >= 0 && each.x + length <= width && !taken.some((other) => overlap(each, other)));
    if (!spot) return null;
    taken.push(spot);
    return (
      <text key={`${style} ${text} ${x}`} class={`label ${style}`} x={spot.x + length / 2} y={spot.y + 11}>
        {text}
      </text>
    );
  };
  const areaLabels = () =>
    scenario.areas.map(({ id, name, capital }) =>
      label(
        view.politics.some(({ area, rising }) => area === id && rising) ? `${name} in arms` : name,
        onScreen(capital),
        "area",
      ),
    );
  const towns = boxes.filter(({ box }) => close || box.number === undefined);

  return (
    <>
      {boxes.map(({ box, point: [x, y], rank }) => {
        const radius = Math.min(3.5, 1 + 3 * transform.k) * (1 + rank / 4);
        return box.city ? (
          <rect key={box.id} class="box city" x={x - radius} y={y - radius} width={2 * radius} height={2 * radius} />
        ) : (
          <circle key={box.id} class={`box ${box.terrain}`} cx={x} cy={y} r={radius} />
        );
      })}
      {chosen && <circle class="chosen" cx={onScreen(chosen)[0]} cy={onScreen(chosen)[1]} r={12} />}
      {!close && areaLabels()}
      {towns.map(({ box, point, rank }) => label(names.town(box.id), point, rank === 2 ? "capital" : ""))}
      {counters.map(({ kind, text, x, y }, index) => (
        <Counter key={index} {...{ kind, text, x, y }} />
      ))}
    </>
  );
}
