import { useMemo } from "preact/hooks";
import { useGame } from "../../game/game";
import { geometryOf, legsOf } from "./geometry";
import { TintKey } from "./legend";
import { publicScene } from "./scene";
import { StillMap } from "./still-map";

function useBareScene() {
  const game = useGame();
  return useMemo(() => publicScene(game, []), [game.scenario, game.view.politics, game.view.empire.structures]);
}

type Props = { label: string; boxes?: string[]; routes?: string[][]; areas?: string[] };

/** A small map of some places, of routes from box to box, and of whole areas. */
export function RouteMap({ label, boxes = [], routes = [], areas = [] }: Props) {
  const { scenario, names } = useGame();
  const { at, way } = geometryOf(scenario);
  const points = [
    ...[...boxes, ...routes.flat(), ...areas.flatMap(names.boxesIn).map(({ id }) => id)].map(at),
    ...routes.flatMap(legsOf).flatMap((leg) => way(...leg)),
  ];
  return <StillMap kind="route-map" scene={useBareScene()} {...{ label, points }} plan={{ routes, ringed: boxes }} />;
}

/** Every area, tinted and named for its state. With one `chosen`, its capital is ringed. */
export function PoliticalMap({ chosen, onPick }: { chosen?: string; onPick?(area: string): void }) {
  const { scenario, names } = useGame();
  const { at } = geometryOf(scenario);
  const points = scenario.areas.flatMap(({ id }) => names.boxesIn(id)).map(({ id }) => at(id));
  const plan = { political: true, chosen: scenario.areas.find(({ id }) => id === chosen)?.capital };
  return (
    <div>
      <StillMap kind="political-map" label="Political map" scene={useBareScene()} {...{ points, plan, onPick }} />
      <TintKey />
    </div>
  );
}
