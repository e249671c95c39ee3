import { useState } from "preact/hooks";
import { api, whyDead } from "../../net/api";
import type { LobbyAccount, LobbyInvitedTo } from "../../net/protocol";
import { Button } from "../../ui/form";
import { Loading, Panel } from "../../ui/layout";
import { href, replaceRoute } from "../../ui/route";
import { seatToken } from "../../ui/seat-token";
import { useLoad } from "../../ui/use-load";
import { SignIn, SignUp } from "./credentials";

type Props = { token: string; account?: LobbyAccount; signedIn(): void };

function enter(campaign: string) {
  seatToken.forget(campaign);
  replaceRoute({ campaign });
}

export function Join({ token, account, signedIn }: Props) {
  const { value: invited, refusal } = useLoad(async () => {
    const found = await api.previewInvitation({ token }).catch(whyDead);
    if ("dead" in found || !found.taken) return found;
    // People keep the invitation, and open it again on their next device.
    enter(found.campaign);
  }, [token, account?.id]);
  if (!invited) return <Loading what="the invitation" refusal={refusal} />;
  if ("dead" in invited) {
    return (
      <Panel title="Invitation">
        <p>{invited.dead}</p>
        {account ? (
          <p>
            You are signed in as {account.name}. <a href={href({})}>Go to your despatch box</a>.
          </p>
        ) : (
          <>
            <p>If you have joined already, sign in with the name and password that you chose then.</p>
            <SignIn onDone={signedIn} />
          </>
        )}
      </Panel>
    );
  }
  if (!invited.seated) return <Invitation {...{ token, account, signedIn, invited }} />;
  return (
    <Panel title={invited.name}>
      <p>You have a seat here already. This invitation is still good for somebody else.</p>
      <a class="button primary" href={href({ campaign: invited.campaign })}>
        Open the campaign
      </a>
    </Panel>
  );
}

function Invitation({ token, account, signedIn, invited }: Props & { invited: LobbyInvitedTo }) {
  const [returning, setReturning] = useState(false);
  const joined = () => enter(invited.campaign);
  return (
    <Panel title={`Join ${invited.name}`}>
      <p>
        {invited.organiser} invites you to{" "}
        {invited.umpire ? "be the umpire. Your account must have the name that the club voted for." : "take a seat."}
      </p>
      {account ? (
        <Button
          primary
          label={`Take the ${invited.umpire ? "chair" : "seat"} as ${account.name}`}
          onPress={() => api.acceptInvitation({ token }).then(joined)}
        />
      ) : (
        <>
          {returning ? (
            <SignIn onDone={signedIn} />
          ) : (
            <SignUp token={token} submit="Create an account and join" onDone={joined} />
          )}
          <button type="button" onClick={() => setReturning(!returning)}>
            {returning ? "I need an account" : "I already have an account"}
          </button>
        </>
      )}
    </Panel>
  );
}
