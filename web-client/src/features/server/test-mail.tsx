import { useEffect, useState } from "preact/hooks";
import type { NoticesChannel } from "../../net/protocol";
import { TextField } from "../../ui/fields";
import { Button, Form } from "../../ui/form";
import { Panel } from "../../ui/layout";
import { usePolled } from "../../ui/use-load";
import { noticesApi } from "../notices/api";

function outcomeOf({ address, failure, waiting, state }: NoticesChannel) {
  if (failure) return `The last try failed. ${failure}${waiting > 0 ? " The server will try again." : ""}`;
  if (waiting > 0) return "Waiting for the mail server…";
  const confirm = " Open its link, and you can recover your own password by mail.";
  return `The mail server took it. Look for it at ${address}, among the spam too.${state === "active" ? "" : confirm}`;
}

/** The address becomes one of the owner's own, so the test goes the way of every other mail. */
export function TestMail({ tried }: { tried(): void }) {
  const [typed, setTyped] = useState("");
  const [sent, setSent] = useState({ to: "", count: 0 });
  const { value } = usePolled(
    async () => ({ ...(await noticesApi.channels()), after: sent.count }),
    [sent],
    sent.to ? 1000 : 60_000,
  );
  const own = value?.channels.filter(({ service }) => service === "email") ?? [];
  const tested = value?.after === sent.count ? own.find((each) => each.address === sent.to) : undefined;
  useEffect(tried, [tested?.tried_at, tested?.failure]);
  const send = async (to: string) => {
    const known = own.find((each) => each.address === to);
    await (known ? noticesApi.test(known.id) : noticesApi.add({ service: "email", address: to, occasions: [] }));
    setSent({ to, count: sent.count + 1 });
    setTyped("");
  };
  if (!value?.sends_mail) return null;
  return (
    <Panel title="Test mail">
      <Form submit="Send a test mail" onSubmit={() => send(typed.trim())}>
        <TextField label="Your email address" autocomplete="email" value={typed} onChange={setTyped} />
      </Form>
      <p class={tested?.failure ? "refusal" : undefined} role="status">
        {tested && outcomeOf(tested)}
      </p>
      {tested?.failure && <Button label="Try again now" onPress={() => send(sent.to)} />}
    </Panel>
  );
}
