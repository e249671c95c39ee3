import { useState } from "preact/hooks";
import { api } from "../../net/api";
import type { LobbySignedUp, LobbySignIn } from "../../net/protocol";
import { type Control, TextField } from "../../ui/fields";
import { Form } from "../../ui/form";
import { lazy } from "../../ui/lazy";
import { href } from "../../ui/route";
import { isOnHomeScreen } from "../notices/this-device";

const PasteSignInCode = lazy(() => import("../notices/home-screen").then((part) => part.PasteSignInCode));

type Props = { submit: string; fresh?: boolean; onSubmit(credentials: LobbySignIn): Promise<void> };

export const PasswordField = ({ fresh, ...control }: Control<string> & { fresh?: boolean }) => (
  <TextField {...control} secret autocomplete={fresh ? "new-password" : "current-password"} />
);

function Credentials({ submit, fresh, onSubmit }: Props) {
  const [name, setName] = useState("");
  const [password, setPassword] = useState("");
  return (
    <Form submit={submit} onSubmit={() => onSubmit({ name, password })}>
      <TextField
        label="Name"
        hint={fresh ? "As the other members will see it." : undefined}
        autocomplete="username"
        value={name}
        onChange={setName}
      />
      <PasswordField label="Password" fresh={fresh} value={password} onChange={setPassword} />
    </Form>
  );
}

export const SignIn = ({ onDone }: { onDone(): void }) => (
  <>
    {isOnHomeScreen && <PasteSignInCode onDone={onDone} />}
    <Credentials submit="Sign in" onSubmit={(credentials) => api.signIn(credentials).then(onDone)} />
    <p>
      <a href={href({ page: "forgotten" })}>I have forgotten my password</a>
    </p>
  </>
);

export const SignUp = ({
  token,
  submit,
  onDone,
}: {
  token: string;
  submit: string;
  onDone(result: LobbySignedUp): void;
}) => (
  <Credentials fresh submit={submit} onSubmit={(credentials) => api.signUp({ token, ...credentials }).then(onDone)} />
);
