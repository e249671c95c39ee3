import { useGame } from "../campaign/game";
import type { BattleResult, Stance, Victor } from "../protocol";
import { optionsFrom, Radios } from "../ui/choices";
import { Check, NumberField } from "../ui/fields";
import { Form } from "../ui/form";
import { type ActionProps, useCommand } from "./action";
import { Fold } from "./fold";
import { StrengthFields } from "./strength";

const stances = optionsFrom<Stance>({ cautious: "Cautious", steady: "Steady", bold: "Bold" });

export const victors: Record<Victor, string> = { imperial: "Imperial victory", native: "Native victory", draw: "Draw" };

const useFight = (battle: number) => useGame().view.battles.find(({ id }) => id === battle);

type Merging = {
  command: { battle: number; merge_short_units?: boolean };
  edit(change: { merge_short_units: boolean }): void;
};

function MergeChoice({ command, edit }: Merging) {
  const standing = useFight(command.battle)?.merge_short_units;
  if (standing === undefined) return null;
  return (
    <Check
      label="Merge short units afterwards, in place of paying to refill them"
      value={command.merge_short_units ?? standing}
      onChange={(merge_short_units) => edit({ merge_short_units })}
    />
  );
}

export function ConfirmBattle({ action }: ActionProps<"confirm_battle">) {
  const { command, edit, send } = useCommand(action.suggestion);
  return (
    <Form submit={action.label} onSubmit={send}>
      <MergeChoice command={command} edit={edit} />
    </Form>
  );
}

export function QuickBattle({ action }: ActionProps<"quick_battle">) {
  const plan = useFight(action.suggestion.battle)?.my_plan;
  const { command, edit, send } = useCommand(action.suggestion, plan && { plan });
  return (
    <Fold action={action}>
      <Form submit="Send my plan" receipt="Your plan is in." onSubmit={send}>
        <p class="quiet">Sending a plan agrees to let the dice decide, once the other side has sent its own.</p>
        <Radios
          label="Stance"
          options={stances}
          value={command.plan.stance}
          onChange={(stance) => edit({ plan: { ...command.plan, stance } })}
        />
        <MergeChoice command={command} edit={edit} />
      </Form>
    </Fold>
  );
}

export function ResultForm({ action }: ActionProps<"report_battle" | "settle_battle">) {
  const { names } = useGame();
  const fight = useFight(action.suggestion.battle);
  const { command, edit, send } = useCommand(action.suggestion, fight?.report && { result: fight.report.result });
  if (!fight) return null;
  const { result } = command;
  const set = (change: Partial<BattleResult>) => edit({ result: { ...result, ...change } });
  const lose = (unit: number, figures: number) => {
    const others = result.imperial_losses.filter((loss) => loss.unit !== unit);
    set({ imperial_losses: figures === 0 ? others : [...others, { unit, figures }] });
  };
  return (
    <Fold action={action}>
      <Form submit={action.kind === "settle_battle" ? "Settle it" : "Send the report"} receipt="Sent." onSubmit={send}>
        <Radios
          label="Result"
          options={optionsFrom(victors)}
          value={result.victor}
          onChange={(victor) => set({ victor })}
        />
        <Check label="The loser surrendered" value={result.surrender} onChange={(surrender) => set({ surrender })} />
        <p class="quiet">Count the figures that are gone for good, and not those who surrendered.</p>
        <fieldset>
          <legend>Imperial losses</legend>
          <div class="pair">
            {fight.engagement.imperial.map(({ unit, troop, figures }) => (
              <NumberField
                key={unit}
                label={`${names.unitOf(unit, troop)}, of ${figures}`}
                max={figures}
                value={result.imperial_losses.find((loss) => loss.unit === unit)?.figures ?? 0}
                onChange={(lost) => lose(unit, lost)}
              />
            ))}
          </div>
        </fieldset>
        <StrengthFields
          label="Native losses"
          whole={fight.engagement.natives}
          value={result.native_losses}
          onChange={(native_losses) => set({ native_losses })}
        />
        {fight.engagement.imperial_guns + fight.engagement.captured_guns > 0 && (
          <NumberField
            label="Guns taken by the victor"
            value={result.guns_taken ?? 0}
            onChange={(guns_taken) => set({ guns_taken })}
          />
        )}
        {command.kind === "report_battle" && <MergeChoice command={command} edit={edit} />}
      </Form>
    </Fold>
  );
}
