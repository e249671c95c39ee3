import { useGame } from "../../game/game";
import type { Area, ViewRising } from "../../net/protocol";
import { Term } from "../../ui/term";

export function Tracks({ area, rising }: { area: Area; rising: ViewRising }) {
  const lead = useGame().scenario.tables.winning_lead;
  const track = (name: "Independence" | "Domination", value: number, target: number) => (
    <div class={`track ${name.toLowerCase()}`}>
      <Term name={name} label={`${name}: ${value} of ${target}`} />
      <progress value={value} max={target} aria-label={name} />
    </div>
  );
  return (
    <div>
      {track("Independence", rising.independence, area.independence)}
      {track("Domination", rising.domination, area.domination)}
      <small>The winner must also lead by {lead}.</small>
    </div>
  );
}
