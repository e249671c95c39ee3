import type { NativeOrder, ViewNativeSide } from "../net/protocol";

const makesForce = ({ kind }: NativeOrder) => kind === "deploy" || kind === "split";

/** Tells a force from one that takes its number after the sheet is edited. Only removing a split does that. */
export function identityOf({ army, sheet }: ViewNativeSide, force: number) {
  const maker = sheet.orders.filter(makesForce)[force - army.last_force - 1];
  return maker?.kind === "split" ? JSON.stringify([force, maker]) : `${force}`;
}

/**
 * The sheet without one order, and the places of the later orders that go with it because they name a force that it made.
 * New forces are numbered as they are made, so the orders that stay are renumbered to name the same men as before.
 */
export function withoutOrder({ army, sheet }: ViewNativeSide, index: number) {
  const numbers = new Map(army.forces.map(({ id }) => [id, id]));
  const renumbered = (order: NativeOrder): NativeOrder | undefined => {
    if (order.kind === "deploy") return order;
    const force = numbers.get(order.force);
    if (force === undefined) return undefined;
    if (order.kind !== "merge") return { ...order, force };
    const into = numbers.get(order.into);
    return into === undefined ? undefined : { ...order, force, into };
  };
  const orders: NativeOrder[] = [];
  const dependants: number[] = [];
  let [lastBefore, lastAfter] = [army.last_force, army.last_force];
  for (const [at, order] of sheet.orders.entries()) {
    const kept = at === index ? undefined : renumbered(order);
    if (kept) orders.push(kept);
    else if (at !== index) dependants.push(at);
    if (!makesForce(order)) continue;
    lastBefore++;
    if (kept) numbers.set(lastBefore, ++lastAfter);
  }
  return { orders, dependants };
}
