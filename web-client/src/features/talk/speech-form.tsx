import { type ActionProps, useCommand } from "../../game/action";
import { TextArea } from "../../ui/fields";
import { Form } from "../../ui/form";

export const mentionHint = "@Name alerts him";

export function SpeechForm({ action }: ActionProps<"say" | "annotate">) {
  const { command, edit, send } = useCommand(action.suggestion, { text: "" });
  return (
    <Form submit={action.kind === "say" ? "Say it" : "Enter it"} subject={command} onSubmit={send}>
      <TextArea
        label={action.label}
        placeholder={action.kind === "say" ? mentionHint : undefined}
        value={command.text}
        onChange={(text) => edit({ text })}
      />
    </Form>
  );
}
