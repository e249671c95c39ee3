// What stays put while the ground is moved beneath it: the squares' letters, the compass and the scale.
import type { FieldLayout } from "../../net/protocol";
import { times } from "./engraving";
import { columnName, columnsOf, rowsOf, squareSide } from "./grid";
import { clamp, inch, type Point } from "./plane";

const Compass = ({ turn }: { turn: number }) => (
  <g class="compass" transform={`rotate(${turn})`}>
    <circle r="12" />
    <circle r="9.5" />
    {[45, 135, 225, 315, 0, 90, 180, 270].map((bearing) => (
      <g key={bearing} transform={`rotate(${bearing}) scale(${bearing % 90 ? 0.6 : 1})`}>
        <path d="M0-19L3.2-3.2L0 0z" />
        <path class="inked" d="M0-19L-3.2-3.2L0 0z" />
      </g>
    ))}
    <text transform={`translate(0 -26) rotate(${turn})`} y="4">
      N
    </text>
  </g>
);

function Scale({ inchPx }: { inchPx: number }) {
  const inches = [48, 24, 12, 6].find((each) => each * inchPx < 110) ?? 3;
  const part = (inches * inchPx) / 6;
  return (
    <g class="scale">
      {times(6).map((index) => (
        <rect key={index} class={index % 2 ? undefined : "inked"} x={index * part} width={part} height="3.5" />
      ))}
      <text x={3 * part} y="-4">
        {inches} inches
      </text>
    </g>
  );
}

type Props = { layout: FieldLayout; size: [number, number]; turn: number; onScreen(point: Point): Point };

export function Margins({ layout, size: [width, height], turn, onScreen }: Props) {
  const [a, b] = [onScreen({ x: 0, y: 0 }), onScreen({ x: layout.width, y: layout.depth })];
  const [left, right] = [Math.max(0, Math.min(a.x, b.x)), Math.min(width, Math.max(a.x, b.x))];
  const [top, bottom] = [Math.max(0, Math.min(a.y, b.y)), Math.min(height, Math.max(a.y, b.y))];
  const middle = (index: number, length: number) =>
    (index * squareSide + clamp((index + 1) * squareSide, 0, length)) / 2;
  return (
    <g class="margins">
      {columnsOf(layout).map((column) => (
        <text key={column} x={onScreen({ x: middle(column, layout.width), y: 0 }).x} y={top + 13}>
          {columnName(column)}
        </text>
      ))}
      {rowsOf(layout).map((row) => (
        <text key={row} x={left + 9} y={onScreen({ x: 0, y: middle(row, layout.depth) }).y + 4}>
          {row + 1}
        </text>
      ))}
      <g transform={`translate(${right - 32} ${top + (turn ? 40 : 52)})`}>
        <Compass turn={turn} />
      </g>
      <g transform={`translate(${left + 22} ${bottom - 14})`}>
        <Scale inchPx={(Math.abs(b.x - a.x) * inch) / layout.width} />
      </g>
    </g>
  );
}
