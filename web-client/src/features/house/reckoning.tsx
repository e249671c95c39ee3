import { useState } from "preact/hooks";
import { useGame } from "../../game/game";
import type { Motion, ViewPreview } from "../../net/protocol";
import { listed, monthAlone } from "../../ui/format";
import { Term } from "../../ui/term";
import { useWords } from "../../ui/words";
import { dangerIn } from "../measures/preview";
import { MotionMap } from "./motion-map";
import { isLive } from "./voters";

/** What a motion costs and where it acts. The preview comes later, into room kept for it, so that no button moves. */
export function Reckoning({ motion, preview }: { motion: Motion; preview?: ViewPreview }) {
  const words = useWords();
  const { names } = useGame();
  // The record needs no maps, but one that is settled while he looks keeps its own, so that nothing jumps.
  const [wasLive] = useState(isLive(motion));
  const { with: forecast, norms = [] } = preview?.consequences ?? {};
  const yearsEnd = forecast?.months.at(-1);
  const danger = forecast && dangerIn(forecast);
  const upset = norms.filter((change) => change.with.outside_norms && !change.without.outside_norms);
  return (
    <div class="reckoning">
      {(wasLive || isLive(motion)) && <MotionMap motion={motion} preview={preview} />}
      <div>
        <p class="cost">
          <Term name="Cost" /> <strong>{words.money(preview?.cost ?? motion.cost)}</strong>
        </p>
        <p class={danger ? "problem" : "quiet"}>
          {danger || (yearsEnd && `${words.money(yearsEnd.balance)} left in ${monthAlone(yearsEnd.month)}`)}
        </p>
        {upset.length > 0 && (
          <p class="problem">Outside the norms: {listed(upset.map(({ area }) => names.area(area)))}</p>
        )}
      </div>
    </div>
  );
}
