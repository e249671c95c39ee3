import { useGame, useQuery } from "../../game/game";
import type { View, ViewMonthScores } from "../../net/protocol";
import { Loading, Panel, Tag } from "../../ui/layout";
import { LineChart, Swatch } from "../../ui/line-chart";
import { PointsTable } from "./points-table";

const tones = 10;

/** The parts of the view with which the chronicle changes. */
export const chronicleBasis = ({ calendar, members }: View) => [
  calendar.month,
  members.map(({ points }) => points).join(),
];

/** Stand-ins cannot win, and are left out. */
export function PointsChart({ scores }: { scores: ViewMonthScores[] }) {
  const { view, names } = useGame();
  const members = view.members.filter(({ stand_in }) => !stand_in);
  const toneOf = (seat: string) => `${members.findIndex((member) => member.seat === seat) % tones}`;
  return (
    <>
      {scores.length > 1 && (
        <LineChart
          label="Points month by month. The totals follow."
          months={scores.map(({ month }) => month)}
          series={members.map(({ seat }) => ({
            tone: toneOf(seat),
            bold: seat === view.me,
            values: scores.map(({ points }) => points[seat] ?? 0),
          }))}
        />
      )}
      <PointsTable
        members={members}
        label={({ seat, name, post }) => (
          <>
            <Swatch tone={toneOf(seat)} />
            {name} {post && names.post(post) !== name && <small>{names.post(post)}</small>}{" "}
            {seat === view.me && <Tag>You</Tag>}
          </>
        )}
      />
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
