import { type ActionProps, useCommand } from "../../game/action";
import { Collapsible } from "../../game/collapsible";
import { useGame } from "../../game/game";
import { Checks } from "../../ui/choices";
import { Button, Form } from "../../ui/form";
import { groupBy } from "../../ui/lists";
import { MarchFields } from "../measures/march";
import { Preview } from "../measures/preview";

export function OrderMarch({ action, choices }: ActionProps<"order_march">) {
  const { command, edit, send } = useCommand(action.suggestion, {
    march: { ...action.suggestion.march, units: [], to: "" },
  });
  const { area, march } = command;
  return (
    <Collapsible action={action}>
      <Form
        submit="Order the march"
        subject={command}
        receipt="Ordered."
        problem={march.units.length === 0 ? "Tick the units that are to march." : undefined}
        onSubmit={send}
      >
        <MarchFields area={area} measure={march} choices={choices} onChange={(changed) => edit({ march: changed })} />
        {march.units.length > 0 && march.to && <Preview query={{ kind: "preview_order", area, march }} />}
      </Form>
    </Collapsible>
  );
}

/** A button for each place to which the officer has troops marching. */
export function CancelMarch({ action: { suggestion }, choices }: ActionProps<"cancel_march">) {
  const { view, names, connection } = useGame();
  const orders = view.commands.find(({ area }) => area === suggestion.area)?.orders ?? [];
  const his = orders.filter(({ unit }) => choices.units.includes(unit));
  return (
    <div class="row">
      {groupBy(his, ({ destination }) => destination.to).map(([to, some]) => (
        <Button
          key={to}
          label={`Cancel the march to ${names.town(to)}`}
          onPress={() => connection.send({ ...suggestion, units: some.map(({ unit }) => unit) })}
        />
      ))}
    </div>
  );
}

export function OrderSearch({ action, choices }: ActionProps<"order_search">) {
  const { view, names } = useGame();
  const standing = view.commands.find(({ area }) => area === action.suggestion.area)?.searches ?? [];
  const { command, edit, send } = useCommand(action.suggestion, { boxes: standing });
  return (
    <Collapsible action={action}>
      <Form submit="Order the search" subject={command} receipt="Ordered." onSubmit={send}>
        <Checks
          label="Boxes to search each month"
          options={choices.boxes.map(names.boxOption)}
          value={command.boxes}
          onChange={(boxes) => edit({ boxes })}
        />
        <button
          type="button"
          class="link"
          onClick={() => edit({ boxes: [...new Set([...command.boxes, ...action.suggestion.boxes])] })}
        >
          Tick every box where the troops stand
        </button>
      </Form>
    </Collapsible>
  );
}
