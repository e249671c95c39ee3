import { type ActionProps, useCommand } from "../../game/action";
import { Collapsible } from "../../game/collapsible";
import { useDraft, useGame } from "../../game/game";
import { optionsOf, Select } from "../../ui/choices";
import { Field } from "../../ui/fields";
import { Button, Form } from "../../ui/form";
import { useWords } from "../../ui/words";
import { localText } from "../clock/time";

export function GiveVote({ action, choices }: ActionProps<"give_vote">) {
  const words = useWords();
  const { names, connection } = useGame();
  const { command, edit, send } = useCommand(action.suggestion);
  const holder = action.suggestion.to;
  if (holder) {
    return (
      <>
        <p>
          Your vote follows <strong>{names.seat(holder)}</strong>, except where you vote yourself.
        </p>
        <Button label="Take my vote back" onPress={() => connection.send({ kind: action.suggestion.kind })} />
      </>
    );
  }
  return (
    <Collapsible action={action}>
      <Form submit="Give my vote" subject={command} onSubmit={send}>
        <Select
          label="Vote as this member does"
          options={optionsOf(choices.seats, names.seat)}
          value={command.to}
          onChange={(to) => edit({ to })}
        />
        <p class="quiet">The {words.house} sees it as a proxy. You can still vote yourself, or take it back.</p>
      </Form>
    </Collapsible>
  );
}

export function GoAway({ action, choices }: ActionProps<"go_away">) {
  const words = useWords();
  const { view, names } = useGame();
  const people = choices.seats.filter((each) => !view.members.find(({ seat }) => seat === each)?.bot);
  const { command, edit, sendWith } = useCommand(action.suggestion);
  const [until, setUntil] = useDraft("away until", "");
  const leave = () => sendWith({ until: new Date(until).getTime() / 1000 }).then(() => scrollTo(0, 0));
  return (
    <Collapsible action={action}>
      <Form submit="Go away" subject={command} onSubmit={leave}>
        <Field label="Away until" hint="By your own clock. You can come back sooner.">
          {(id) => (
            <input
              id={id}
              type="datetime-local"
              required
              min={localText(new Date())}
              value={until}
              onInput={(event) => setUntil(event.currentTarget.value)}
            />
          )}
        </Field>
        <Select<string | undefined>
          label="Leave my vote and post to"
          options={[{ value: undefined, label: "A bot" }, ...optionsOf(people, names.seat)]}
          value={command.deputy}
          onChange={(deputy) => edit({ deputy })}
        />
        <p class="quiet">
          A native side that you lead goes to its other commander or a bot, never to your deputy. The {words.premier}{" "}
          may hold your vote, but not your command. A bot does not vote for you on a petition or an early end.
        </p>
      </Form>
    </Collapsible>
  );
}

export function ComeBack({ action }: ActionProps<"come_back">) {
  return <Button primary label="I am back" onPress={useCommand(action.suggestion).send} />;
}
