import { useGame, useQuery } from "../../game/game";
import { Loading, Panel } from "../../ui/layout";
import { Album } from "../photos/photos";
import { BattlesFought } from "./battles";
import { Dice } from "./dice";
import { PlayAgain } from "./play-again";
import { chronicleBasis, PointsChart } from "./standings";
import { Wars } from "./wars";

export function HistoryPage() {
  const { view } = useGame();
  const { value, refusal } = useQuery({ kind: "chronicle" }, [...chronicleBasis(view), view.calendar.window_id]);
  if (!value) return <Loading what="the history" refusal={refusal} />;
  return (
    <div class="columns">
      <div>
        <Panel title="Points">
          <PointsChart scores={value.scores} />
        </Panel>
        {view.outcome && <PlayAgain />}
        <BattlesFought battles={value.battles} />
        <Album fought={value.battles} />
      </div>
      <div>
        <Wars chronicle={value} />
        {view.outcome && view.me !== "spectator" && <Dice />}
      </div>
    </div>
  );
}
