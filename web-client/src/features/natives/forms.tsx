import { type ActionProps, keyOf, useCommand } from "../../game/action";
import { useDraft, useGame } from "../../game/game";
import { useOrderSheet, useSide } from "../../game/order-sheet";
import { Checks, Select } from "../../ui/choices";
import { Button, Form } from "../../ui/form";
import { without } from "../../ui/lists";
import { ForceOrders } from "./force-orders";

export function NativeOrders({ action: { suggestion }, choices }: ActionProps<"native_orders">) {
  const { names } = useGame();
  const writable = useOrderSheet(suggestion.area);
  const [box, setBox] = useDraft<string | undefined>(`muster ${keyOf(suggestion)}`, undefined);
  if (!writable) return null;
  const { side, write, add } = writable;
  const { sheet, planned } = side;
  return (
    <>
      <article class="item" aria-label="Order sheet">
        <h3>Order sheet</h3>
        <ol class="lines">
          {side.wording.map((line, index) => (
            <li key={`${index} ${line}`}>
              <span>{line}</span>
              <Button label="Remove" onPress={() => write(without(sheet.orders, index))} />
            </li>
          ))}
        </ol>
        <p class="quiet">
          {sheet.orders.length === 0 && "No orders yet. "}
          {sheet.written_by && `Last changed by ${names.seat(sheet.written_by)}.`}
        </p>
        <Button
          label="Use the suggested orders"
          confirm={sheet.orders.length > 0 ? "They will replace the whole sheet." : undefined}
          onPress={() => write(suggestion.orders)}
        />
      </article>
      {Object.keys(planned.levy).length > 0 && (
        <article class="item" aria-label="New men">
          <h3>New men: {names.strength(planned.levy)}</h3>
          <Form submit="Deploy" onSubmit={async () => box && add({ kind: "deploy", box })}>
            <Select label="Muster at" options={choices.boxes.map(names.boxOption)} value={box} onChange={setBox} />
          </Form>
        </article>
      )}
      {planned.forces.map((force) => (
        <ForceOrders key={force.id} side={side} force={force} add={add} />
      ))}
    </>
  );
}

export function Attack({ action, choices }: ActionProps<"attack">) {
  const { names } = useGame();
  const { command, edit, send } = useCommand(action.suggestion, {
    boxes: useSide(action.suggestion.area)?.attacks ?? [],
  });
  const limit = choices.most !== undefined && choices.most < choices.boxes.length ? `, at most ${choices.most}` : "";
  return (
    <Form submit="Give the order" receipt="Ordered." onSubmit={send}>
      <h3>{action.label}</h3>
      <Checks
        label={`Where to attack${limit}`}
        options={choices.boxes.map(names.boxOption)}
        value={command.boxes}
        onChange={(boxes) => edit({ boxes })}
      />
    </Form>
  );
}
