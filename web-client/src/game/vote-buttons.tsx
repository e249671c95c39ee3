import type { Vote } from "../net/protocol";
import { Button } from "../ui/form";
import { inWords } from "../ui/format";
import { votes } from "./votes";

interface VoteButtonsProps {
  mine: Vote | undefined;
  /** Asked before a vote becomes Yea. */
  confirmYea?: string;
  onVote: (vote: Vote) => Promise<unknown>;
}

export function VoteButtons({ mine, confirmYea, onVote }: VoteButtonsProps) {
  return (
    <div class="row even divide">
      {votes.map((vote) => (
        <Button
          key={vote}
          label={inWords(vote)}
          pressed={vote === mine}
          confirm={vote === "yea" && vote !== mine ? confirmYea : undefined}
          onPress={() => onVote(vote)}
        />
      ))}
    </div>
  );
}
