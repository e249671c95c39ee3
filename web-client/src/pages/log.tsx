import { useGame } from "../campaign/game";
import type { Entry } from "../protocol";
import { Button } from "../ui/form";
import { monthName, timeOf } from "../ui/format";
import { Panel, Tag } from "../ui/layout";
import { groupBy } from "../ui/lists";

export function LogPage() {
  const { entries } = useGame();
  return (
    <div class="narrow">
      {groupBy([...entries].reverse(), (entry) => entry.month).map(([month, some]) => (
        <Panel key={month} title={monthName(month)}>
          <Entries entries={some} />
        </Panel>
      ))}
      {entries.length === 0 && <p class="quiet">Nothing has happened yet.</p>}
      <Older label="Show older entries" />
    </div>
  );
}

export function Older({ label }: { label: string }) {
  const { entries, connection } = useGame();
  return (entries[0]?.number ?? 1) > 1 ? <Button label={label} onPress={() => connection.loadOlderEntries()} /> : null;
}

export function Entries({ entries }: { entries: Entry[] }) {
  const { names } = useGame();
  if (entries.length === 0) return <p class="quiet">Nothing yet.</p>;
  return (
    <ul class="entries">
      {entries.map(({ number, kind, seat, text, secret, at }) => (
        <li key={number} class={secret ? "secret" : undefined}>
          <time>{timeOf(at)}</time>
          {secret && <Tag tone="secret">Secret</Tag>} {kind === "minute" && <Tag>Minute</Tag>}{" "}
          {seat && <strong>{names.seat(seat)}: </strong>}
          <span class="words">{text}</span>
        </li>
      ))}
    </ul>
  );
}
