import { useState } from "preact/hooks";
import { api } from "../../net/api";
import type { LobbyAccount } from "../../net/protocol";
import { Button, Refused } from "../../ui/form";
import { Panel } from "../../ui/layout";
import { href, replaceRoute } from "../../ui/route";
import { seatToken } from "../../ui/seat-token";
import { useLoad } from "../../ui/use-load";
import { SignIn, SignUp } from "./credentials";

export function Join({ token, account, signedIn }: { token: string; account?: LobbyAccount; signedIn(): void }) {
  const { value: invited, refusal } = useLoad(() => api.previewInvitation({ token }), [token]);
  const [returning, setReturning] = useState(false);
  if (refusal) {
    return (
      <Panel title="Invitation">
        <Refused message={refusal} />
        <p>
          If you have used it already, <a href={href({})}>go to your despatch box</a>.
        </p>
      </Panel>
    );
  }
  if (!invited) return null;
  const enter = () => {
    seatToken.forget(invited.campaign);
    replaceRoute({ campaign: invited.campaign });
  };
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
          onPress={() => api.acceptInvitation({ token }).then(enter)}
        />
      ) : (
        <>
          {returning ? (
            <SignIn onDone={signedIn} />
          ) : (
            <SignUp token={token} submit="Create an account and join" onDone={enter} />
          )}
          <button type="button" onClick={() => setReturning(!returning)}>
            {returning ? "I need an account" : "I already have an account"}
          </button>
        </>
      )}
    </Panel>
  );
}
