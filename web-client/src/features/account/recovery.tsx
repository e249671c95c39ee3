import { useState } from "preact/hooks";
import { api } from "../../net/api";
import { TextField } from "../../ui/fields";
import { Form } from "../../ui/form";
import { Panel } from "../../ui/layout";
import { href, replaceRoute } from "../../ui/route";
import { PasswordField } from "./credentials";

export function Forgotten() {
  const [name, setName] = useState("");
  return (
    <Panel title="Forgotten password">
      <Form
        submit="Mail me a link"
        receipt="If that account has a confirmed address, a link is on its way. It works for an hour."
        onSubmit={() => api.askForRecovery({ name })}
      >
        <TextField label="Name" autocomplete="username" value={name} onChange={setName} />
      </Form>
      <p class="quiet">If you never confirmed a mail address here, ask whoever runs this server for a link.</p>
      <a href={href({})}>Back to signing in</a>
    </Panel>
  );
}

export function Recover({ token, signedIn }: { token: string; signedIn(): void }) {
  const [password, setPassword] = useState("");
  const recover = async () => {
    await api.recover({ token, password });
    signedIn();
    replaceRoute({});
  };
  return (
    <Panel title="Choose a new password">
      <p>This ends the account’s sign-ins and its tokens for programs. Everyone in its campaigns is told.</p>
      <Form submit="Set the password" onSubmit={recover}>
        <PasswordField fresh label="New password" value={password} onChange={setPassword} />
      </Form>
      <p>
        <a href={href({ page: "forgotten" })}>Ask for a new link</a>
      </p>
    </Panel>
  );
}
