import { useState } from "preact/hooks";
import { api, whyDead } from "../../net/api";
import type { LobbyAccount } from "../../net/protocol";
import { TextField } from "../../ui/fields";
import { Form } from "../../ui/form";
import { Loading, Panel } from "../../ui/layout";
import { href, replaceRoute } from "../../ui/route";
import { useLoad } from "../../ui/use-load";
import { PasswordField, SignIn } from "./credentials";

export function Forgotten() {
  const [name, setName] = useState("");
  return (
    <Panel title="Forgotten password">
      <Form
        submit="Mail me a link"
        receipt="If that account has a confirmed address, a link is on its way. It works for an hour."
        onSubmit={() => api.askForRecovery({ name })}
      >
        <TextField label="Name or mail address" autocomplete="username" value={name} onChange={setName} />
      </Form>
      <p class="quiet">If you never confirmed a mail address here, ask whoever runs this server for a link.</p>
      <a href={href({})}>Back to signing in</a>
    </Panel>
  );
}

export function Recover({ token, account, signedIn }: { token: string; account?: LobbyAccount; signedIn(): void }) {
  const { value: link, refusal } = useLoad(() => api.previewRecovery({ token }).catch(whyDead), [token]);
  const [password, setPassword] = useState("");
  const enter = () => {
    signedIn();
    replaceRoute({});
  };
  if (!link) return <Loading what="the link" refusal={refusal} />;
  if ("dead" in link) return <SpentLink account={account} enter={enter} />;
  return (
    <Panel title="Choose a new password">
      <p>
        This is for the account <strong>{link.name}</strong>. It ends the account’s sign-ins and its tokens for
        programs. Everyone in its campaigns is told.
      </p>
      <Form submit="Set the password" onSubmit={() => api.recover({ token, password }).then(enter)}>
        <PasswordField fresh label="New password" value={password} onChange={setPassword} />
      </Form>
      <p>
        <a href={href({ page: "forgotten" })}>Ask for a new link</a>
      </p>
    </Panel>
  );
}

const SpentLink = ({ account, enter }: { account?: LobbyAccount; enter(): void }) => (
  <Panel title="This link has been used, or has lapsed">
    {account ? (
      <p>
        You are signed in as {account.name}. <a href={href({})}>Go to your despatch box</a>, or{" "}
        <a href={href({ page: "forgotten" })}>ask for a new link</a>.
      </p>
    ) : (
      <>
        <p>If you chose a new password with it, sign in with that.</p>
        <SignIn onDone={enter} />
      </>
    )}
  </Panel>
);
