import { useRef } from "preact/hooks";
import { useGame } from "../../game/game";
import type { Question } from "../../net/protocol";
import { Checks, optionsFrom, Select } from "../../ui/choices";
import { TextArea } from "../../ui/fields";
import { inWords } from "../../ui/format";
import { replaced, without } from "../../ui/lists";
import { NumberField } from "../../ui/number-field";
import type { MeasureProps } from "./measure";

const kinds = optionsFrom<Question["kind"]>({
  more_than: "Are there more than so many?",
  any_of_arm: "Are there any of one arm?",
  any_guns: "Are there any guns?",
  anyone_in: "Is anyone in these boxes?",
  free_text: "A question in my own words",
});

type Props = { question?: Question; boxes: string[]; onChange(question: Question): void };

export function QuestionFields({ question, boxes, onChange }: Props) {
  const { names, scenario } = useGame();
  const arms = scenario.arms.map(({ id, name }) => ({ value: id, label: inWords(name) }));
  const places = boxes.map(names.boxOption);
  const blanks: Record<Question["kind"], Question> = {
    more_than: { kind: "more_than", figures: 100 },
    any_of_arm: { kind: "any_of_arm", arm: arms.at(-1)?.value ?? "" },
    any_guns: { kind: "any_guns" },
    anyone_in: { kind: "anyone_in", boxes: [] },
    free_text: { kind: "free_text", text: "" },
  };
  const former = useRef<Partial<typeof blanks>>({});
  if (!question) former.current = {};
  const changeKind = (kind: Question["kind"]) => {
    if (question) former.current[question.kind] = question;
    onChange(former.current[kind] ?? blanks[kind]);
  };
  return (
    <>
      <Select label="Question" options={kinds} value={question?.kind} onChange={changeKind} />
      {question?.kind === "more_than" && (
        <NumberField
          label="Figures"
          value={question.figures}
          onChange={(figures) => onChange({ ...question, figures })}
        />
      )}
      {question?.kind === "any_of_arm" && (
        <Select label="Arm" options={arms} value={question.arm} onChange={(arm) => onChange({ ...question, arm })} />
      )}
      {question?.kind === "anyone_in" && (
        <Checks
          label="Boxes"
          options={places}
          value={question.boxes}
          onChange={(chosen) => onChange({ ...question, boxes: chosen })}
        />
      )}
      {question?.kind === "free_text" && (
        <TextArea
          label="Your question, to be answered yes or no"
          value={question.text}
          onChange={(text) => onChange({ ...question, text })}
        />
      )}
      {question && question.kind !== "anyone_in" && question.kind !== "free_text" && (
        <Select
          label="Where"
          options={[{ value: undefined, label: "In the whole army" }, ...places]}
          value={question.box}
          onChange={(box) => onChange({ ...question, box })}
        />
      )}
    </>
  );
}

export function Spy({ measure, choices, onChange }: MeasureProps<"spy">) {
  const { questions } = measure;
  const set = (changed: Question[]) => onChange({ ...measure, questions: changed });
  return (
    <>
      {questions.map((question, index) => (
        <fieldset class="clause" key={index}>
          <legend>Spy {index + 1}</legend>
          <QuestionFields
            question={question}
            boxes={choices.boxes}
            onChange={(changed) => set(replaced(questions, index, changed))}
          />
          {questions.length > 1 && (
            <button type="button" onClick={() => set(without(questions, index))}>
              Remove this question
            </button>
          )}
        </fieldset>
      ))}
      {questions.length < (choices.most ?? Number.POSITIVE_INFINITY) && (
        <button type="button" onClick={() => set([...questions, { kind: "any_guns" }])}>
          Add a question
        </button>
      )}
    </>
  );
}
