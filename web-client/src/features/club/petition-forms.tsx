import { type ActionProps, useCommand } from "../../game/action";
import { Collapsible } from "../../game/collapsible";
import { useGame } from "../../game/game";
import { VoteButtons } from "../../game/vote-buttons";
import { Select } from "../../ui/choices";
import { Field, TextArea } from "../../ui/fields";
import { Button, Form } from "../../ui/form";
import { inWords, monthName } from "../../ui/format";
import { VotesNeeded } from "./votes-needed";

export const reasonLabel = "Your reason, which everyone will read";

export function AnswerPetition({ action: { suggestion } }: ActionProps<"answer_petition">) {
  const { view, connection } = useGame();
  const mine = view.affairs.petition?.votes[view.me];
  const question = "Once it has the votes that it needs it is done at once, and cannot be taken back. Vote for it?";
  return <VoteButtons mine={mine} confirmYea={question} onVote={(vote) => connection.send({ ...suggestion, vote })} />;
}

export function WithdrawPetition({ action }: ActionProps<"withdraw_petition">) {
  const { send } = useCommand(action.suggestion);
  return <Button label={action.label} confirm="The votes given so far will be lost. Withdraw it?" onPress={send} />;
}

export function OpenPetition({ action }: ActionProps<"open_petition">) {
  const { command, edit, send } = useCommand(action.suggestion, { reason: "", ...unnamed(action.suggestion) });
  const { request, reason } = command;
  return (
    <Collapsible action={action}>
      <Form submit="Ask the club" subject={command} onSubmit={() => send().then(() => scrollTo(0, 0))}>
        {request.kind === "rewind" && (
          <Rewind value={request.window} onChange={(window) => edit({ request: { ...request, window } })} />
        )}
        {request.kind === "name_umpire" && (
          <Umpire value={request.name} onChange={(name) => edit({ request: { ...request, name } })} />
        )}
        <TextArea label={reasonLabel} value={reason} onChange={(text) => edit({ reason: text })} />
        <VotesNeeded />
      </Form>
    </Collapsible>
  );
}

/** The suggested name is only an example. */
const unnamed = ({ request }: ActionProps<"open_petition">["action"]["suggestion"]) =>
  request.kind === "name_umpire" ? { request: { kind: request.kind } } : {};

function Rewind({ value, onChange }: { value: number; onChange(window: number): void }) {
  const { affairs, calendar } = useGame().view;
  const options = [...affairs.windows].reverse().map(({ id, month, window }) => ({
    value: id,
    label: `${monthName(month)}: ${inWords(window)}${id === calendar.window_id ? " (now open)" : ""}`,
  }));
  return (
    <>
      <Select label="Go back to the start of" {...{ options, value, onChange }} />
      <p class="quiet">
        Nothing is erased from the log. That month’s dice will fall as they did, and later dice and cards are new. Spies
        who have answered stay paid.
      </p>
    </>
  );
}

function Umpire({ value, onChange }: { value?: string; onChange(name?: string): void }) {
  const { umpire } = useGame().view.affairs;
  const hint = umpire
    ? `Leave it empty to dismiss ${umpire}.`
    : "Someone who does not play. The umpire sees every secret of the game, but no private talk.";
  return (
    <Field label="The name of the umpire’s account" hint={hint}>
      {(id) => (
        <input
          id={id}
          type="text"
          required={!umpire}
          autocomplete="off"
          value={value ?? ""}
          onInput={(event) => onChange(event.currentTarget.value || undefined)}
        />
      )}
    </Field>
  );
}
