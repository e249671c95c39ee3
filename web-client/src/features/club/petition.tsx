import { Actions } from "../../game/actions";
import { useGame } from "../../game/game";
import { votes } from "../../game/votes";
import type { View, Vote } from "../../net/protocol";
import { inWords } from "../../ui/format";
import { Facts, Lines, Panel, Tag } from "../../ui/layout";
import { href } from "../../ui/route";
import { Closes } from "../clock/deadlines";
import { VotesNeeded } from "./votes-needed";

const owesAnswer = ({ actions }: View) => actions.some(({ kind, to_do }) => kind === "answer_petition" && to_do);

export function OpenPetitionPanel() {
  const { view, names } = useGame();
  const { petition, petition_voters, petition_proxies } = view.affairs;
  if (!petition) return null;
  const voter = (seat: string) =>
    petition_proxies[seat] ? `${names.seat(seat)} (by proxy: ${names.seat(petition_proxies[seat])})` : names.seat(seat);
  const lobby = (vote?: Vote) =>
    petition_voters
      .filter((seat) => petition.votes[seat] === vote)
      .map(voter)
      .join(", ");
  return (
    <Panel title="Petition" tag={<Tag tone="urgent">Needs two-thirds</Tag>}>
      <blockquote>{petition.wording}.</blockquote>
      <p>
        {petition.author}’s reason: <span class="words">{petition.reason}</span>
      </p>
      {petition.request.kind === "rewind" && <Disclosed lines={petition.disclosed} />}
      <VotesNeeded />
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

function Disclosed({ lines }: { lines: string[] }) {
  if (lines.length === 0) return <p>No card, search, battle or spy’s answer has been disclosed since then.</p>;
  return (
    <div>
      <h3>Disclosed since then</h3>
      <Lines lines={lines} />
    </div>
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
