import { useState } from "preact/hooks";
import { useGame } from "../campaign/game";
import type { NativeOrder } from "../protocol";
import { Checks, Select } from "../ui/choices";
import { Button, Form } from "../ui/form";
import { without } from "../ui/lists";
import { type ActionProps, useCommand } from "./action";
import { ForceOrders } from "./force-orders";

const useSide = (area: string) => useGame().view.sides.find((side) => side.area === area);

export function NativeOrders({ action: { suggestion }, choices }: ActionProps<"native_orders">) {
  const { connection, names } = useGame();
  const side = useSide(suggestion.area);
  const [box, setBox] = useState<string>();
  if (!side) return null;
  const { sheet, planned } = side;
  const write = (orders: NativeOrder[]) => connection.send({ ...suggestion, orders, revision: sheet.revision });
  const add = (order: NativeOrder) => write([...sheet.orders, order]);
  return (
    <>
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
