import { useActions } from "../../game/actions";
import { useGame } from "../../game/game";
import type { ViewFight } from "../../net/protocol";
import { Button } from "../../ui/form";
import { Panel } from "../../ui/layout";
import { href, useRoute } from "../../ui/route";
import { Companion } from "./companion";
import { CompanionContext, type CompanionState } from "./context";

export function CompanionPage() {
  const { connection, scenario, view, entries, names } = useGame();
  const battle = Number(useRoute().battle);
  const fight = view.battles.find(({ id }) => id === battle);
  const game = view.tables.find((each) => each.battle === battle);
  if (!fight || fight.status === "decided") return <Decided />;
  if (!game) return <NotOpen fight={fight} />;
  const { month } = view.calendar;
  const companion: CompanionState = {
    ...{ connection, scenario, game },
    ours: fight.engagement.native_commanders.includes(view.me) ? "native" : "imperial",
    inStands: view.settings.rosters === "fire_and_fury",
    log: entries.filter((entry) => entry.kind === "table" && entry.month === month),
    logGoesBack: entries[0]?.month === month && entries[0].number > 1,
    player: names.seat,
  };
  return (
    <CompanionContext.Provider value={companion}>
      <h2>{game.title}</h2>
      <Companion
        key={battle}
        afterwards={
          <>
            {!fight.report && (
              <p>Send the report, so that the other side can confirm it. If time runs out first, it is sent for you.</p>
            )}
            <ToBattles label={fight.report ? "See the report" : "Check and send the report"} />
          </>
        }
      />
    </CompanionContext.Provider>
  );
}

const ToBattles = ({ label = "Go to Battles" }: { label?: string }) => (
  <a class="button page-link" href={href({ campaign: useGame().id, page: "battles" })}>
    {label}
  </a>
);

const Decided = () => (
  <div class="narrow">
    <Panel title="Table companion">
      <p>This battle has been decided, or there is no such battle. Its table is cleared away.</p>
      <ToBattles />
    </Panel>
  </div>
);

function NotOpen({ fight }: { fight: ViewFight }) {
  const { connection, names } = useGame();
  const [open] = useActions({ place: "battle", target: fight.id, kind: "open_table" });
  return (
    <div class="narrow">
      <Panel title={`Battle of ${names.box(fight.engagement.box)}`}>
        {open ? (
          <>
            <p>The companion is not open yet. It does the sums and keeps the rosters, on both sides’ phones.</p>
            <Button primary label={open.label} onPress={() => connection.send(open.suggestion)} />
          </>
        ) : (
          <p>This battle has no table that is open to you.</p>
        )}
        <ToBattles />
      </Panel>
    </div>
  );
}
