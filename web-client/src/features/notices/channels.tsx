import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { NoticesChoice, NoticesService } from "../../net/protocol";
import { Checks, type Option, optionsOf, Radios } from "../../ui/choices";
import { TextField } from "../../ui/fields";
import { Form, Refused } from "../../ui/form";
import { Panel } from "../../ui/layout";
import { useLoad, useOnFocus } from "../../ui/use-load";
import { noticesApi } from "./api";
import { Channel } from "./channel";
import { clubOccasions, ownOccasions, services } from "./labels";
import { keepUp, usePushState } from "./this-device";

type NewProps = { campaign?: string; sendsMail: boolean; options: Option<NoticesChoice>[]; added(): void };

function NewChannel({ campaign, sendsMail, options, added }: NewProps) {
  const offered = (Object.keys(services) as NoticesService[]).filter(
    (each) => each !== "push" && (sendsMail || each !== "email"),
  );
  const [service, setService] = useState<NoticesService>(sendsMail && !campaign ? "email" : "discord");
  const [address, setAddress] = useState("");
  const [occasions, setOccasions] = useState(options.map(({ value }) => value));
  const add = async () => {
    await noticesApi.add({ service, address, occasions }, campaign);
    setAddress("");
    added();
  };
  const { field, hint } = services[service];
  return (
    <article class="item" aria-label="Add a channel">
      <h3>Add a channel</h3>
      {!sendsMail && <p class="quiet">This server has not been set up to send email.</p>}
      <Form submit="Add" onSubmit={add}>
        <Radios
          label="By"
          options={optionsOf(offered, (each) => services[each].name)}
          value={service}
          onChange={setService}
        />
        <TextField label={field} hint={hint} value={address} onChange={setAddress} />
        <Checks label="Send" options={options} value={occasions} onChange={setOccasions} />
      </Form>
    </article>
  );
}

/** The club's channels if there is a campaign, and otherwise the visitor's own. */
export function Channels({
  title,
  campaign,
  children,
}: {
  title: string;
  campaign?: string;
  children: ComponentChildren;
}) {
  const { address } = usePushState();
  const { value, refusal, reload } = useLoad(() => noticesApi.channels(campaign), [campaign, address]);
  useOnFocus(reload);
  useEffect(() => {
    if (!value?.channels.some(({ waiting }) => waiting > 0)) return;
    const timer = setTimeout(reload, 1500);
    return () => clearTimeout(timer);
  }, [value]);
  const changed = () => {
    reload();
    // He may have removed this device. If the server cannot say, it is asked again when he next comes back.
    keepUp().catch(() => {});
  };
  const options = campaign ? clubOccasions : ownOccasions;
  return (
    <Panel title={title}>
      <p>{children}</p>
      <Refused message={refusal} />
      {value?.channels.map((channel) => (
        <Channel key={channel.id} channel={channel} options={options} changed={changed} />
      ))}
      {value && <NewChannel campaign={campaign} sendsMail={value.sends_mail} options={options} added={reload} />}
    </Panel>
  );
}

export const ClubChannels = ({ campaign }: { campaign: string }) => (
  <Channels title="The club’s channels" campaign={campaign}>
    For a room or a list that the whole club reads. It gets public news only, and always gets club business, such as a
    correction or a change of player.
  </Channels>
);
