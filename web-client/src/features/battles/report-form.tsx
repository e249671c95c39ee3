import { type ActionProps, keyOf, useCommand } from "../../game/action";
import { Collapsible } from "../../game/collapsible";
import { fatesOf, leavesWounded, lossLines, parties, useFight, victors } from "../../game/fights";
import { useDraft, useGame } from "../../game/game";
import type { BattleResult, Casualties, Party, ViewFight } from "../../net/protocol";
import { Checks, optionsFrom, Radios } from "../../ui/choices";
import { Check, type Control } from "../../ui/fields";
import { Button, Form } from "../../ui/form";
import { counted, inWords } from "../../ui/format";
import { OptionalNumberField, useNumberInput } from "../../ui/number-field";
import { MergeChoice } from "./forms";

/** A count whose box has left the form must not be the cause of a refusal. */
function asShown(fight: ViewFight, result: BattleResult): BattleResult {
  const shown = (party: Party, losses: Casualties) =>
    leavesWounded(fight, result, party) ? losses : { ...losses, carried_off: 0 };
  return {
    ...result,
    imperial_losses: result.imperial_losses.map(({ unit, losses }) => ({ unit, losses: shown("imperial", losses) })),
    native_losses: Object.fromEntries(
      Object.entries(result.native_losses).map(([arm, losses]) => [arm, shown("native", losses)]),
    ),
  };
}

export function ResultForm({ action }: ActionProps<"report_battle" | "settle_battle">) {
  const { view, names } = useGame();
  const fight = useFight(action.suggestion.battle);
  const { command, edited, edit, sendWith } = useCommand(action.suggestion);
  const [victorChosen, setVictorChosen, forgetChoice] = useDraft(`victor ${keyOf(action.suggestion)}`, false);
  if (!fight) return null;
  const { engagement, report } = fight;
  const { result } = command;
  const settling = action.kind === "settle_battle";
  const replace = (result: BattleResult) => edit({ result });
  const set = (change: Partial<BattleResult>) => replace({ ...result, ...change });
  const fromTable = !settling && view.tables.some(({ battle, conclusion }) => battle === fight.id && conclusion);
  // With no game and no report behind it, the suggestion's draw is only a sample.
  const victor = victorChosen || fromTable || report ? result.victor : undefined;
  const differs = (other: BattleResult) => JSON.stringify(other) !== JSON.stringify(result);
  const unchanged = !settling && !edited && report && !differs(report.result);
  const startFrom = (label: string, source: BattleResult) =>
    differs(source) && (
      <div class="row">
        <Button
          label={label}
          confirm={edited ? "They will replace what you have typed." : undefined}
          onPress={async () => replace(source)}
        />
      </div>
    );
  const label = settling ? "Settle the dispute" : report ? "Report it afresh" : "Report the result";
  return (
    <Collapsible action={{ ...action, label }} openAtFirst={fromTable && !report}>
      <Form
        submit={settling ? "Settle it" : "Send the report"}
        subject={[command, report]}
        receipt="Sent."
        confirm={settling ? "Your ruling is final, and the losses will be taken." : undefined}
        problem={unchanged ? "This is the report that has been sent already. Change what is wrong in it." : undefined}
        onSubmit={() => sendWith({ result: asShown(fight, result) }).then(forgetChoice)}
      >
        {fromTable && <p class="quiet">The game at the table is over. Check its figures, and send them.</p>}
        {fromTable && startFrom("Fill in the table’s figures", action.suggestion.result)}
        {report && startFrom("Fill in the figures last reported", report.result)}
        <Radios
          label="Result"
          options={optionsFrom(victors)}
          value={victor}
          onChange={(chosen) => {
            set({ victor: chosen });
            setVictorChosen(true);
          }}
        />
        <Check label="The loser surrendered" value={result.surrender} onChange={(surrender) => set({ surrender })} />
        <p class="quiet">
          Count figures, each under one heading. Leave a box empty for none.
          {result.surrender && " Do not count those who surrendered at the end."}
        </p>
        {parties.map((party) => (
          <LossFields key={party} {...{ fight, party, result }} onChange={replace} />
        ))}
        {fight.ends.some(({ most_guns }) => most_guns > 0) && (
          <OptionalNumberField
            label="Guns taken by the victor"
            value={result.guns_taken || undefined}
            onChange={(guns_taken = 0) => set({ guns_taken })}
          />
        )}
        {engagement.gunboats.length > 0 && (
          <Checks
            label="Gunboats lost"
            options={engagement.gunboats.map(({ unit, troop, name }) => ({
              value: unit,
              label: names.unitOf(unit, troop, name),
            }))}
            value={result.boats_lost}
            onChange={(boats_lost) => set({ boats_lost })}
          />
        )}
        {command.kind === "report_battle" && <MergeChoice command={command} edit={edit} />}
      </Form>
    </Collapsible>
  );
}

function Count({ label, value, onChange }: Control<number>) {
  const { input } = useNumberInput({ value: value || undefined, onChange: (count = 0) => onChange(count) });
  return <input aria-label={label} {...input} />;
}

type LossProps = { fight: ViewFight; party: Party; result: BattleResult; onChange(result: BattleResult): void };

function LossFields({ fight, party, result, onChange }: LossProps) {
  const { engagement } = fight;
  const game = useGame();
  const fates = fatesOf(fight, result, party);
  return (
    <fieldset class="losses">
      <legend>Losses of the {game.names.party(party, engagement.area)}</legend>
      {leavesWounded(fight, result, party) && <small>“Carried off” is how many of the wounded were got away.</small>}
      <div class="loss-line headings" aria-hidden="true">
        <div class="counts">
          {fates.map((fate) => (
            <span key={fate}>{inWords(fate)}</span>
          ))}
        </div>
      </div>
      {lossLines(game, engagement, result, party).map(({ name, figures, losses, amend }) => (
        <div key={name} class="loss-line">
          <span>
            {name} <span class="quiet nowrap">({counted(figures, "figure")})</span>
          </span>
          <div class="counts">
            {fates.map((fate) => (
              <Count
                key={fate}
                label={`${name}: ${inWords(fate).toLowerCase()}`}
                value={losses[fate]}
                onChange={(count) => onChange(amend({ ...losses, [fate]: count }))}
              />
            ))}
          </div>
        </div>
      ))}
    </fieldset>
  );
}
