import { useGame, useQuery } from "../../game/game";
import type { View, ViewMonthScores } from "../../net/protocol";
import { Loading, Panel, TableScroller, Tag } from "../../ui/layout";
import { LineChart, Swatch } from "../../ui/line-chart";

const tones = 10;

/** The parts of the view with which the chronicle changes. */
export const chronicleBasis = ({ calendar, members }: View) => [
  calendar.month,
  members.map(({ points }) => points).join(),
];

/** Stand-ins cannot win, and are left out. */
export function PointsChart({ scores }: { scores: ViewMonthScores[] }) {
  const { view, names } = useGame();
  const members = view.members
    .filter(({ stand_in }) => !stand_in)
    .map((member, at) => ({ ...member, tone: `${at % tones}` }))
    .sort((a, b) => b.points - a.points);
  return (
    <>
      <LineChart
        label="Points month by month. The totals follow."
        months={scores.map(({ month }) => month)}
        series={[...members].reverse().map(({ seat, tone }) => ({
          tone,
          bold: seat === view.me,
          values: scores.map(({ points }) => points[seat] ?? 0),
        }))}
      />
      <TableScroller label="Points">
        <table>
          <thead>
            <tr>
              <th>Member</th>
              <th class="number">Points</th>
            </tr>
          </thead>
          <tbody>
            {members.map(({ seat, name, post, points, tone }) => (
              <tr key={seat}>
                <td>
                  <Swatch tone={tone} />
                  {name} {seat === view.me && <Tag>You</Tag>}{" "}
                  {view.outcome?.winners.includes(seat) && <Tag tone="good">Winner</Tag>}
                  {post && names.post(post) !== name && <small class="post">{names.post(post)}</small>}
                </td>
                <td class="number">{points}</td>
              </tr>
            ))}
          </tbody>
        </table>
      </TableScroller>
    </>
  );
}

export function Standings() {
  const { view } = useGame();
  const { value, refusal } = useQuery({ kind: "chronicle", scores_only: true }, chronicleBasis(view));
  return (
    <Panel title="Standings">
      {value ? <PointsChart scores={value.scores} /> : <Loading what="the standings" refusal={refusal} />}
    </Panel>
  );
}
