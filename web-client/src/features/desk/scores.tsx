import { Actions } from "../../game/actions";
import { useGame } from "../../game/game";
import type { Ending, ViewCampaignEnd } from "../../net/protocol";
import { Panel, TableScroller, Tag } from "../../ui/layout";
import { href } from "../../ui/route";
import { Term } from "../../ui/term";

const endings: Record<Ending, string> = {
  term_served: "The campaign has run its term.",
  bankruptcy: "The Empire is bankrupt.",
  empire_lost: "The Empire is lost.",
};

export function Scores({ outcome }: { outcome: ViewCampaignEnd }) {
  const { id, view } = useGame();
  const ranked = [...view.members].sort((a, b) => b.points - a.points);
  return (
    <Panel title="The campaign has ended">
      <p>{outcome.by_vote ? "The club has voted to end the campaign." : endings[outcome.ending]}</p>
      <TableScroller label="Points">
        <table>
          <thead>
            <tr>
              <th>Member</th>
              <th class="number">Points</th>
            </tr>
          </thead>
          <tbody>
            {ranked.map(({ seat, name, points }) => (
              <tr key={seat}>
                <td>
                  {name} {outcome.winners.includes(seat) && <Tag tone="good">Winner</Tag>}
                </td>
                <td class="number">{points}</td>
              </tr>
            ))}
          </tbody>
        </table>
      </TableScroller>
      <Term name="Points" label="How points are won" />
      <a class="button primary page-link" href={href({ campaign: id, page: "history" })}>
        See the campaign’s history
      </a>
      <Actions place="desk" />
    </Panel>
  );
}
