import { useGame } from "../../game/game";
import { inWords, listed } from "../../ui/format";
import { href } from "../../ui/route";
import { Share } from "../../ui/share";

/** A line for the club's group chat. It reads only the calendar and the members, which everybody sees alike. */
export function Nudge() {
  const { id, view, names, past } = useGame();
  const { held_up_by, month_name, window } = view.calendar;
  const isBot = (seat: string) => view.members.some((member) => member.seat === seat && member.bot);
  const late = held_up_by.filter((seat) => seat !== view.me && !isBot(seat));
  if (past || late.length === 0 || view.me === "spectator") return null;
  return (
    <Share
      label="Nudge"
      text={`${listed(late.map(names.seat))}: ${month_name} (${inWords(window).toLowerCase()}) waits on you.`}
      link={`${location.origin}/${href({ campaign: id })}`}
    />
  );
}
