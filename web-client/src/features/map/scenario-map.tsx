import type { Box, Scenario, Waypoint } from "../../net/protocol";
import { Chart } from "./chart";
import type { Scene } from "./scene";

type Props = Partial<Scene> & {
  scenario: Scenario;
  focus: Box[];
  chosen?: string;
  onTap?(box: string | undefined, place: Waypoint): void;
};

/** The map of a scenario that is not being played. Unless it is told more, every area is at peace and every lane open. */
export function ScenarioMap({ focus, chosen, onTap, ...given }: Props) {
  const { areas, map } = given.scenario;
  const politics = areas.map(({ id, independent }) => ({ area: id, level: 0, status: "peace", independent }));
  return (
    <Chart
      scene={{ marks: [], railways: [], politics, lanes: map.sea_lanes, ...given }}
      focus={focus}
      plan={{ chosen, links: true }}
      onTap={(box, _, place) => onTap?.(box, place)}
    />
  );
}
