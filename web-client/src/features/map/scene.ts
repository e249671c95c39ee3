import type { Game } from "../../game/game";
import type { Position, Scenario, SeaLane } from "../../net/protocol";
import { type Known, type Mark, publicMarks, secretMarks } from "./marks";

export type MapScenario = Pick<Scenario, "map" | "areas" | "nationalities" | "troops" | "home"> &
  Partial<Pick<Scenario, "arms">>;

/** What anyone may know of a month. */
export type MonthPosition = {
  scenario: MapScenario;
  view: Known;
};

type Politics = { area: string; level: number; status: string; independent: boolean; rising?: unknown };

/** A force that `isNew` was in no earlier view, so only the end of its first march is known. */
export type Move = { mark: Mark; from: Position; to: Position; what: string; isNew?: boolean };

/** All that the map shows. */
export type Scene = {
  scenario: MapScenario;
  marks: Mark[];
  politics: Politics[];
  /** Those built since the scenario began. */
  railways: { from: string; to: string }[];
  lanes: SeaLane[];
};

export const moods = { held: "Held by the Empire", independent: "Independent", restless: "Unrest", risen: "In arms" };

export const moodOf = (politics?: Politics): keyof typeof moods =>
  politics?.rising ? "risen" : politics?.level ? "restless" : politics?.independent ? "independent" : "held";

export const openLanes = ({ view, scenario }: MonthPosition) =>
  scenario.map.sea_lanes.filter(({ opened_by }) => !opened_by || view.empire.played_out.includes(opened_by));

export const publicScene = (position: MonthPosition, marks = publicMarks(position)): Scene => ({
  scenario: position.scenario,
  marks,
  politics: position.view.politics,
  railways: position.view.empire.structures.railways,
  lanes: openLanes(position),
});

/** With the viewer's own secrets. */
export function sceneOf(game: Pick<Game, "scenario" | "view">) {
  const { sides, commands } = game.view;
  const orders = commands.flatMap((command) => command.orders);
  const led = sides.map(({ area }) => area);
  return publicScene(game, [...secretMarks(game.view), ...publicMarks(game, { orders, led })]);
}
