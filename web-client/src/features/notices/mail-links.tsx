import { useState } from "preact/hooks";
import { whyDead } from "../../net/api";
import { Form } from "../../ui/form";
import { Panel } from "../../ui/layout";
import { href } from "../../ui/route";
import { noticesApi } from "./api";

type Props = {
  title: string;
  question: string;
  submit: string;
  outcome: string;
  ifDead: string;
  act(): Promise<unknown>;
};

// It waits for a press, because some mail scanners open links and run their scripts.
function MailLinkPage({ title, question, submit, outcome, ifDead, act }: Props) {
  const [told, setTold] = useState<string>();
  const follow = async () => {
    const dead = await act().then(() => undefined, whyDead);
    setTold(dead ? ifDead : outcome);
  };
  return (
    <Panel title={title}>
      <p role="status">{told ?? question}</p>
      {!told && <Form submit={submit} onSubmit={follow} />}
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
    ifDead="This link has lapsed, or a later one has replaced it. The page below shows whether the address is confirmed, and can send another."
    act={() => noticesApi.confirm({ token })}
  />
);

export const Unsubscribe = ({ token }: { token: string }) => (
  <MailLinkPage
    title="Unsubscribe"
    question="Stop all notices to the address that this link came to?"
    submit="Unsubscribe"
    outcome="No more notices will go to that address."
    ifDead="That address is no longer on this server, so no mail goes to it."
    act={() => noticesApi.unsubscribe(token)}
  />
);
