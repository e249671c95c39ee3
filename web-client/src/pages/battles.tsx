import { victors } from "../actions/battle";
import { Actions } from "../actions/table";
import { useGame } from "../campaign/game";
import type { BattleResult, Engagement, Party, ViewFight } from "../protocol";
import { counted, inWords, listed } from "../ui/format";
import { Facts, Lines, Panel, Tag } from "../ui/layout";
import { Entries } from "./log";

export function BattlesPage() {
  const { view, entries } = useGame();
  const news = entries.filter(({ kind }) => kind === "battle");
  return (
    <div class="narrow">
      {view.battles.map((fight) => (
        <Battle key={fight.id} fight={fight} />
      ))}
      {view.battles.length === 0 && (
        <Panel title="Battles">
          <p class="quiet">There is no battle to fight.</p>
        </Panel>
      )}
      {news.length > 0 && (
        <Panel title="Latest from the field">
          <Entries entries={news.reverse()} />
        </Panel>
      )}
    </div>
  );
}

function Battle({ fight }: { fight: ViewFight }) {
  const { names } = useGame();
  const { engagement, status, report, result } = fight;
  const parties: Record<Party, string> = { imperial: "Imperial troops", native: names.sideOf(engagement.area) };
  const some = (count: number, noun: string) => (count > 0 ? [counted(count, noun)] : []);
  const armies: Record<Party, string[]> = {
    imperial: [
      ...engagement.imperial.map(
        ({ unit, troop, figures }) => `${names.unitOf(unit, troop)}, ${counted(figures, "figure")}`,
      ),
      ...engagement.gunboats.map(({ unit, troop }) => names.unitOf(unit, troop)),
      ...some(engagement.imperial_guns, "gun"),
      ...some(engagement.gunboat_guns, "naval gun"),
    ],
    native: [
      names.strength(engagement.natives),
      ...some(engagement.native_guns, "gun").map((guns) =>
        engagement.captured_guns > 0 ? `${guns}, ${engagement.captured_guns} of them captured` : guns,
      ),
    ],
  };
  const ground = [...(engagement.fort ? [`a ${engagement.fort} fort`] : []), ...some(engagement.outposts, "outpost")];
  return (
    <Panel
      title={`Battle of ${names.box(engagement.box)}`}
      tag={<Tag tone={status === "decided" ? "good" : "urgent"}>{inWords(status)}</Tag>}
    >
      <div class="pair">
        {(["imperial", "native"] as const).map((party) => (
          <div key={party}>
            <h3>
              {parties[party]} {engagement.attacker === party && <Tag>Attacking</Tag>}
              {engagement.garrison === party && <Tag>Behind walls</Tag>}
            </h3>
            <Lines lines={armies[party]} />
            <small>Under {names.seats(engagement[`${party}_commanders`]) || "no member"}</small>
          </div>
        ))}
      </div>
      <Facts
        facts={[
          ["On the field", listed(ground)],
          ["Expedition", engagement.expedition && "This battle counts for no war"],
        ]}
      />
      {result && <Result title="Result" result={result} engagement={engagement} />}
      {!result && report && (
        <Result
          title={`Reported by ${names.seat(report.reported_by)}`}
          result={report.result}
          engagement={engagement}
        />
      )}
      {!result && (
        <Facts
          facts={[
            ["Plans sent by", listed(fight.plans_in.map((party) => parties[party]))],
            ["Our stance", fight.my_plan && inWords(fight.my_plan.stance)],
          ]}
        />
      )}
      <Actions place="battle" target={fight.id} />
    </Panel>
  );
}

function Result({ title, result, engagement }: { title: string; result: BattleResult; engagement: Engagement }) {
  const { names } = useGame();
  const losses = engagement.imperial.flatMap(({ unit, troop }) =>
    result.imperial_losses
      .filter((loss) => loss.unit === unit)
      .map(({ figures }) => `${figures} of ${names.unitOf(unit, troop)}`),
  );
  return (
    <section class="preview" aria-label={title}>
      <h4>{title}</h4>
      <p>
        <strong>{victors[result.victor]}</strong>
        {result.surrender && ", and the loser surrendered"}
      </p>
      <Facts
        facts={[
          ["Imperial losses", listed(losses) || "none"],
          ["Native losses", names.strength(result.native_losses)],
          ["Guns taken", result.guns_taken || ""],
        ]}
      />
    </section>
  );
}
