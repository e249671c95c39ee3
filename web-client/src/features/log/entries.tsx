import { useGame } from "../../game/game";
import type { Entry } from "../../net/protocol";
import { Button } from "../../ui/form";
import { timeOf } from "../../ui/format";
import { Lines, Tag } from "../../ui/layout";
import { href } from "../../ui/route";

export function LoadOlder({ label }: { label: string }) {
  const { entries, connection } = useGame();
  return (entries[0]?.number ?? 1) > 1 ? <Button label={label} onPress={() => connection.loadOlderEntries()} /> : null;
}

/** Entries in the order given, with all those made at a table under one fold. */
export function Entries({ entries }: { entries: Entry[] }) {
  if (entries.length === 0) return <p class="quiet">Nothing yet.</p>;
  const atTable = entries.filter(({ kind }) => kind === "table");
  return (
    <ul class="entries">
      {entries.map((entry) => {
        if (entry.kind !== "table") return <LogEntry key={entry.number} entry={entry} />;
        return entry === atTable[0] && <AtTable key="table" entries={atTable} />;
      })}
    </ul>
  );
}

const AtTable = ({ entries }: { entries: Entry[] }) => (
  <li>
    <details>
      <summary>Play at the table ({entries.length})</summary>
      <ul class="entries">
        {entries.map((entry) => (
          <LogEntry key={entry.number} entry={entry} />
        ))}
      </ul>
    </details>
  </li>
);

export const ToField = ({ battle, label }: { battle: number; label: string }) => (
  <a class="button page-link" href={href({ campaign: useGame().id, page: "field", battle: `${battle}` })}>
    {label}
  </a>
);

export function LogEntry({ entry, unfolded }: { entry: Entry; unfolded?: boolean }) {
  const { names } = useGame();
  const { kind, seat, author, text, secret, at, motion, details = [], facts } = entry;
  return (
    <li class={secret ? "secret" : undefined}>
      <time>{timeOf(at)}</time>
      {secret && <Tag tone="secret">Secret</Tag>} {kind === "minute" && <Tag>Minute</Tag>}{" "}
      {author && !seat && (
        <>
          <Tag>By a bot</Tag>{" "}
        </>
      )}
      {seat && <strong>{author ?? names.seat(seat)}: </strong>}
      {motion !== undefined && <span class="quiet">(on motion {motion}) </span>}
      <span class="words">{text}</span>
      {details.length > 0 && (
        <details class="story" open={unfolded}>
          <summary>{kind === "battle" ? "The story of the battle" : "The working"}</summary>
          <Lines lines={details} />
        </details>
      )}
      {facts?.replay && facts.battle !== undefined && <ToField battle={facts.battle} label="Watch the replay" />}
    </li>
  );
}
