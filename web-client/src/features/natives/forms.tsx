import { type ActionProps, keyOf, useCommand } from "../../game/action";
import { useDraft, useGame } from "../../game/game";
import { useOrderSheet, useSide } from "../../game/order-sheet";
import { identityOf, withoutOrder } from "../../game/sheet-edits";
import type { NativeOrder, ViewNativeSide } from "../../net/protocol";
import { Checks, Select } from "../../ui/choices";
import { Button, Form } from "../../ui/form";
import { ForceOrders } from "./force-orders";

export function NativeOrders({ action: { suggestion }, choices }: ActionProps<"native_orders">) {
  const { names } = useGame();
  const writable = useOrderSheet(suggestion.area);
  const [box, setBox, discard] = useDraft<string | undefined>(`muster ${keyOf(suggestion)}`, undefined);
  if (!writable) return null;
  const { side, write, add, musterAt, muster } = writable;
  const unmustered = Object.keys(side.planned.levy).length > 0;
  const { sheet, planned } = side;
  return (
    <>
      <article class="item" aria-label="Order sheet">
        <h3>Order sheet</h3>
        <ol class="lines">
          {sheet.orders.map((_, index) => (
            <OrderLine key={`${sheet.revision} ${index}`} side={side} index={index} write={write} />
          ))}
        </ol>
        <p class="quiet">
          {sheet.orders.length === 0 && "No orders yet. "}
          {sheet.author && `Last changed by ${sheet.author}.`}
        </p>
        <Button
          label="Use the suggested orders"
          subject={sheet.revision}
          confirm={sheet.orders.length > 0 ? "They will replace the whole sheet." : undefined}
          onPress={() => write(suggestion.orders)}
        />
      </article>
      {(unmustered || musterAt) && (
        <article class="item" aria-label="New men">
          <h3>New men: {names.strength(side.army.levy)}</h3>
          <Form
            submit={musterAt ? "Change the muster" : "Deploy"}
            subject={musterAt}
            onSubmit={async () => box && muster(box).then(discard)}
          >
            <Select
              label="Muster at"
              options={choices.boxes.map(names.boxOption)}
              value={box ?? musterAt}
              onChange={setBox}
            />
          </Form>
        </article>
      )}
      {planned.forces.map((force) => (
        <ForceOrders key={identityOf(side, force.id)} side={side} force={force} add={add} />
      ))}
    </>
  );
}

type LineProps = { side: ViewNativeSide; index: number; write(orders: NativeOrder[]): Promise<void> };

function OrderLine({ side, index, write }: LineProps) {
  const { orders, dependants } = withoutOrder(side, index);
  const lost = dependants.map((at) => side.wording[at]).join(" ");
  return (
    <li>
      <span>{side.wording[index]}</span>
      <Button
        label="Remove"
        confirm={lost && `What depends on this order goes with it: ${lost}`}
        onPress={() => write(orders)}
      />
    </li>
  );
}

export function Attack({ action, choices }: ActionProps<"attack">) {
  const { names } = useGame();
  const { command, edit, send } = useCommand(action.suggestion, {
    boxes: useSide(action.suggestion.area)?.attacks ?? [],
  });
  const limit = choices.most !== undefined && choices.most < choices.boxes.length ? `, at most ${choices.most}` : "";
  return (
    <Form submit="Give the order" subject={command} receipt="Ordered." onSubmit={send}>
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
