import { useGame } from "../../game/game";
import type { ViewBattleFought } from "../../net/protocol";
import { monthName } from "../../ui/format";
import { Panel } from "../../ui/layout";
import { Swatch } from "../../ui/line-chart";
import { href } from "../../ui/route";
import { ToField } from "../log/entries";

export function BattlesFought({ battles }: { battles: ViewBattleFought[] }) {
  return (
    <Panel title="Battles">
      <ul class="entries">
        {battles.map((battle) => (
          <Battle key={battle.battle} fought={battle} />
        ))}
      </ul>
      {battles.length === 0 && <p class="quiet">None has been fought.</p>}
    </Panel>
  );
}

function Battle({ fought }: { fought: ViewBattleFought }) {
  const { id, names } = useGame();
  const { month, area, box, attacker, victor, imperial, natives } = fought;
  const sides = [`${imperial} Imperial figures`, `${natives} of the ${names.sideOf(area)}`];
  const verdicts = { imperial: "won by the Empire", native: `won by the ${names.sideOf(area)}`, draw: "drawn" };
  return (
    <li>
      <p>
        <Swatch tone={victor} />
        <strong>{names.town(box)}</strong>, {verdicts[victor]}
      </p>
      <p class="quiet">
        {(attacker === "imperial" ? sides : sides.reverse()).join(" attacked ")} in{" "}
        <a href={href({ campaign: id, page: "gazette", month })}>{monthName(month)}</a>.
      </p>
      {fought.replay && <ToField battle={fought.battle} label="Watch the replay" />}
    </li>
  );
}
