import { useState } from "preact/hooks";
import { Form } from "../../ui/form";
import { Panel } from "../../ui/layout";
import { href } from "../../ui/route";
import { noticesApi } from "./api";

type Props = { title: string; question: string; submit: string; outcome: string; act(): Promise<unknown> };

// It waits for a press, because some mail scanners open links and run their scripts.
function MailLinkPage({ title, question, submit, outcome, act }: Props) {
  const [done, setDone] = useState(false);
  return (
    <Panel title={title}>
      <p role="status">{done ? outcome : question}</p>
      {!done && <Form submit={submit} onSubmit={() => act().then(() => setDone(true))} />}
      <p>
        <a href={href({ page: "notices" })}>Choose how you are told</a>
      </p>
    </Panel>
  );
}

export const ConfirmAddress = ({ token }: { token: string }) => (
  <MailLinkPage
    title="Confirm your address"
    question="May Despatch Box send notices to the address that this link came to?"
    submit="Confirm"
    outcome="The address is confirmed."
    act={() => noticesApi.confirm({ token })}
  />
);

export const Unsubscribe = ({ token }: { token: string }) => (
  <MailLinkPage
    title="Unsubscribe"
    question="Stop all notices to the address that this link came to?"
    submit="Unsubscribe"
    outcome="No more notices will go to that address."
    act={() => noticesApi.unsubscribe(token)}
  />
);
