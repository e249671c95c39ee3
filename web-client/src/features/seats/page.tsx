import { api } from "../../net/api";
import type { LobbySeat } from "../../net/protocol";
import { BackToLobby } from "../../ui/back-to-lobby";
import { Button, Refused } from "../../ui/form";
import { Panel, Tag } from "../../ui/layout";
import { replaceRoute } from "../../ui/route";
import { tabStore } from "../../ui/storage";
import { useLoad, useOnFocus } from "../../ui/use-load";
import { ClubChannels } from "../notices/channels";
import { SharedLink } from "../share/shared-link";
import { ClubLink } from "./club-link";
import { Onlookers } from "./onlookers";

const linkKey = (campaign: string, seat: string) => `invitation ${campaign} ${seat}`;

/** The server gives a link only once, and a phone may reload this tab while its user is away pasting the last one. */
export function keepLink(campaign: string, { seat, link }: LobbySeat) {
  if (link) tabStore.set(linkKey(campaign, seat), new URL(link, location.href).href);
}

export function SeatsPage({ campaign, organiser }: { campaign: string; organiser: string }) {
  const { value: roll, refusal, reload } = useLoad(() => api.roll(campaign), [campaign]);
  useOnFocus(reload);
  const addSeat = async () => {
    keepLink(campaign, await api.addSeat(campaign));
    reload();
  };
  return (
    <>
      <BackToLobby />
      <Refused message={refusal} />
      {roll && <ClubLink roll={roll} changed={reload} />}
      {roll && (
        <Panel
          title={roll.name}
          tag={
            <Tag>{`${roll.seats.filter((seat) => seat.member || seat.bot).length} of ${roll.seats.length} have joined`}</Tag>
          }
        >
          <p>
            Or send each member a link of his own, which seats him at once. It works once, and only this tab can show
            it: if you lose one, renew it. A bot plays a seat until somebody takes it by a new link.
          </p>
          {roll.seats.map((seat, index) => (
            <Seat
              key={seat.seat}
              campaign={campaign}
              seat={seat}
              name={roll.name}
              title={seat.member && !seat.bot ? seat.member : `Seat ${index + 1}`}
              own={seat.member === organiser}
              changed={reload}
            />
          ))}
          <div class="row">
            <Button
              label="Add a seat for a latecomer"
              confirm="The campaign will have one more seat for the rest of the campaign."
              onPress={addSeat}
            />
          </div>
        </Panel>
      )}
      {roll && <Onlookers campaign={campaign} name={roll.name} />}
      {roll && <ClubChannels campaign={campaign} />}
    </>
  );
}

type SeatProps = { campaign: string; seat: LobbySeat; own: boolean; changed(): void };

function MembersPowers({ campaign, seat: { seat, member }, own, changed }: SeatProps) {
  return (
    <div class="row">
      <Button
        label={own ? "Give up my seat" : "Remove"}
        confirm={`${own ? "You" : member} will lose the seat at once, and the club will be told. A bot will keep it until you invite somebody.`}
        onPress={() => api.removeMember(campaign, seat).then(changed)}
      />
      {!own && (
        <Button
          label="Make organiser"
          confirm={`${member} will organise this campaign in your place, and only he can hand it back.`}
          onPress={() => api.handOver(campaign, { seat }).then(() => replaceRoute({}))}
        />
      )}
    </div>
  );
}

function Seat({ title, name, ...props }: SeatProps & { title: string; name: string }) {
  const { campaign, seat, changed } = props;
  const link = seat.invited && tabStore.get(linkKey(campaign, seat.seat));
  const question = seat.invited
    ? "This seat’s invitation will stop working, even if you have sent it to somebody."
    : undefined;
  const invite = async () => {
    keepLink(campaign, await api.invite(campaign, seat.seat));
    changed();
  };
  const powers = (
    <>
      <Button label={seat.invited ? "Renew" : "Invite"} confirm={question} onPress={invite} />
      {seat.invited && (
        <Button
          label="Revoke"
          confirm={question}
          onPress={() => api.revokeInvitation(campaign, seat.seat).then(changed)}
        />
      )}
      {!seat.bot && (
        <Button
          label="Give to a bot"
          confirm={question}
          onPress={() => api.seatBot(campaign, seat.seat).then(changed)}
        />
      )}
    </>
  );
  return (
    <article class="item" aria-label={title}>
      <header>
        <h3>{seat.bot ? `${title}: a bot` : title}</h3>
        <Tag tone={seat.member && "good"}>{seat.member ? "Joined" : seat.invited ? "Invited" : "Not invited"}</Tag>
      </header>
      {seat.member && <MembersPowers {...props} />}
      {!seat.member &&
        (link ? (
          <SharedLink label="Invitation link" link={link} text={`Your seat in ${name}. This link is for you alone:`}>
            {powers}
          </SharedLink>
        ) : (
          <div class="row">{powers}</div>
        ))}
    </article>
  );
}
