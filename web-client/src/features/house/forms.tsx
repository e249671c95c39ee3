import { type ActionProps, useCommand } from "../../game/action";
import { useGame } from "../../game/game";
import { VoteButtons } from "../../game/vote-buttons";
import { optionsOf, Ranking, Select } from "../../ui/choices";
import { Form } from "../../ui/form";

export function CastBallot({ action, choices }: ActionProps<"cast_ballot">) {
  const { view, scenario, names } = useGame();
  const { command, edit, send } = useCommand(action.suggestion, view.ballot);
  return (
    <Form
      submit={view.ballot ? "Change my ballot" : "Cast my ballot"}
      subject={command}
      receipt="Your ballot is in."
      onSubmit={send}
    >
      <h3>{action.label}</h3>
      <p class="quiet">Put your first choice at the top. Either list may stop short.</p>
      {scenario.posts.some(({ rank }) => rank === "native") && (
        <p class="quiet">If you put a native post first and get it, you neither stand nor vote in this election.</p>
      )}
      <Ranking
        label="Who should lead the government"
        add="Add a candidate"
        options={optionsOf(choices.seats, names.seat)}
        value={command.candidates}
        onChange={(candidates) => edit({ candidates })}
      />
      <Ranking
        label="The posts that I would like"
        add="Add a post"
        options={optionsOf(choices.posts, names.post)}
        value={command.posts}
        onChange={(posts) => edit({ posts })}
      />
    </Form>
  );
}

export function Appoint({ action, choices }: ActionProps<"appoint">) {
  const { names } = useGame();
  const { command, edit, send } = useCommand(action.suggestion);
  return (
    <Form submit="Appoint" subject={command} receipt="Appointed." onSubmit={send}>
      <Select
        label={action.label}
        options={optionsOf(choices.seats, names.seat)}
        value={command.seat}
        onChange={(seat) => edit({ seat })}
      />
    </Form>
  );
}

export function CastVote({ action: { suggestion } }: ActionProps<"cast_vote">) {
  const { view, connection } = useGame();
  const mine = view.motions.find((motion) => motion.id === suggestion.motion)?.votes[view.me];
  return <VoteButtons mine={mine} onVote={(vote) => connection.send({ ...suggestion, vote })} />;
}
