import { useGame } from "../../game/game";
import { listed, monthName } from "../../ui/format";
import { Facts, Panel } from "../../ui/layout";
import { href } from "../../ui/route";
import { seatToken } from "../../ui/seat-token";
import { useWords } from "../../ui/words";
import { Demands } from "../politics/card";
import { MoneyWarning, useForecast } from "../treasury/warning";

const onlookers: Record<string, string> = {
  organiser: "As organiser you see only what is public, and you settle any battle whose report is disputed.",
  spectator: "You are watching, and see only what is public.",
  umpire: "As umpire you see every secret of the game, but no private talk.",
};

export function Standing() {
  const words = useWords();
  const { id, view, names } = useGame();
  const me = view.members.find((member) => member.seat === view.me);
  const forecast = useForecast().value;
  const thisMonth = forecast?.months[0];
  const risen = view.politics.filter((politics) => politics.rising);
  return (
    <Panel title="How things stand">
      {!me && <p>{onlookers[view.me === "umpire" && !view.umpire ? "spectator" : view.me]}</p>}
      <Facts
        facts={[
          ["In arms", listed(risen.map(({ area, status }) => `${names.area(area)} (${status})`)) || "Nowhere"],
          ["Treasury", view.accounts.budget > 0 && words.money(view.accounts.cash)],
          ["After this month", thisMonth && words.money(thisMonth.balance)],
          ["Points", me?.points],
          view.outcome ? ["Ended in", view.calendar.month_name] : ["Ends with", monthName(view.calendar.last_month)],
        ]}
      />
      <MoneyWarning forecast={forecast} />
      <Demands />
      {view.actions.some(({ kind }) => kind === "go_away") && (
        <p class="quiet">
          Short of time?{" "}
          <a href={href({ campaign: id, page: "club" })}>Leave standing orders, give a proxy or go away.</a>
        </p>
      )}
      {me && seatToken.of(id) && (
        <p class="quiet">
          You came by a link, and a bookmark may open this seat again on this device.{" "}
          <a href={href({})} onClick={() => seatToken.forget(id)}>
            Close it, and forget the link here.
          </a>
        </p>
      )}
      <details>
        <summary>The dice</summary>
        <p class="quiet">
          Every roll follows from a secret seed. Its hash is published at the start, and the seed at the end.
        </p>
        <Facts
          facts={[
            ["Hash", view.seed.hash],
            ["Seed", view.seed.revealed],
          ]}
        />
      </details>
    </Panel>
  );
}
