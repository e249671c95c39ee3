import type { ComponentChildren } from "preact";
import { useGame } from "../../game/game";
import type { ViewSeat } from "../../net/protocol";
import { TableScroller, Tag } from "../../ui/layout";

type Props = { members: ViewSeat[]; label(member: ViewSeat): ComponentChildren };

export function PointsTable({ members, label }: Props) {
  const { outcome } = useGame().view;
  return (
    <TableScroller label="Points">
      <table>
        <thead>
          <tr>
            <th>Member</th>
            <th class="number">Points</th>
          </tr>
        </thead>
        <tbody>
          {[...members]
            .sort((a, b) => b.points - a.points)
            .map((member) => (
              <tr key={member.seat}>
                <td>
                  {label(member)} {outcome?.winners.includes(member.seat) && <Tag tone="good">Winner</Tag>}
                </td>
                <td class="number">{member.points}</td>
              </tr>
            ))}
        </tbody>
      </table>
    </TableScroller>
  );
}
