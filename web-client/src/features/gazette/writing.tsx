import { useDraft, useGame } from "../../game/game";
import type { ArticleForm, ViewArticle } from "../../net/protocol";
import { optionsFrom, Radios } from "../../ui/choices";
import { TextArea, TextField } from "../../ui/fields";
import { Button, Form } from "../../ui/form";
import { monthName } from "../../ui/format";

const forms: Record<ArticleForm, string> = { lead: "A lead article", despatch: "A despatch" };

type Props = { month: string; articles: ViewArticle[]; onPrinted(): void };

/** It opens with what the member has already written in that form, which sending replaces. */
export function ArticleEditor({ month, articles, onPrinted }: Props) {
  const { connection } = useGame();
  const [form, setForm] = useDraft<ArticleForm>(`article ${month} form`, "lead");
  const [edits, edit, discard] = useDraft<{ title?: string; text?: string }>(`article ${month}`, {});
  const printed = articles.find((each) => each.own && each.form === form);
  const { title, text } = { title: "", text: "", ...printed, ...edits };
  const command = { kind: "write_article", month, form, title, text } as const;
  const send = () => connection.send(command).then(discard).then(onPrinted);
  return (
    <Form submit={printed ? "Replace it" : "Send to press"} subject={command} onSubmit={send}>
      <Radios label={`For ${monthName(month)}`} options={optionsFrom(forms)} value={form} onChange={setForm} />
      <TextField label="Title" value={title} onChange={(typed) => edit({ ...edits, title: typed })} />
      <TextArea label="Text" value={text} onChange={(typed) => edit({ ...edits, text: typed })} />
      <small>
        Everyone can read it at once. Write *italics*, **bold**, # a heading, &gt; a quotation or
        [a&nbsp;link](https://…). Add photographs once it is in the paper.
      </small>
    </Form>
  );
}

export function WithdrawArticle({ month, article }: { month: string; article: ViewArticle }) {
  const { connection } = useGame();
  return (
    <div class="row no-print">
      <Button
        label="Withdraw this article"
        confirm={`Take “${article.title}” and its photographs out of the Gazette for good?`}
        subject={article}
        onPress={() => connection.send({ kind: "withdraw_article", month, writer: article.seat, article: article.id })}
      />
    </div>
  );
}
