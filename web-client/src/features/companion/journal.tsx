import type { Reckoning } from "../../net/protocol";
import { Button } from "../../ui/form";
import { timeOf } from "../../ui/format";
import { Lines, Panel } from "../../ui/layout";
import { type CompanionState, useCompanion, useTabFlag } from "./context";

const credit = ({ player }: CompanionState, { turn, seat, own_dice }: Reckoning) =>
  `Turn ${turn} · ${player(seat)}${own_dice ? " · own dice" : ""}`;

export function Latest() {
  const companion = useCompanion();
  const [open, setOpen] = useTabFlag("working", true);
  const { battle, journal } = companion.game;
  const [latest] = journal;
  if (!latest) return null;
  return (
    <section class="panel latest" aria-label="Latest result">
      <div aria-live="polite">
        <p class="headline">{latest.headline}</p>
        <small>{credit(companion, latest)}</small>
      </div>
      {open && <Lines key={`working ${latest.number}`} lines={latest.working} />}
      <div class="row">
        {latest.working.length > 0 && (
          <button type="button" aria-expanded={open} onClick={() => setOpen(!open)}>
            {open ? "Hide the working" : "Show the working"}
          </button>
        )}

        <Button
          subject={latest.number}
          label="Take back"
          confirm="Take this entry back, for both sides?"
          onPress={() => companion.connection.send({ kind: "take_back", battle, entry: latest.number })}
        />
      </div>
    </section>
  );
}

export function Earlier() {
  const companion = useCompanion();
  const { game, log, logGoesBack, connection, player } = companion;
  if (game.journal.length < 2 && log.length === 0 && !logGoesBack) return null;
  return (
    <Panel title="Earlier entries">
      <ul class="entries">
        {game.journal.slice(1).map((entry) => (
          <Past key={entry.number} headline={entry.headline} by={credit(companion, entry)} working={entry.working} />
        ))}
      </ul>
      <details>
        <summary>{game.one_off ? "The whole log" : "The whole log of this month’s tables"}</summary>
        <ul class="entries">
          {[...log].reverse().map(({ number, text, seat, at, details = [] }) => (
            <Past key={number} headline={text} by={`${timeOf(at)} · ${player(seat ?? "")}`} working={details} />
          ))}
        </ul>
        {logGoesBack && <Button label="Show older entries" onPress={() => connection.loadOlderEntries()} />}
      </details>
    </Panel>
  );
}

const Past = ({ headline, by, working }: { headline: string; by: string; working: string[] }) => (
  <li>
    {working.length === 0 ? (
      headline
    ) : (
      <details>
        <summary>{headline}</summary>
        <Lines lines={working} />
      </details>
    )}
    <small>{by}</small>
  </li>
);
