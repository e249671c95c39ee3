import { useState } from "preact/hooks";
import { api } from "../../net/api";
import type { LobbyAccount } from "../../net/protocol";
import { BackToLobby } from "../../ui/back-to-lobby";
import { Button, Refused } from "../../ui/form";
import { Panel } from "../../ui/layout";
import { replaceRoute } from "../../ui/route";
import { useLoad } from "../../ui/use-load";
import { SignIn, SignUp } from "../account/credentials";
import { clubLinkApi } from "./api";

type Props = { token: string; account?: LobbyAccount; signedIn(): void };

/** The link in the group chat is also how members find their way back, so those who have used it are sent on. */
async function clubToJoin(token: string, account?: LobbyAccount) {
  const club = await clubLinkApi.preview({ token });
  if (!account) return club;
  const [{ applications }, { campaigns }] = await Promise.all([clubLinkApi.applications(), api.campaigns()]);
  const known = [...applications, ...campaigns.filter(({ seat }) => seat)];
  if (!known.some(({ campaign }) => campaign === club.campaign)) return club;
  replaceRoute({ waiting: club.campaign });
  return undefined;
}

/** Where the club's link leads. */
export function Apply({ token, account, signedIn }: Props) {
  const { value: club, refusal } = useLoad(() => clubToJoin(token, account), [token, account?.id]);
  const [returning, setReturning] = useState(false);
  if (refusal) {
    return (
      <Panel title="The club’s link">
        <Refused message={refusal} />
        <BackToLobby />
      </Panel>
    );
  }
  if (!club) return null;
  const wait = () => {
    replaceRoute({ waiting: club.campaign });
    signedIn();
  };
  return (
    <Panel title={`Join ${club.name}`}>
      <p>
        {club.organiser} organises this campaign, and admits each member.{" "}
        {!account && !returning && "Give the name by which the club knows you."}
      </p>
      {account ? (
        <Button
          primary
          label={`Ask for a seat as ${account.name}`}
          onPress={() => clubLinkApi.apply({ token }).then(wait)}
        />
      ) : (
        <>
          {returning ? (
            <SignIn onDone={signedIn} />
          ) : (
            <SignUp token={token} submit="Create an account and ask to join" onDone={wait} />
          )}
          <button type="button" onClick={() => setReturning(!returning)}>
            {returning ? "I need an account" : "I already have an account"}
          </button>
        </>
      )}
    </Panel>
  );
}
