import { useState } from "preact/hooks";
import type { NoticesChannel, NoticesChoice } from "../../net/protocol";
import { Checks, type Option } from "../../ui/choices";
import { Button, Form } from "../../ui/form";
import { counted, timeOf } from "../../ui/format";
import { Tag } from "../../ui/layout";
import { noticesApi } from "./api";
import { services, states } from "./labels";

function progressOf({ state, waiting, tried_at, failure }: NoticesChannel) {
  const when = tried_at && timeOf(new Date(tried_at * 1000).toISOString());
  return [
    when && (failure ? `Failed ${when}. ${failure}` : `Last sent ${when}.`),
    waiting > 0 && `${counted(waiting, "message")} waiting.`,
    state === "unconfirmed" && "Open the link in the mail to confirm this address.",
    state === "stopped" && "A test starts it again.",
  ]
    .filter(Boolean)
    .join(" ");
}

type Props = { channel: NoticesChannel; options: Option<NoticesChoice>[]; changed(): void };

export function Channel({ channel, options, changed }: Props) {
  const { id, service, address, device, state, failure } = channel;
  const [occasions, setOccasions] = useState(channel.occasions);
  const title = `${services[service].name}: ${device ?? address}`;
  const needsConsent = state === "unconfirmed" || state === "unsubscribed";
  return (
    <article class="item" aria-label={title}>
      <header>
        <h3>{title}</h3>
        <Tag tone={state === "active" ? "good" : "urgent"}>{states[state]}</Tag>
      </header>
      <p class={failure ? "refusal" : "quiet"} role="status">
        {progressOf(channel) || "Nothing has been sent yet."}
      </p>
      <Form submit="Save" subject={occasions} receipt="Saved." onSubmit={() => noticesApi.choose(id, { occasions })}>
        <Checks label="Send" options={options} value={occasions} onChange={setOccasions} />
      </Form>
      <div class="row">
        <Button
          label={needsConsent ? "Send a new link to confirm" : "Send a test"}
          onPress={() => noticesApi.test(id).then(changed)}
        />
        <Button
          label="Remove"
          confirm="Nothing more will be sent there."
          onPress={() => noticesApi.remove(id).then(changed)}
        />
      </div>
    </article>
  );
}
