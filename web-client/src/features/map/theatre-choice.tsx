import { useMemo } from "preact/hooks";
import { type Game, useGame } from "../../game/game";
import { Select } from "../../ui/choices";
import { usePreference } from "../../ui/use-preference";
import { boxesOfTheatre, everywhere, theatreOfArea, theatreOfBox, theatreOptions, theatresInArms } from "./theatres";

export const useListPreference = () => usePreference("map as a list");

/** Where the play is: at a battle, or at the place that a motion names. */
function theatreOfBusiness({ view, scenario }: Game) {
  const battle = view.battles.find(({ result }) => !result);
  if (battle) return theatreOfBox(scenario, battle.engagement.box);
  const [measure] = view.motions.find(({ status }) => status === "open")?.measures ?? [];
  if (measure && "area" in measure) return theatreOfArea(scenario, measure.area);
  if (measure && "box" in measure) return theatreOfBox(scenario, measure.box);
  return measure && "to" in measure && measure.to ? theatreOfBox(scenario, measure.to) : undefined;
}

/** For the whole room: the business in hand, or the only theatre in arms. */
export function theatreInPlay(game: Game) {
  const inArms = theatresInArms(game.scenario, game.view.politics);
  return theatreOfBusiness(game) ?? (inArms.length === 1 ? inArms[0] : undefined);
}

/** For one member: a war that he has on his hands, the business in hand, or the hottest war. */
function theatreOfConcern(game: Game) {
  const { view, scenario, past } = game;
  const natives = view.calendar.window === "native_orders" || view.calendar.window === "contact";
  const [own] = past ? [] : natives ? [...view.sides, ...view.commands] : [...view.commands, ...view.sides];
  return theatreOfArea(scenario, own?.area) ?? theatreOfBusiness(game) ?? theatresInArms(scenario, view.politics)[0];
}

/** The theatre that concerned him when the page was opened, unless he has chosen another in this step of the month. */
export function useTheatre() {
  const game = useGame();
  const { id, scenario, view, past } = game;
  const [remembered, remember] = usePreference(`theatre ${id}`);
  const when = `${past ? "past" : view.calendar.window_id} `;
  const [asList] = useListPreference();
  // A list has room for everything.
  const concern = useMemo(() => (asList ? undefined : theatreOfConcern(game)), [when, past && view, asList]);
  const theatre = remembered?.startsWith(when) ? remembered.slice(when.length) : (concern ?? everywhere);
  return { theatre, setTheatre: (chosen: string) => remember(when + chosen), focus: boxesOfTheatre(scenario, theatre) };
}

export function TheatreChoice({ theatre, setTheatre }: Pick<ReturnType<typeof useTheatre>, "theatre" | "setTheatre">) {
  return <Select label="Theatre" options={theatreOptions(useGame().scenario)} value={theatre} onChange={setTheatre} />;
}
