import { useRef } from "preact/hooks";
import { empireOf, useDraft, useGame, useQuery } from "../../game/game";
import { Loading, Panel } from "../../ui/layout";
import { guardLastTap } from "../../ui/tap-guard";
import { PoliticalMap } from "../map/pictures";
import { AreaCard } from "./area-card";
import { Gauge } from "./gauge";

export function PoliticsPage() {
  const { view, scenario } = useGame();
  const { value: outlook, refusal } = useQuery({ kind: "outlook" }, [...empireOf(view), view.politics]);
  const [chosen, setChosen] = useDraft<string | undefined>("politics", undefined);
  const papers = useRef<HTMLDivElement>(null);
  if (!outlook) return <Loading what="the Foreign Office’s papers" refusal={refusal} />;
  const gravestFirst = [...view.politics]
    .sort((a, b) => b.level - a.level)
    .flatMap((politics) => {
      const area = scenario.areas.find(({ id }) => id === politics.area);
      const prospects = outlook.areas.find((each) => each.area === politics.area);
      return area && prospects ? { area, politics, prospects } : [];
    });
  const shown = gravestFirst.find(({ area }) => area.id === chosen) ?? gravestFirst[0];
  const choose = (area: string) => {
    setChosen(area);
    papers.current?.focus({ preventScroll: true });
    papers.current?.scrollIntoView({ block: "nearest" });
    guardLastTap();
  };
  return (
    <div class="columns politics">
      <Panel title="The temper of the Empire">
        <PoliticalMap chosen={shown?.area.id} onPick={choose} />
        <div class="gauges">
          {gravestFirst.map((each) => (
            <Gauge key={each.area.id} {...each} chosen={each === shown} onChoose={() => choose(each.area.id)} />
          ))}
        </div>
        <small>The chances are for next month, before its card. Tap a gauge or the map for an area’s papers.</small>
      </Panel>
      <div ref={papers} tabIndex={-1}>
        {shown && <AreaCard key={shown.area.id} {...shown} />}
      </div>
    </div>
  );
}
