import { awaitedIn } from "../../game/action";
import { useGame } from "../../game/game";
import { seatToken } from "../../ui/seat-token";
import { PushUpkeep } from "./offer";

/** A seat that a link opened has no account to be told. */
export function CampaignNotices() {
  const { id, view } = useGame();
  if (seatToken.of(id)) return null;
  const owed = awaitedIn(view).map(({ label }) => label);
  const about = JSON.stringify([
    owed,
    view.motions.map(({ status }) => status),
    view.talk.map(({ unread }) => unread > 0),
  ]);
  return <PushUpkeep about={about} />;
}
