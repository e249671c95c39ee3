import { useState } from "preact/hooks";
import type { LobbyAccount } from "../../net/protocol";
import { optionsOf, Select } from "../../ui/choices";
import { Button, Form, Refused } from "../../ui/form";
import { Panel, Tag } from "../../ui/layout";
import { useLoad } from "../../ui/use-load";
import { PasswordField } from "../account/credentials";
import { SharedLink } from "../share/shared-link";
import { serverApi } from "./api";

const standingOf = ({ owner, may_organise, provisional }: LobbyAccount) =>
  owner ? "Owner" : may_organise ? "May organise" : provisional && "Waits to be admitted";

export function Accounts() {
  const { value, refusal, reload } = useLoad(serverApi.accounts, []);
  const others = value?.accounts.filter(({ owner }) => !owner) ?? [];
  return (
    <>
      <Panel title="Accounts" tag={value && <Tag>{value.accounts.length}</Tag>}>
        <p class="quiet">Those whom you allow to organise may start campaigns, and bring new people to this server.</p>
        <Refused message={refusal} />
        <ul class="lines">
          {value?.accounts.map((account) => (
            <li key={account.id}>
              <span>
                {account.name} {standingOf(account) && <Tag>{standingOf(account)}</Tag>}
              </span>
              {!account.owner && !account.provisional && (
                <Button
                  label={account.may_organise ? "Withdraw leave" : "Let him organise"}
                  onPress={() => serverApi.permit(account.id, { may_organise: !account.may_organise }).then(reload)}
                />
              )}
            </li>
          ))}
        </ul>
      </Panel>
      {others.length > 0 && <PasswordLink accounts={others} />}
    </>
  );
}

function PasswordLink({ accounts }: { accounts: LobbyAccount[] }) {
  const [account, setAccount] = useState<string>();
  const [password, setPassword] = useState("");
  const [made, setMade] = useState<{ account: string; link: string }>();
  const nameOf = (id: string) => accounts.find((each) => each.id === id)?.name ?? "";
  const options = optionsOf(
    accounts.map(({ id }) => id),
    nameOf,
  );
  const make = async () => {
    if (!account) return;
    setMade({ account, ...(await serverApi.passwordLink({ account, password })) });
    setPassword("");
  };
  return (
    <Panel title="A forgotten password">
      <p>
        Make a link with which a member chooses a new one, and send it to him alone. It works once, for a day. When it
        is used, everybody in his campaigns is told.
      </p>
      <Form submit="Make a password link" onSubmit={make}>
        <Select label="Member" options={options} value={account} onChange={setAccount} />
        <PasswordField label="Your own password" value={password} onChange={setPassword} />
      </Form>
      {made && made.account === account && (
        <SharedLink
          label={`Password link for ${nameOf(made.account)}`}
          link={made.link}
          text={`${nameOf(made.account)}, choose a new password for Despatch Box here:`}
        />
      )}
    </Panel>
  );
}
