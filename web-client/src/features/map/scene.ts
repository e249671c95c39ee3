import type { Game } from "../../game/game";
import type { Scenario, SeaLane } from "../../net/protocol";
import { type Mark, marksOn, openLanes } from "./marks";

/** All that the map shows. */
export type Scene = {
  scenario: Scenario;
  marks: Mark[];
  politics: { area: string; level: number; status: string; independent: boolean; rising?: unknown }[];
  /** Those built since the scenario began. */
  railways: { from: string; to: string }[];
  lanes: SeaLane[];
};

export const sceneOf = (game: Game): Scene => ({
  scenario: game.scenario,
  marks: marksOn(game),
  politics: game.view.politics,
  railways: game.view.empire.structures.railways,
  lanes: openLanes(game),
});
