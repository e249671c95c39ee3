import { useEffect } from "preact/hooks";
import { api } from "../../net/api";
import { type LobbyInvitedTo, Refusal } from "../../net/protocol";
import { BackToLobby } from "../../ui/back-to-lobby";
import { Button, Refused } from "../../ui/form";
import { Loading, Panel } from "../../ui/layout";
import { replaceRoute } from "../../ui/route";
import { seatToken } from "../../ui/seat-token";
import { usePolled } from "../../ui/use-load";
import { PushOffer } from "../notices/offer";
import { clubLinkApi } from "./api";

type Standing = { club?: LobbyInvitedTo; seated?: boolean; signedOut?: boolean };

async function standingAt(campaign: string): Promise<Standing> {
  try {
    const club = (await clubLinkApi.applications()).applications.find((each) => each.campaign === campaign);
    if (club) return { club };
    return { seated: (await api.campaigns()).campaigns.some((each) => each.campaign === campaign && each.seat) };
  } catch (failure) {
    // An account that was made only to ask goes with the refusal.
    if (failure instanceof Refusal && failure.code === "signed_out") return { signedOut: true };
    throw failure;
  }
}

/** It opens the campaign by itself when he is admitted. `changed` is called when his account may have gone. */
export function Waiting({ campaign, changed }: { campaign: string; changed(): void }) {
  const { value: standing, refusal } = usePolled(() => standingAt(campaign), [campaign], 2000);
  const { club, seated, signedOut } = standing ?? {};
  useEffect(() => {
    if (signedOut) changed();
    if (!seated) return;
    seatToken.forget(campaign);
    replaceRoute({ campaign });
  }, [seated, signedOut]);
  if (!standing || seated) return <Loading what="the organiser’s answer" refusal={refusal} />;
  if (!club) {
    return (
      <Panel title="Not admitted">
        <p role="alert">
          {signedOut
            ? "Either you have been signed out, or your request was turned down and the account that you made for it has gone."
            : "Your request for a seat was turned down."}{" "}
          If that is a mistake, have a word with the organiser, and open the club’s link again.
        </p>
        <BackToLobby />
      </Panel>
    );
  }
  const giveUp = async () => {
    await clubLinkApi.giveUp(campaign);
    replaceRoute({});
    changed();
  };
  return (
    <Panel title={`Waiting to join ${club.name}`}>
      <p role="status">
        You have asked {club.organiser} for a seat. The campaign will open here as soon as you are admitted. You may
        close this page: the club’s link brings you back.
      </p>
      <PushOffer />
      <Refused message={refusal} />
      <div class="row">
        <Button
          label="Withdraw my request"
          confirm="You would have to ask again by the club’s link."
          onPress={giveUp}
        />
      </div>
    </Panel>
  );
}
