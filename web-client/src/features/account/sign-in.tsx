import type { ComponentChildren } from "preact";
import { api } from "../../net/api";
import { Loading, Panel } from "../../ui/layout";
import { seatToken } from "../../ui/seat-token";
import { useLoad } from "../../ui/use-load";
import { SignIn } from "./credentials";

type Props = { campaign: string; reason?: string; children: ComponentChildren };

/** Lets someone who is signed out sign in without leaving the address that he came to. Anyone else gets `children`. */
export function SignInHere({ campaign, reason, children }: Props) {
  const { value: session, refusal } = useLoad(api.session, []);
  const enter = () => {
    seatToken.forget(campaign);
    location.reload();
  };
  if (!session && !refusal) return <Loading what="the page" />;
  if (!session || session.account) return <>{children}</>;
  return (
    <Panel title="Sign in">
      <p>{reason ?? "Sign in, and you will go straight to the page that you asked for."}</p>
      <SignIn onDone={enter} />
    </Panel>
  );
}
