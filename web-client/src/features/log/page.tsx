import { useGame } from "../../game/game";
import { monthName } from "../../ui/format";
import { Panel } from "../../ui/layout";
import { groupBy } from "../../ui/lists";
import { Entries, LoadOlder } from "./entries";
import { isPrivateTalk } from "./private-talk";

export function LogPage() {
  const entries = useGame().entries.filter((entry) => !isPrivateTalk(entry));
  return (
    <div class="narrow">
      {groupBy([...entries].reverse(), (entry) => entry.month).map(([month, some]) => (
        <Panel key={month} title={monthName(month)}>
          <Entries entries={some} />
        </Panel>
      ))}
      {entries.length === 0 && <p class="quiet">Nothing has happened yet.</p>}
      <LoadOlder label="Show older entries" />
    </div>
  );
}
