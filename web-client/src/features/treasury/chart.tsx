import type { ViewMonthTotal } from "../../net/protocol";
import { gridOf } from "../../ui/chart-grid";
import { monthInBrief, monthName } from "../../ui/format";
import { TableScroller } from "../../ui/layout";
import { useWords } from "../../ui/words";

const [width, height, left, top, foot] = [420, 210, 58, 10, 26];

/** The balance at each month's end: solid bars for the past, and hollow ones for the forecast. */
export function BalanceChart({ past, forecast }: { past: ViewMonthTotal[]; forecast: ViewMonthTotal[] }) {
  const words = useWords();
  const months = [...past, ...forecast];
  const balances = months.map(({ balance }) => balance);
  const grid = gridOf(Math.min(0, ...balances), Math.max(0, ...balances));
  const [low, high] = [Math.min(...grid), Math.max(...grid)];
  const y = (amount: number) => top + ((high - amount) / (high - low)) * (height - top - foot);
  const slot = (width - left) / Math.max(6, months.length);
  return (
    <figure class="balance">
      <svg viewBox={`0 0 ${width} ${height}`} role="img" aria-label="The balance by month. The figures follow.">
        {grid.map((amount) => (
          <g key={amount} class={amount === 0 ? "nought" : undefined}>
            <path d={`M${left} ${y(amount)}H${width}`} />
            <text x={left - 5} y={y(amount) + 4} text-anchor="end">
              {words.briefMoney(amount)}
            </text>
          </g>
        ))}
        {months.map(({ month, balance }, at) => (
          <g key={month} class={`${at < past.length ? "spent" : "foreseen"}${balance < 0 ? " red" : ""}`}>
            <rect
              x={left + (at + 0.18) * slot}
              width={slot * 0.64}
              y={y(Math.max(0, balance))}
              height={Math.abs(y(balance) - y(0))}
            />
            <text x={left + (at + 0.5) * slot} y={height - 8} text-anchor="middle">
              {monthInBrief(month)}
            </text>
          </g>
        ))}
      </svg>
      <figcaption class="quiet">Solid bars are months closed. Hollow ones are forecast.</figcaption>
      <details>
        <summary>The figures</summary>
        <TableScroller label="Spending and balance by month">
          <table>
            <thead>
              <tr>
                <th>Month</th>
                <th class="number">Spent</th>
                <th class="number">Left</th>
              </tr>
            </thead>
            <tbody>
              {months.map(({ month, total, balance }, at) => (
                <tr key={month}>
                  <th scope="row">
                    {monthName(month)} {at >= past.length && <small>forecast</small>}
                  </th>
                  <td class="number">{words.money(total)}</td>
                  <td class="number">{words.money(balance)}</td>
                </tr>
              ))}
            </tbody>
          </table>
        </TableScroller>
      </details>
    </figure>
  );
}
