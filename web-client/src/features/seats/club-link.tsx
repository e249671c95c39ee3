import { useEffect, useState } from "preact/hooks";
import { api } from "../../net/api";
import type { LobbyApplicant, LobbyRoll } from "../../net/protocol";
import { Select } from "../../ui/choices";
import { Button, Refused } from "../../ui/form";
import { Panel, Tag } from "../../ui/layout";
import { usePolled } from "../../ui/use-load";
import { SharedLink } from "../share/shared-link";
import { clubLinkApi } from "./api";

type Props = { roll: LobbyRoll; changed(): void };

/** The organiser's side of the club's link. Those who wait come below it, so that an arrival moves no button. */
export function ClubLink({ roll, changed }: Props) {
  const { campaign, name } = roll;
  const { value, refusal, reload } = usePolled(() => clubLinkApi.show(campaign), [campaign], 3000);
  const applicants = value?.applicants ?? [];
  // Somebody may have been admitted from another device.
  useEffect(changed, [applicants.length]);
  const renew = () => clubLinkApi.renew(campaign).then(reload);
  const stops = "The present link and its QR code will stop working. Those who are waiting stay on the list.";
  const refuseAll = async () => {
    for (const { account } of applicants) await clubLinkApi.refuse(campaign, account);
    reload();
  };
  return (
    <Panel title="The club’s link" tag={applicants.length > 0 && <Tag tone="urgent">{applicants.length} waiting</Tag>}>
      <p>
        Post it in your group chat, or show its QR code on club night. Whoever opens it asks for a seat in {name}, and
        sees nothing of the campaign until you admit him.
      </p>
      <Refused message={refusal} />
      {value?.link ? (
        <SharedLink label="Link for the whole club" link={value.link} text={`Join our campaign, ${name}:`}>
          <Button label="Replace" confirm={stops} onPress={renew} />
          <Button label="Withdraw" confirm={stops} onPress={() => clubLinkApi.withdraw(campaign).then(reload)} />
        </SharedLink>
      ) : (
        value && <Button primary label="Make the club’s link" onPress={renew} />
      )}
      {applicants.map((applicant) => (
        <Applicant key={applicant.account} roll={roll} applicant={applicant} changed={reload} />
      ))}
      {applicants.length > 2 && (
        <div class="row">
          <Button
            label="Refuse them all"
            confirm={`All ${applicants.length} will be turned away.`}
            subject={applicants}
            onPress={refuseAll}
          />
        </div>
      )}
      {value?.link && (
        <p class="quiet" role="status">
          {applicants.length === 0 && "Nobody is waiting. "}
          Up to {value.most_applicants} may wait at once.
        </p>
      )}
    </Panel>
  );
}

function Applicant({ roll, applicant: { account, name, is_new }, changed }: Props & { applicant: LobbyApplicant }) {
  const [chosen, setChosen] = useState<string>();
  const options = roll.seats.flatMap(({ seat, member, bot }, index) =>
    member ? [] : { value: seat, bot, label: `Seat ${index + 1}${bot ? ", from a bot" : ""}` },
  );
  const hasEmptySeat = options.some(({ bot }) => !bot);
  const seat = hasEmptySeat ? undefined : (options.find(({ value }) => value === chosen) ?? options[0])?.value;
  const admitToNewSeat = async () => {
    const added = await api.addSeat(roll.campaign);
    await clubLinkApi.admit(roll.campaign, account, { seat: added.seat });
    changed();
  };
  return (
    <article class="item" aria-label={`${name} asks for a seat`}>
      <header>
        <h3>{name} asks for a seat</h3>
        <Tag>{is_new ? "New to this server" : "Has an account here"}</Tag>
      </header>
      {seat && <Select label="Give him" options={options} value={seat} onChange={setChosen} />}
      <div class="row">
        {options.length === 0 ? (
          <Button
            primary
            label="Add a seat for him"
            confirm={`Every seat is taken. The campaign will have one more for good, and ${name} will take it.`}
            onPress={admitToNewSeat}
          />
        ) : (
          <Button
            primary
            label="Admit"
            confirm={seat && `${name} will see that seat’s secrets, and the club will be told.`}
            subject={seat}
            onPress={() => clubLinkApi.admit(roll.campaign, account, { seat }).then(changed)}
          />
        )}
        <Button
          label="Refuse"
          confirm={`${name} will be turned away${is_new ? ", and the account that he made deleted" : ""}.`}
          onPress={() => clubLinkApi.refuse(roll.campaign, account).then(changed)}
        />
      </div>
    </article>
  );
}
