import { Actions } from "../../game/actions";
import { useGame } from "../../game/game";
import type { Ending, ViewCampaignEnd } from "../../net/protocol";
import { Panel } from "../../ui/layout";
import { href } from "../../ui/route";
import { Term } from "../../ui/term";
import { PointsTable } from "../history/points-table";

const endings: Record<Ending, string> = {
  term_served: "The campaign has run its term.",
  bankruptcy: "The Empire is bankrupt.",
  empire_lost: "The Empire is lost.",
};

export function Scores({ outcome }: { outcome: ViewCampaignEnd }) {
  const { id, view } = useGame();
  return (
    <Panel title="The campaign has ended">
      <p>{outcome.by_vote ? "The club has voted to end the campaign." : endings[outcome.ending]}</p>
      <PointsTable members={view.members} label={({ name }) => name} />
      <Term name="Points" label="How points are won" />
      <a class="button primary page-link" href={href({ campaign: id, page: "history" })}>
        See the campaign’s history
      </a>
      <Actions place="desk" />
    </Panel>
  );
}
