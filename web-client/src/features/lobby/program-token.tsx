import { useState } from "preact/hooks";
import { api } from "../../net/api";
import { Copyable } from "../../ui/copyable";
import { Button } from "../../ui/form";

export function ProgramToken({ campaign }: { campaign: string }) {
  const [{ token, revoked }, setState] = useState<{ token?: string; revoked?: boolean }>({});
  return (
    <details>
      <summary>A token for programs</summary>
      <p class="quiet">Whoever holds the token plays your seat and sees its secrets. It is shown only once.</p>
      {token && <Copyable label="Campaign id" text={campaign} />}
      {token && <Copyable label="Token" text={token} />}
      <div class="row">
        <Button
          label="Make a new token"
          confirm="Any token that this seat has already will stop working."
          onPress={() => api.makeToken(campaign).then(setState)}
        />
        <Button
          label="Revoke the token"
          confirm="Any program that uses it will be shut out."
          onPress={() => api.revokeToken(campaign).then(() => setState({ revoked: true }))}
        />
        <span role="status">{revoked && "Revoked."}</span>
      </div>
    </details>
  );
}
