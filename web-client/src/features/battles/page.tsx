import type { ComponentChildren } from "preact";
import { targetOf } from "../../game/action";
import { Actions, useActions } from "../../game/actions";
import { parties } from "../../game/fights";
import { useGame } from "../../game/game";
import { breakOffs, tactics } from "../../game/plans";
import type { BattleStatus, ViewFight } from "../../net/protocol";
import { Subject } from "../../ui/confirmation";
import { listed } from "../../ui/format";
import { Facts, Panel, Tag } from "../../ui/layout";
import { href } from "../../ui/route";
import { ToField } from "../log/entries";
import { Photos } from "../photos/photos";
import { Despatches } from "./despatches";
import { Forces } from "./forces";
import { playAtTable } from "./forms";
import { Result } from "./result";

const statuses: Record<BattleStatus, string> = {
  unfought: "To be fought",
  reported: "Reported",
  disputed: "Disputed",
  decided: "Decided",
};

export function BattlesPage() {
  const { id, view, entries } = useGame();
  return (
    <div class="narrow">
      {view.battles.map((fight) => (
        <Battle key={fight.id} fight={fight}>
          <Photos battle={fight.id} />
        </Battle>
      ))}
      {view.battles.length === 0 && (
        <Panel title="Battles">
          <p class="quiet">There is no battle to fight.</p>
        </Panel>
      )}
      {entries.some(({ facts }) => facts?.what === "battle_decided") && (
        <p>
          <a href={href({ campaign: id, page: "history" })}>Photographs of earlier battles</a>
        </p>
      )}
      <Despatches />
    </div>
  );
}

export function MyBattles() {
  const { view } = useGame();
  const toAnswer = useActions({ place: "battle" })
    .filter(({ kind }) => ["confirm_battle", "withdraw_dispute", "settle_battle"].includes(kind))
    .map(({ suggestion }) => targetOf(suggestion));
  const mine = view.battles.filter(
    ({ id, status, my_party }) => status !== "decided" && (my_party || toAnswer.includes(id)),
  );
  return (
    <>
      {mine.map((fight) => (
        <Battle key={fight.id} fight={fight} />
      ))}
    </>
  );
}

function Battle({ fight, children }: { fight: ViewFight; children?: ComponentChildren }) {
  const { names } = useGame();
  const { engagement, status, result } = fight;
  return (
    <Panel
      title={`Battle of ${names.box(engagement.box)}`}
      tag={<Tag tone={result ? "good" : "urgent"}>{fight.online ? "Being fought" : statuses[status]}</Tag>}
    >
      <Forces engagement={engagement} />
      {result ? (
        <Result title="Result" result={result} fight={fight} />
      ) : fight.online ? (
        <ToField battle={fight.id} label="Go to the field" />
      ) : (
        <>
          <Reported fight={fight} />
          <Online fight={fight} />
          <WithFigures fight={fight} />
          <Quickly fight={fight} />
        </>
      )}
      {fight.replay && <ToField battle={fight.id} label="Watch the replay" />}
      {children}
    </Panel>
  );
}

function Reported({ fight }: { fight: ViewFight }) {
  const { id, report, dispute, status, engagement } = fight;
  const { names } = useGame();
  const mayAnswer = useActions({ place: "battle", target: id, kind: "confirm_battle" }).length > 0;
  if (!report) return null;
  const silent = parties.filter((party) => !report.agreed.includes(party));
  return (
    <>
      <Result title={`Reported by ${report.author}`} result={report.result} fight={fight} />
      {dispute && (
        <p class="problem">
          Disputed by {dispute.author}
          {dispute.reason ? `: “${dispute.reason}”` : "."}
        </p>
      )}
      <p>
        {status === "disputed"
          ? "This report is disputed. It waits for a neutral ruling, unless the two sides agree on a fresh one."
          : `It is for the ${listed(silent.map((party) => names.party(party, engagement.area)))} to confirm or dispute this.`}
      </p>
      {mayAnswer && !fight.my_party && <p>That side has nobody present, so you may answer for it.</p>}
      <Subject value={report}>
        <Actions place="battle" target={id} kind="confirm_battle" />
        <Actions place="battle" target={id} kind="dispute_battle" />
        <Actions place="battle" target={id} kind="withdraw_dispute" />
        <Actions place="battle" target={id} kind="settle_battle" />
      </Subject>
    </>
  );
}

function Online({ fight: { id, online_offer, engagement } }: { fight: ViewFight }) {
  const { names } = useGame();
  const offered = useActions({ place: "battle", target: id, kind: "fight_online" }).length > 0;
  if (!offered && !online_offer) return null;
  return (
    <div class="item">
      <h3>Online</h3>
      <p class="quiet">Command it yourself on a drawn field, in a few rounds of secret orders.</p>
      <Facts facts={[["Offered by", online_offer && names.party(online_offer, engagement.area)]]} />
      <Actions place="battle" target={id} kind="fight_online" />
    </div>
  );
}

function WithFigures({ fight }: { fight: ViewFight }) {
  const { id, view } = useGame();
  const link = (page: string) => href({ campaign: id, page, battle: `${fight.id}` });
  const setOut = view.tables.some(({ battle }) => battle === fight.id);
  return (
    <div class="item">
      <h3>With figures</h3>
      <p class="quiet">
        The briefing says what to set out. At the table, your phone can do the sums and fill in the report.
      </p>
      <a class="button page-link" href={link("briefing")}>
        Print the briefing
      </a>
      {setOut && (
        <a class="button page-link" href={link("table")}>
          {playAtTable}
        </a>
      )}
      <Actions place="battle" target={fight.id} kind="open_table" />
      <Actions place="battle" target={fight.id} kind="report_battle" />
    </div>
  );
}

function Quickly({ fight: { id, engagement, plans_in, my_plan, my_party } }: { fight: ViewFight }) {
  const { names } = useGame();
  const offered = useActions({ place: "battle", target: id, kind: "quick_battle" }).length > 0;
  const plan = my_party && plans_in.includes(my_party) ? my_plan : undefined;
  if (!offered && plans_in.length === 0) return null;
  return (
    <div class="item">
      <h3>Quickly</h3>
      <p class="quiet">Each side picks a plan, and the dice do the rest.</p>
      <Facts
        facts={[
          ["Plan sent by", listed(plans_in.map((party) => names.party(party, engagement.area)))],
          ["Our plan", plan && tactics[plan.tactic]],
          ["We break off", plan && breakOffs[plan.break_off]],
        ]}
      />
      <Actions place="battle" target={id} kind="quick_battle" />
    </div>
  );
}
