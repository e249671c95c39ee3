import { gridOf } from "./chart-grid";
import { monthInBrief } from "./format";

const [width, height, left, right, top, foot] = [420, 190, 36, 14, 10, 26];
const mostLabels = 5;

/** `tone` picks its colour, and `values` has one for each month. */
export type Series = { tone: string; values: number[]; bold?: boolean };

export const Swatch = ({ tone }: { tone: string }) => <span class={`swatch tone-${tone}`} aria-hidden="true" />;

export const Key = ({ tone, label }: { tone: string; label: string }) => (
  <span class="key">
    <Swatch tone={tone} />
    {label}
  </span>
);

export function LineChart({ label, months, series }: { label: string; months: string[]; series: Series[] }) {
  const values = series.flatMap((each) => each.values);
  const grid = gridOf(
    values.reduce((least, value) => Math.min(least, value), 0),
    values.reduce((most, value) => Math.max(most, value), 0),
  );
  const [low, high] = [Math.min(...grid), Math.max(...grid)];
  const x = (at: number) => left + ((at + 0.5) / months.length) * (width - left - right);
  const y = (value: number) => top + ((high - value) / (high - low)) * (height - top - foot);
  const every = Math.ceil(months.length / mostLabels);
  return (
    <svg class="line-chart" viewBox={`0 0 ${width} ${height}`} role="img" aria-label={label}>
      {grid.map((value) => (
        <g key={value}>
          <path class="rule" d={`M${left} ${y(value)}H${width - right}`} />
          <text x={left - 5} y={y(value) + 4} text-anchor="end">
            {value}
          </text>
        </g>
      ))}
      {months.map(
        (month, at) =>
          at % every === 0 && (
            <text key={month} x={x(at)} y={height - 8} text-anchor="middle">
              {monthInBrief(month)} {month.slice(2, 4)}
            </text>
          ),
      )}
      {series.map(({ tone, values: line, bold }, index) => (
        <g key={index} class={`series tone-${tone}`}>
          <polyline points={line.map((value, at) => `${x(at)},${y(value)}`).join(" ")} stroke-width={bold ? 4 : 2} />
          <circle cx={x(line.length - 1)} cy={y(line.at(-1) ?? 0)} r={bold ? 5 : 3.5} />
        </g>
      ))}
    </svg>
  );
}
