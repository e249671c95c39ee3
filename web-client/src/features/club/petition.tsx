import { Actions } from "../../game/actions";
import { useGame } from "../../game/game";
import { votes } from "../../game/votes";
import type { View, Vote } from "../../net/protocol";
import { inWords } from "../../ui/format";
import { Facts, Panel, Tag } from "../../ui/layout";
import { href } from "../../ui/route";
import { Closes } from "../clock/deadlines";

export const owesAnswer = ({ me, affairs, actions }: View) =>
  actions.some(({ kind }) => kind === "answer_petition") && !affairs.petition?.votes[me];

export function OpenPetitionPanel() {
  const { view, names } = useGame();
  const { petition, petition_voters } = view.affairs;
  if (!petition) return null;
  const lobby = (vote?: Vote) => names.seats(petition_voters.filter((seat) => petition.votes[seat] === vote));
  return (
    <Panel title="Petition" tag={<Tag tone="urgent">Needs two-thirds</Tag>}>
      <blockquote>{petition.wording}.</blockquote>
      <p>
        {names.seat(petition.mover)}’s reason: <span class="words">{petition.reason}</span>
      </p>
      <Closes at={view.clock.petition} />
      <Actions place="petition" />
      <Facts
        facts={[
          ...votes.map((vote): [string, string] => [inWords(vote), lobby(vote)]),
          ["Yet to vote", lobby(undefined)],
        ]}
      />
    </Panel>
  );
}

export function PetitionFlag() {
  const { id, view } = useGame();
  const { petition } = view.affairs;
  if (!petition) return null;
  return (
    <a class="button page-link" href={href({ campaign: id, page: "club" })}>
      {owesAnswer(view) ? "Answer a petition" : "See the open petition"}: {petition.wording}
    </a>
  );
}
