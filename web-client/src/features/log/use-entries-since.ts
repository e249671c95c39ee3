import { useEffect } from "preact/hooks";
import { useGame } from "../../game/game";

/** The log from the start of a month. What has not yet been fetched of it is sent for. */
export function useEntriesSince(month: string) {
  const { entries, connection } = useGame();
  const [oldest] = entries;
  const mayHaveMissedSome = oldest && oldest.number > 1 && oldest.month >= month;
  useEffect(() => {
    // A failure leaves the log as far back as it has been read.
    if (mayHaveMissedSome) connection.loadOlderEntries().catch(() => {});
  }, [mayHaveMissedSome, oldest, connection]);
  return entries.filter((entry) => entry.month >= month);
}
