import { useState } from "preact/hooks";
import { useGame } from "../../game/game";
import { inWords } from "../../ui/format";
import { href } from "../../ui/route";

/** A motion leaves the desk when its division closes, so this says what became of the last to close while he looked. */
export function LatestDivision() {
  const { id, view } = useGame();
  const closed = view.motions.filter(({ result }) => result);
  const [closedBefore] = useState(() => closed.map((motion) => motion.id));
  const latest = closed.filter((motion) => !closedBefore.includes(motion.id)).at(-1);
  if (!latest?.result) return null;
  return (
    <p role="status">
      <a href={href({ campaign: id, page: "house", motion: `${latest.id}` })}>
        Motion {latest.id}: {latest.result.yeas} for, {latest.result.nays} against
      </a>
      . {inWords(latest.status)}.
    </p>
  );
}
