// The small label beside each body, with its number and its figures.
import type { FieldMarker } from "../../net/protocol";
import { counted } from "../../ui/format";
import { placed } from "./body";
import { along, bearingOf, edgeOf, gapTo, line, type Point } from "./plane";
import { numberOf, partyOf } from "./words";

export type Tally = { marker: FieldMarker; at: Point; text: string; widthPx: number };

const heightPx = 16;
const numberPx = 15;
const digitPx = 7.4;

/** Behind its body if there is room, and otherwise in the nearest place that covers nothing. */
export function layTallies(markers: FieldMarker[], px: number, inView: (point: Point) => boolean) {
  const laid: Tally[] = [];
  for (const marker of markers) {
    const text = marker.boats ? counted(marker.boats, "boat") : `${marker.figures}`;
    const widthPx = numberPx + 6 + digitPx * text.length;
    const places = [0, 18, 38].flatMap((further) =>
      [180, 135, 225, 90, 270, 45, 315, 0].map((turn) => {
        const bearing = marker.facing + turn;
        const { x, y } = along({ x: 0, y: 0 }, bearing, 1);
        const clearance = (Math.abs(x) * widthPx + Math.abs(y) * heightPx) / 2 + 6 + further;
        return along(edgeOf(marker, bearing), bearing, clearance * px);
      }),
    );
    const clearOfTallies = ({ x, y }: Point) =>
      laid.every(
        ({ at, widthPx: other }) =>
          Math.abs(at.x - x) > ((widthPx + other) / 2 + 1) * px || Math.abs(at.y - y) > (heightPx + 1) * px,
      );
    const clearOfBodies = ({ x, y }: Point) =>
      [-1, 0, 1].every((end) =>
        markers.every((each) => gapTo(each, { x: x + ((end * (widthPx - heightPx)) / 2) * px, y }) > 10 * px),
      );
    const isShown = ({ x, y }: Point) =>
      [-1, 1].every((end) => inView({ x: x + ((end * (widthPx - 2 * heightPx)) / 2) * px, y }));
    const free = places.filter(clearOfTallies);
    const at =
      free.find((place) => clearOfBodies(place) && isShown(place)) ?? free.find(isShown) ?? free[0] ?? marker.at;
    laid.push({ marker, at, text, widthPx });
  }
  return laid;
}

export const isOn = ({ at, widthPx }: Tally, { x, y }: Point, px: number) =>
  Math.abs(at.x - x) < (widthPx / 2 + 2) * px && Math.abs(at.y - y) < (heightPx / 2 + 4) * px;

type Props = { tally: Tally; px: number; turn: number; look: string; lost?: number };

/** `turn` undoes the turning of the paper, so that it reads the right way up. */
export function TallyMark({ tally: { marker, at, text, widthPx }, px, turn, look, lost }: Props) {
  const edge = edgeOf(marker, bearingOf(marker.at, at));
  const left = -widthPx / 2;
  return (
    <g class={`tally ${partyOf(marker.id)} ${look}`} style={placed(at)} data-body={marker.id}>
      <path
        class="tether"
        d={line([
          { x: 0, y: 0 },
          { x: edge.x - at.x, y: edge.y - at.y },
        ])}
      />
      <g transform={`rotate(${turn}) scale(${px})`}>
        <rect class="slip" x={left} y={-heightPx / 2} width={widthPx} height={heightPx} rx="2" />
        <rect class="tab" x={left} y={-heightPx / 2} width={numberPx} height={heightPx} rx="2" />
        <text class="numeral" x={left + numberPx / 2} y="4.2">
          {numberOf(marker.id)}
        </text>
        <text x={numberPx / 2} y="4.2">
          {text}
        </text>
        {lost ? (
          <text key={text} class="lost" x={numberPx / 2} y="-11">
            −{lost}
          </text>
        ) : null}
      </g>
    </g>
  );
}
