import { useState } from "preact/hooks";
import { api } from "../../net/api";
import type { LobbyAccount, LobbyDevice } from "../../net/protocol";
import { BackToLobby } from "../../ui/back-to-lobby";
import { Check } from "../../ui/fields";
import { Button, Form, Refused } from "../../ui/form";
import { timeOf } from "../../ui/format";
import { Panel, Tag } from "../../ui/layout";
import { href, replaceRoute } from "../../ui/route";
import { useLoad, useOnFocus } from "../../ui/use-load";
import { PasswordField } from "./credentials";

const timeAt = (seconds: number) => timeOf(new Date(seconds * 1000).toISOString());

export function Account({ account, signedOut }: { account: LobbyAccount; signedOut(): void }) {
  const { value, refusal, reload } = useLoad(api.signIns, [account.id]);
  useOnFocus(reload);
  return (
    <>
      <BackToLobby />
      <Panel title="Notices">
        <p>Choose how you hear that it is your move. A confirmed mail address also lets you recover your password.</p>
        <a class="button" href={href({ page: "notices" })}>
          Choose my notices
        </a>
      </Panel>
      <Panel title="Where you are signed in">
        <Refused message={refusal} />
        <ul class="lines">
          {value?.sign_ins.map((signIn) => (
            <Device key={signIn.id} signIn={signIn} ended={signIn.current ? signedOut : reload} />
          ))}
        </ul>
      </Panel>
      <ChangePassword changed={reload} />
      <Panel title="Delete my account">
        {account.owner ? (
          <p class="quiet">You own this server, so your account cannot be deleted.</p>
        ) : (
          <DeleteAccount deleted={signedOut} />
        )}
      </Panel>
    </>
  );
}

function Device({ signIn: { id, device, began, last_used, current }, ended }: { signIn: LobbyDevice; ended(): void }) {
  return (
    <li>
      <span>
        {device} {current && <Tag tone="good">This one</Tag>}
        <br />
        <small>
          Since {timeAt(began)} · last used {timeAt(last_used)}
        </small>
      </span>
      <Button label="End" onPress={() => api.endSignIn(id).then(ended)} />
    </li>
  );
}

function ChangePassword({ changed }: { changed(): void }) {
  const [old, setOld] = useState("");
  const [password, setPassword] = useState("");
  const change = async () => {
    await api.changePassword({ old_password: old, password });
    setOld("");
    setPassword("");
    changed();
  };
  return (
    <Panel title="Change my password">
      <Form submit="Change the password" receipt="Changed. Your other sign-ins have ended." onSubmit={change}>
        <PasswordField label="Present password" value={old} onChange={setOld} />
        <PasswordField fresh label="New password" value={password} onChange={setPassword} />
      </Form>
    </Panel>
  );
}

function DeleteAccount({ deleted }: { deleted(): void }) {
  const [sure, setSure] = useState(false);
  const [password, setPassword] = useState("");
  const remove = async () => {
    await api.deleteAccount({ password });
    deleted();
    replaceRoute({});
  };
  return (
    <>
      <p>
        Your campaigns go on, with your name and words still in their logs. Bots take your seats, and a campaign that
        you organise passes to one of its members. Your practice campaigns and one-off battles are deleted.
      </p>
      <Check label="I understand that this cannot be undone" value={sure} onChange={setSure} />
      {sure && (
        <Form submit="Delete my account for good" onSubmit={remove}>
          <PasswordField label="Your password" value={password} onChange={setPassword} />
        </Form>
      )}
    </>
  );
}
