import { api } from "../../net/api";
import type { LobbyOnlookers } from "../../net/protocol";
import { Button, Refused } from "../../ui/form";
import { Panel, Tag } from "../../ui/layout";
import { tabStore } from "../../ui/storage";
import { useLoad, useOnFocus } from "../../ui/use-load";
import { SharedLink } from "../share/shared-link";

type Props = { campaign: string; name: string; onlookers: LobbyOnlookers; changed(): void };

export function Onlookers({ campaign, name }: { campaign: string; name: string }) {
  const { value: onlookers, refusal, reload } = useLoad(() => api.onlookers(campaign), [campaign]);
  useOnFocus(reload);
  return (
    <Panel title="Onlookers">
      <Refused message={refusal} />
      {onlookers && <Spectators campaign={campaign} name={name} onlookers={onlookers} changed={reload} />}
      {onlookers && <Umpire campaign={campaign} name={name} onlookers={onlookers} changed={reload} />}
    </Panel>
  );
}

const storingLink =
  (key: string, changed: () => void) =>
  ({ link }: LobbyOnlookers) => {
    if (link) tabStore.set(key, link);
    changed();
  };

function Spectators({ campaign, name, onlookers: { spectators }, changed }: Props) {
  const key = `spectators ${campaign}`;
  const link = spectators && tabStore.get(key);
  return (
    <article class="item" aria-label="Spectators">
      <header>
        <h3>Spectators</h3>
        <Tag tone={spectators ? "good" : undefined}>{spectators ? "Admitted" : "Not admitted"}</Tag>
      </header>
      <p class="quiet">Anyone with their link sees what is public and hears the debates. It needs no account.</p>
      {link && <SharedLink label="Spectators’ link" link={link} text={`Watch our campaign, ${name}:`} />}
      <div class="row">
        <Button
          label={spectators ? "Replace the link" : "Make a link"}
          confirm={spectators ? "Everyone who watches by the present link will be shut out." : undefined}
          onPress={() => api.admitSpectators(campaign).then(storingLink(key, changed))}
        />
        {spectators && (
          <Button
            label="Revoke the link"
            confirm="Everyone who watches by it will be shut out."
            onPress={() => api.revokeSpectatorsLink(campaign).then(changed)}
          />
        )}
      </div>
    </article>
  );
}

function Umpire({
  campaign,
  name,
  onlookers: { umpire, umpire_invited: invited, umpire_seated: seated },
  changed,
}: Props) {
  const key = `umpire ${campaign}`;
  const link = invited && tabStore.get(key);
  const question = invited ? "The present link will stop working, even if you have sent it to him." : undefined;
  return (
    <article class="item" aria-label="Umpire">
      <header>
        <h3>{umpire ? `Umpire: ${umpire}` : "Umpire"}</h3>
        <Tag tone={seated ? "good" : undefined}>
          {!umpire ? "None named" : seated ? "Joined" : invited ? "Invited" : "Not invited"}
        </Tag>
      </header>
      <p class="quiet">
        An umpire does not play, and sees every secret of the game. The club names or dismisses him by a petition.
        {umpire && !seated && " Only an account with this name can use his link."}
      </p>
      {umpire && link && (
        <SharedLink
          label="Umpire’s link"
          link={link}
          text={`The umpire’s chair in ${name}. This link is for you alone:`}
        />
      )}
      {umpire && !seated && (
        <div class="row">
          <Button
            label={invited ? "Renew" : "Invite"}
            confirm={question}
            onPress={() => api.inviteUmpire(campaign).then(storingLink(key, changed))}
          />
          {invited && (
            <Button
              label="Revoke"
              confirm={question}
              onPress={() => api.revokeUmpiresInvitation(campaign).then(changed)}
            />
          )}
        </div>
      )}
    </article>
  );
}
