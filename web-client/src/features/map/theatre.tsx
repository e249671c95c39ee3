import { useGame } from "../../game/game";
import type { Scenario } from "../../net/protocol";
import { Select } from "../../ui/choices";
import { usePreference } from "../../ui/use-preference";

const everywhere = "the whole Empire";

export function boxesOfTheatre({ map }: Scenario, theatre?: string) {
  const regions = map.regions.filter((region) => region.theatre === theatre).map(({ id }) => id);
  const boxes = map.boxes.filter((box) => theatre && regions.includes(box.region));
  return boxes.length > 0 ? boxes : map.boxes;
}

/** The theatre last looked at. At first it is the one in which he has a war on his hands, if any. */
export function useTheatre() {
  const { id, scenario, view, past } = useGame();
  const [chosen, setTheatre] = usePreference(`theatre ${id}`);
  const isNativeOnly = view.members.some(({ seat, votes }) => seat === view.me && votes === 0);
  const [command] = past ? [] : isNativeOnly ? view.sides : view.commands;
  const theatre = chosen ?? scenario.areas.find((area) => area.id === command?.area)?.theatre ?? everywhere;
  return { theatre, setTheatre, focus: boxesOfTheatre(scenario, theatre) };
}

export const theatreOptions = ({ map }: Scenario) => [
  { value: everywhere, label: "The whole Empire" },
  ...map.theatres.map(({ id, name }) => ({ value: id, label: name })),
];

export function TheatreChoice() {
  const { theatre, setTheatre } = useTheatre();
  return <Select label="Theatre" options={theatreOptions(useGame().scenario)} value={theatre} onChange={setTheatre} />;
}
