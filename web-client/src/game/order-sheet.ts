import type { NativeOrder } from "../net/protocol";
import { useGame } from "./game";

export const useSide = (area: string) => useGame().view.sides.find((side) => side.area === area);

/** A side's order sheet, while it can be written on. */
export function useOrderSheet(area: string) {
  const { view, connection } = useGame();
  const side = useSide(area);
  const { suggestion, choices } =
    view.actions.find((each) => each.suggestion.kind === "native_orders" && each.suggestion.area === area) ?? {};
  if (!side || suggestion?.kind !== "native_orders") return undefined;
  const write = (orders: NativeOrder[]) => connection.send({ ...suggestion, orders, revision: side.sheet.revision });
  const { orders } = side.sheet;
  const add = (order: NativeOrder) => write([...orders, order]);
  const musterAt = orders.find((order) => order.kind === "deploy")?.box;
  // A changed muster keeps its place in the sheet, so that the later orders still follow from it.
  const muster = (box: string) =>
    musterAt
      ? write(orders.map((order) => (order.kind === "deploy" ? { ...order, box } : order)))
      : add({ kind: "deploy", box });
  return { side, home: choices?.boxes ?? [], write, add, musterAt, muster };
}
