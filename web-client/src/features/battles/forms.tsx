import { type ActionProps, useCommand } from "../../game/action";
import { Collapsible } from "../../game/collapsible";
import { useFight } from "../../game/fights";
import { useGame } from "../../game/game";
import type { BreakOff, Tactic } from "../../net/protocol";
import { optionsFrom, Radios } from "../../ui/choices";
import { Check, TextField } from "../../ui/fields";
import { Button, Form } from "../../ui/form";
import { href } from "../../ui/route";

export const tactics: Record<Tactic, { label: string; meaning: string }> = {
  square: { label: "Form square", meaning: "No flank to turn, but only part of your rifles can fire at once." },
  line: { label: "Form line", meaning: "Every rifle fires, but a larger enemy can get round the ends." },
  cover: { label: "Take cover", meaning: "Dig in or shelter behind what there is, and let them come to you." },
  night: { label: "Attack by night", meaning: "March in the dark and go in with the bayonet, unless pickets find you." },
  rush: { label: "Rush", meaning: "Charge straight in, to be under fire for as short a time as you can." },
  envelop: { label: "Envelop", meaning: "Work round the flanks. It takes longer, and you are shot at meanwhile." },
  skirmish: { label: "Skirmish", meaning: "Spread out and wear them down with your own fire." },
  ambush: { label: "Ambush", meaning: "Lie hidden and spring from close by, unless you are seen first." },
};

export const breakOffs: Record<BreakOff, string> = {
  quarter: "After losing a quarter",
  half: "After losing half",
  never: "Never",
};

export const playAtTable = "Play it on the table";

type Merging = {
  command: { battle: number; merge_short_units?: boolean };
  edit(change: { merge_short_units: boolean }): void;
};

export function MergeChoice({ command, edit }: Merging) {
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
    <Form
      submit={action.label}
      subject={command}
      confirm="The result will stand, and the losses be taken."
      onSubmit={send}
    >
      <MergeChoice command={command} edit={edit} />
    </Form>
  );
}

export function DisputeBattle({ action }: ActionProps<"dispute_battle">) {
  const { command, edit, sendWith } = useCommand(action.suggestion, { reason: "" });
  const { reason = "" } = command;
  return (
    <Form
      secondary
      submit={action.label}
      subject={command}
      confirm="Everyone will be told, and the battle will wait for a ruling or a fresh report."
      onSubmit={() => sendWith({ reason: reason.trim() || undefined })}
    >
      <TextField
        optional
        label="If it is wrong, say why"
        hint="Everyone will read this."
        value={reason}
        onChange={(text) => edit({ reason: text })}
      />
    </Form>
  );
}

export function OpenTable({ action }: ActionProps<"open_table">) {
  const { id, connection } = useGame();
  const open = async () => {
    await connection.send(action.suggestion);
    location.assign(href({ campaign: id, page: "table", battle: `${action.suggestion.battle}` }));
  };
  return <Button navigates label={playAtTable} onPress={open} />;
}

export function QuickBattle({ action, choices }: ActionProps<"quick_battle">) {
  const { view } = useGame();
  const fight = useFight(action.suggestion.battle);
  const plan = fight?.my_plan;
  const mine = fight?.my_party;
  const decides = fight?.plans_in.some((party) => party !== mine);
  const setAside = plan && !fight.plans_in.some((party) => party === mine);
  const inPlay = fight?.report || view.tables.some(({ battle }) => battle === fight?.id);
  const question = `The other side’s plan is in, so the battle is fought at once.${inPlay ? " What was played on the table will not count." : ""}`;
  const { command, edit, send } = useCommand(action.suggestion, plan && { plan });
  return (
    <Collapsible action={{ ...action, label: plan && !setAside ? "Change my plan" : "Fight it quickly" }}>
      <Form
        submit="Send my plan"
        subject={[command, fight?.plans_in]}
        receipt="Your plan is in."
        confirm={decides ? question : undefined}
        onSubmit={send}
      >
        {setAside && (
          <p>Your plan was set aside by a report or by play at the table. It counts only if you send it again.</p>
        )}
        <Radios
          label="How will you fight?"
          options={choices.tactics.map((value) => ({ value, ...tactics[value] }))}
          value={command.plan.tactic}
          onChange={(tactic) => edit({ plan: { ...command.plan, tactic } })}
        />
        <Radios
          label="When will you break off?"
          options={optionsFrom(breakOffs)}
          value={command.plan.break_off}
          onChange={(break_off) => edit({ plan: { ...command.plan, break_off } })}
        />
        <small>Breaking off gives up the field, to save the men who are left.</small>
        <MergeChoice command={command} edit={edit} />
        <p class="quiet">Your plan is secret. The battle is fought as soon as both sides have sent one.</p>
      </Form>
    </Collapsible>
  );
}
