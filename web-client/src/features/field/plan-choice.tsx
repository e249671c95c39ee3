import { breakOffs, tactics } from "../../game/plans";
import type { Connection } from "../../net/connection";
import type { FieldPlanOdds, Plan, Tactic } from "../../net/protocol";
import { optionsFrom, Radios } from "../../ui/choices";
import { Loading } from "../../ui/layout";
import { useLoad } from "../../ui/use-load";

const meanings: Record<Tactic, string> = {
  square: "No flank to turn, but only part of your rifles can fire at once.",
  line: "Every rifle fires, but a larger enemy can get round the ends.",
  cover: "Dig in or shelter behind what there is, and let them come to you.",
  night: "Steal up in the dark and go in with the bayonet, unless you are seen first.",
  rush: "Charge straight in, to be under fire for as short a time as you can.",
  envelop: "Work round the flanks. It takes longer, and you are shot at meanwhile.",
  skirmish: "Spread out and wear them down with your own fire.",
  ambush: "Lie hidden and spring from close by, unless you are seen first.",
};

const Odds = ({ odds: { wins, draws, losses, best_against, worst_against } }: { odds: FieldPlanOdds }) => (
  <>
    <span class="odds">
      <meter max="100" value={wins} aria-hidden="true" /> Wins {wins}%{draws > 0 && `, draws ${draws}%`}
    </span>
    Costs {losses}% of your figures.{" "}
    {best_against !== worst_against &&
      `Best against “${tactics[best_against]}”, worst against “${tactics[worst_against]}”. `}
  </>
);

type Props = { connection: Connection; battle: number; plan: Plan; onChange(plan: Plan): void };

/** The plans open to this side, each with its chances. The quick battle and the online one share it. */
export function PlanChoice({ connection, battle, plan, onChange }: Props) {
  const { value, refusal } = useLoad(() => connection.ask({ kind: "battle_odds", battle }), [battle]);
  if (!value) return <Loading what="the odds" refusal={refusal} />;
  const options = value.plans.map((odds) => ({
    value: odds.tactic,
    label: tactics[odds.tactic],
    meaning: (
      <>
        <Odds odds={odds} />
        {meanings[odds.tactic]}
      </>
    ),
  }));
  return (
    <>
      <Radios
        label="How will you fight?"
        options={options}
        value={plan.tactic}
        onChange={(tactic) => onChange({ ...plan, tactic })}
      />
      <small>The odds are for a battle left to that plan from the start, not knowing the enemy’s.</small>
      <Radios
        label="When will you break off?"
        options={optionsFrom(breakOffs)}
        value={plan.break_off}
        onChange={(break_off) => onChange({ ...plan, break_off })}
      />
      <small>Breaking off gives up the field, to save the men who are left.</small>
    </>
  );
}
