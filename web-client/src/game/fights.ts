import type { BattleResult, Casualties, Engagement, Party, Victor, ViewFight } from "../net/protocol";
import { inWords } from "../ui/format";
import { type Game, useGame } from "./game";

export const parties: Party[] = ["imperial", "native"];

export const victors: Record<Victor, string> = { imperial: "Imperial victory", native: "Native victory", draw: "Draw" };

export const useFight = (battle: number) => useGame().view.battles.find(({ id }) => id === battle);

export const unharmed: Casualties = { killed: 0, wounded: 0, routed: 0, captured: 0, carried_off: 0 };

export const leavesWounded = ({ ends }: ViewFight, result: BattleResult, party: Party) =>
  ends.find(({ victor, surrender }) => victor === result.victor && surrender === result.surrender)?.carries_off ===
  party;

/** The counts that a report gives for one side. */
export const fatesOf = (fight: ViewFight, result: BattleResult, party: Party): (keyof Casualties)[] => [
  ...(["killed", "wounded", "routed", "captured"] as const),
  ...(leavesWounded(fight, result, party) ? (["carried_off"] as const) : []),
];

/** A line of a report: an Imperial unit, or the natives of one arm. */
export type LossLine = { name: string; figures: number; losses: Casualties; amend(losses: Casualties): BattleResult };

export function lossLines({ names, scenario }: Game, engagement: Engagement, result: BattleResult, party: Party) {
  const { imperial_losses, native_losses } = result;
  if (party === "imperial") {
    return engagement.imperial.map<LossLine>(({ unit, troop, figures, name }) => ({
      name: names.unitOf(unit, troop, name),
      figures,
      losses: imperial_losses.find((each) => each.unit === unit)?.losses ?? unharmed,
      amend: (losses) => ({
        ...result,
        imperial_losses: [...imperial_losses.filter((each) => each.unit !== unit), { unit, losses }],
      }),
    }));
  }
  return scenario.arms
    .map<LossLine>(({ id, name }) => ({
      name: inWords(name),
      figures: engagement.natives[id] ?? 0,
      losses: native_losses[id] ?? unharmed,
      amend: (losses) => ({ ...result, native_losses: { ...native_losses, [id]: losses } }),
    }))
    .filter(({ figures }) => figures > 0);
}
