import { type Game, useGame } from "../../game/game";
import type { ViewEntry } from "../../net/protocol";
import { counted } from "../../ui/format";
import { href } from "../../ui/route";
import { Entries } from "./entries";
import { isPrivateTalk } from "./private-talk";

/** The turning of the calendar, and a roll that leaves an area at peace. */
const isRoutine = ({ kind, facts }: ViewEntry) =>
  kind === "calendar" || kind === "table" || (facts?.what === "level_rolled" && facts.level === 0);

export const newsIn = ({ entries }: Game) => entries.filter((entry) => !isRoutine(entry) && !isPrivateTalk(entry));

const unseenIn = (game: Game) => newsIn(game).filter(({ number }) => number > game.lastRead);

/** What has happened since the last visit, newest first. */
export function Unseen({ most }: { most: number }) {
  const game = useGame();
  const unseen = unseenIn(game);
  const earlier = unseen.length - most;
  const loadedAll = (game.entries[0]?.number ?? 1) <= game.lastRead + 1;
  if (unseen.length === 0) return <p class="quiet">Nothing has happened since you last looked.</p>;
  return (
    <>
      <Entries entries={unseen.slice(-most).reverse()} />
      {(earlier > 0 || !loadedAll) && (
        <a href={href({ campaign: game.id, page: "log" })}>
          {loadedAll ? `${counted(earlier, "earlier item")} in the log` : "More in the log"}
        </a>
      )}
    </>
  );
}
