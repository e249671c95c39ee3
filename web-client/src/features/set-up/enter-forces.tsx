import { type ActionProps, useCommand } from "../../game/action";
import { useGame } from "../../game/game";
import { Form } from "../../ui/form";
import { counted } from "../../ui/format";
import { ForceFields } from "./forces";

export function EnterForces({ action }: ActionProps<"enter_forces">) {
  const { scenario, view, names } = useGame();
  const { command, edit, send } = useCommand(action.suggestion, { forces: action.suggestion.forces });
  const muster = view.set_up.musters.find(({ area }) => area === command.area);
  if (!muster) return null;
  const side = names.sideOf(command.area);
  const figures = command.forces
    .flatMap(({ strength }) => Object.values(strength))
    .reduce((sum, each) => sum + each, 0);
  const byDice = command.forces.length === 0;
  return (
    <Form
      submit={byDice ? "Leave them to the dice" : `Enter ${counted(figures, "figure")}`}
      secondary={byDice}
      confirm={byDice ? `The dice will raise the ${side}, as at the start of a war.` : undefined}
      subject={command.forces}
      receipt="Entered."
      onSubmit={send}
    >
      <h4>{action.label}</h4>
      <p class="quiet">
        Give them as they stood before this month’s reinforcements, up to {counted(muster.most, "figure")}.
        {muster.entered && " You may change them until every side has entered its own."}
      </p>
      <ForceFields
        scenario={scenario}
        boxes={muster.boxes}
        value={command.forces}
        onChange={(forces) => edit({ forces })}
      />
    </Form>
  );
}
