import { useState } from "preact/hooks";
import { TextField } from "../../ui/fields";
import { Panel } from "../../ui/layout";
import { replaceRoute } from "../../ui/route";
import { SignUp } from "../account/credentials";

/** `token` is from the link that the server printed. Without it he must know the server's phrase. */
export function BecomeOwner({ token, signedIn }: { token?: string; signedIn(): void }) {
  const [phrase, setPhrase] = useState("");
  const enter = () => {
    signedIn();
    replaceRoute({});
  };
  return (
    <Panel title="Become the owner">
      <p>
        This server has no owner yet. The owner may organise campaigns, says who else may, and can reset anybody’s
        password.
      </p>
      {!token && (
        <TextField
          label="The server’s phrase"
          hint="The one that you wrote into its settings. It is not your password."
          value={phrase}
          onChange={setPhrase}
        />
      )}
      <SignUp token={token ?? phrase} submit="Create the owner’s account" onDone={enter} />
    </Panel>
  );
}
