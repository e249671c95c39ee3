import { createContext } from "preact";
import { useContext, useLayoutEffect, useRef, useState } from "preact/hooks";
import { useGame } from "../../game/game";
import type { Entry } from "../../net/protocol";
import { Panel } from "../../ui/layout";
import { LoadOlder, LogEntry } from "../log/entries";

/** The entries that are shown above the page, and need not be shown on it too. */
export const FreshResults = createContext<Entry[]>([]);

/** What the log said when a battle of mine was decided. The battle itself often leaves the view in the same update. */
export function useFreshResults(page: string | undefined) {
  const { view, entries } = useGame();
  const [freshResults, setFreshResults] = useState<Entry[]>([]);
  const last = useRef({ view, entries });
  useLayoutEffect(() => setFreshResults([]), [page]);
  useLayoutEffect(() => {
    const before = last.current;
    last.current = { view, entries };
    const mine = before.view.battles.filter(({ my_party, status }) => my_party || status === "disputed");
    const read = before.entries.at(-1)?.number ?? 0;
    const news = entries.filter(
      ({ number, facts }) =>
        number > read && facts?.what === "battle_decided" && mine.some(({ id }) => id === facts.battle),
    );
    // The field plays its last turns first, and then gives the result itself.
    if (news.length === 0 || page === "field") return;
    setFreshResults(news);
    scrollTo(0, 0);
  }, [view, entries]);
  return { freshResults, dismiss: () => setFreshResults([]) };
}

export function ResultBanner({ entries, onRead }: { entries: Entry[]; onRead(): void }) {
  if (entries.length === 0) return null;
  return (
    <div class="narrow result-banner">
      <Panel title="The battle is over">
        <ul class="entries" aria-live="polite">
          {entries.map((entry) => (
            <LogEntry key={entry.number} entry={entry} unfolded />
          ))}
        </ul>
        <button type="button" class="primary" onClick={onRead}>
          Put it away
        </button>
      </Panel>
    </div>
  );
}

function useDespatches() {
  const freshResults = useContext(FreshResults);
  return useGame()
    .entries.filter((entry) => entry.kind === "battle" && !freshResults.includes(entry))
    .reverse();
}

export function Despatches() {
  const despatches = useDespatches();
  const quiet = useContext(FreshResults).length === 0;
  const latestStory = despatches.find(({ details }) => details);
  return (
    <Panel title="Despatches from the field">
      <ul class="entries">
        {despatches.map((entry) => (
          <LogEntry key={entry.number} entry={entry} unfolded={quiet && entry === latestStory} />
        ))}
      </ul>
      {despatches.length === 0 && <p class="quiet">Nothing lately.</p>}
      <LoadOlder label="Look further back" />
    </Panel>
  );
}

/** For the commander who was away when the other side sent its plan. */
export function RecentStories() {
  const months = [...new Set(useGame().entries.map(({ month }) => month))].slice(-2);
  const stories = useDespatches().filter(({ month, details }) => details && months.includes(month));
  if (stories.length === 0) return null;
  return (
    <Panel title="Battles lately fought">
      <ul class="entries">
        {stories.map((entry) => (
          <LogEntry key={entry.number} entry={entry} />
        ))}
      </ul>
    </Panel>
  );
}
