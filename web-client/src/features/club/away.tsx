import { Actions } from "../../game/actions";
import { useGame } from "../../game/game";
import type { ViewSeat } from "../../net/protocol";
import { When } from "../clock/time";

export function AwayBanner() {
  const { view, names } = useGame();
  const { away, proxy } = view.members.find(({ seat }) => seat === view.me) ?? {};
  if (!away || view.outcome) return null;
  return (
    <section class="away" aria-label="You are away">
      <p>
        <strong>You are away</strong> until <When at={away.until} />. {away.deputy ? names.seat(away.deputy) : "A bot"}{" "}
        has your {proxy === away.deputy ? "vote and post" : `post, and ${names.seat(proxy ?? "")} your vote`}.
      </p>
      <Actions place="return" />
    </section>
  );
}

/** Who acts for a member, if he does not. */
export function AbsenceNote({ member: { away, proxy } }: { member: ViewSeat }) {
  const { names } = useGame();
  if (!away) return proxy ? <div>Proxy: votes as {names.seat(proxy)} does</div> : null;
  return (
    <div>
      Away until <When at={away.until} />. Deputy: {away.deputy ? names.seat(away.deputy) : "a bot"}
      {proxy && !away.deputy && `. Proxy: ${names.seat(proxy)}`}
    </div>
  );
}
