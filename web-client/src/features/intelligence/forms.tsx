import { type ActionProps, useCommand } from "../../game/action";
import { useGame } from "../../game/game";
import { Button, Form } from "../../ui/form";
import { counted } from "../../ui/format";
import { useWords } from "../../ui/words";
import { QuestionFields } from "../measures/question";

export function AskSpy({ action, choices }: ActionProps<"ask_spy">) {
  const words = useWords();
  const price = useGame().scenario.prices.spy;
  const { command, edited, edit, send } = useCommand(action.suggestion);
  return (
    <Form
      submit="Send the spy"
      subject={command}
      receipt="Asked."
      confirm={`The Treasury pays ${words.money(price)} at once.`}
      onSubmit={send}
    >
      <h3>{action.label}</h3>
      {choices.most !== undefined && <p class="quiet">You have {counted(choices.most, "question")} left.</p>}
      <QuestionFields
        question={edited ? command.question : undefined}
        boxes={choices.boxes}
        onChange={(question) => edit({ question })}
      />
    </Form>
  );
}

export function AnswerSpy({ action: { suggestion } }: ActionProps<"answer_spy">) {
  const { view, connection } = useGame();
  const answer = (truth: boolean) => () => connection.send({ ...suggestion, answer: truth });
  return (
    <>
      <h3>A spy asks, and you must answer truthfully</h3>
      <blockquote>{view.spies.find((enquiry) => enquiry.id === suggestion.question)?.wording}</blockquote>
      <div class="row even">
        <Button label="Yes" confirm="Everyone will be told that the answer is yes." onPress={answer(true)} />
        <Button label="No" confirm="Everyone will be told that the answer is no." onPress={answer(false)} />
      </div>
    </>
  );
}
