import { api } from "../../net/api";
import { Panel } from "../../ui/layout";
import { seatToken } from "../../ui/seat-token";
import { useLoad } from "../../ui/use-load";
import { SignIn } from "./credentials";

/** Lets someone who is signed out sign in without leaving the address that he came to. */
export function SignInHere({ campaign }: { campaign: string }) {
  const { value: session } = useLoad(api.session, []);
  const enter = () => {
    seatToken.forget(campaign);
    location.reload();
  };
  return session && !session.account ? (
    <Panel title="Sign in">
      <SignIn onDone={enter} />
    </Panel>
  ) : null;
}
