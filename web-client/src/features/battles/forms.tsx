import { type ActionProps, useCommand } from "../../game/action";
import { Collapsible } from "../../game/collapsible";
import { useFight } from "../../game/fights";
import { useGame } from "../../game/game";
import { Check, TextField } from "../../ui/fields";
import { Button, Form } from "../../ui/form";
import { lazy } from "../../ui/lazy";
import { href } from "../../ui/route";

const PlanChoice = lazy(() => import("../field/plan-choice").then((part) => part.PlanChoice));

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

export function FightOnline({ action }: ActionProps<"fight_online">) {
  const { id } = useGame();
  const { command, edit, send } = useCommand(action.suggestion);
  const accepting = Boolean(useFight(command.battle)?.online_offer);
  const agree = async () => {
    await send();
    if (accepting) location.assign(href({ campaign: id, page: "field", battle: `${command.battle}` }));
  };
  return (
    <Form submit={action.label} subject={command} onSubmit={agree}>
      <Check
        label="Live, if they will too: orders every turn, at one sitting"
        value={command.live ?? false}
        onChange={(live) => edit({ live })}
      />
      <MergeChoice command={command} edit={edit} />
    </Form>
  );
}

export function QuickBattle({ action }: ActionProps<"quick_battle">) {
  const { view, connection } = useGame();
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
        <PlanChoice
          connection={connection}
          battle={command.battle}
          plan={command.plan}
          onChange={(next) => edit({ plan: next })}
        />
        <MergeChoice command={command} edit={edit} />
        <p class="quiet">Your plan is secret. The battle is fought as soon as both sides have sent one.</p>
      </Form>
    </Collapsible>
  );
}
