// Changes to a sheet of orders. Whether they are allowed is for the server to say.
import type { FieldBodyOrder, FieldOrders, FieldPlacement, Plan } from "../../net/protocol";
import { times } from "./engraving";
import { along, distance, inch, within } from "./plane";
import { type Sheet, same, silence } from "./use-sheet";

const writtenFor = (orders: FieldOrders, body: number) => orders.bodies.find((each) => each.body === body);

export const ownBody = ({ sight }: Sheet, body: number) => sight.own?.bodies.find(({ id }) => id === body);

/** The order that a body will be under: this round's, or else the one that it has. */
export const orderOf = (sheet: Sheet, body: number): FieldBodyOrder =>
  writtenFor(sheet.orders, body) ?? ownBody(sheet, body)?.order ?? { body, task: "plan" };

/** It is the commander's own doing, and not his staff's. */
export function isGiven({ orders, staff, isMine }: Sheet, body: number) {
  const written = writtenFor(orders, body);
  return Boolean(written) && isMine(body) && !same(written, writtenFor(staff, body));
}

export function amended(sheet: Sheet, body: number, change: Partial<FieldBodyOrder>): FieldOrders {
  const others = sheet.orders.bodies.filter((each) => each.body !== body);
  return {
    ...sheet.orders,
    bodies: [...others, { ...orderOf(sheet, body), ...change }].sort((a, b) => a.body - b.body),
  };
}

/** A new task keeps the body's fire orders, and a formation that the commander chose himself. */
export const tasked = (sheet: Sheet, body: number, task: Pick<FieldBodyOrder, "task" | "to" | "target">) =>
  amended(sheet, body, {
    ...{ to: undefined, target: undefined, facing: undefined },
    ...(!isGiven(sheet, body) && { formation: undefined }),
    ...task,
  });

/** Under another tactic the staff's orders no longer fit, so every body that they guided is left to the new plan. */
export function replanned(sheet: Sheet, plan: Plan): FieldOrders {
  const { orders, staff, sight } = sheet;
  if (plan.tactic === (orders.plan ?? sight.own?.plan)?.tactic) return { ...orders, plan };
  if (sight.round === 0 && same(orders.deployment, staff.deployment)) return { ...silence, plan };
  const bodies = sight.scopes
    .filter(({ tasks }) => tasks.includes("plan"))
    .map(({ body }): FieldBodyOrder => (isGiven(sheet, body) ? orderOf(sheet, body) : { body, task: "plan" }));
  return { ...orders, plan, bodies };
}

/** A body in a deployment, and the id that it had before the change. A new one has none. */
type Place = FieldPlacement & { was?: number };

/** A deployment numbers the bodies afresh, boats last, so their orders must follow them. */
function redeployed({ orders, sight }: Sheet, change: (places: Place[]) => Place[]): FieldOrders {
  const bodies = sight.own?.bodies ?? [];
  const first = bodies[0]?.id ?? 0;
  const drawnUp = orders.deployment.length ? orders.deployment : bodies.filter(({ flotilla }) => !flotilla);
  const places = change(
    drawnUp.map(({ ranks, at, facing, formation }, index) => ({ ranks, at, facing, formation, was: first + index })),
  );
  const before = [...places.map(({ was }) => was), first + drawnUp.length];
  return {
    ...orders,
    deployment: places.map(({ was, ...placement }) => placement),
    bodies: before.flatMap((was, index) => {
      const order = was === undefined ? undefined : writtenFor(orders, was);
      return order ? [{ ...order, body: first + index }] : [];
    }),
  };
}

export const placedAnew = (sheet: Sheet, body: number, change: Partial<FieldPlacement>) =>
  redeployed(sheet, (places) => places.map((place) => (place.was === body ? { ...place, ...change } : place)));

const added = (ranks: number[], more: number[], sign = 1) =>
  ranks.map((each, index) => each + sign * (more[index] ?? 0));

const elbowRoom = 5 * inch;

/** The new body stands on the nearest free ground, in line with the old if it can. */
export function detached(sheet: Sheet, body: number, ranks: number[]) {
  const { layout, party = "imperial" } = sheet.sight;
  return redeployed(sheet, (places) => {
    const parent = places.find(({ was }) => was === body);
    if (!parent) return places;
    const tries = [
      [90, 270],
      [0, 180],
    ].flatMap((bearings) =>
      times(12).flatMap((step) => bearings.map((bearing) => along(parent.at, bearing, elbowRoom * (1 + step / 2)))),
    );
    const at =
      tries
        .map((place) => within(layout[`${party}_zone`], place))
        .find((place) => places.every((other) => distance(other.at, place) >= elbowRoom)) ?? parent.at;
    const kept = places.map((place) => (place === parent ? { ...place, ranks: added(place.ranks, ranks, -1) } : place));
    return [...kept, { ranks, at, facing: parent.facing }];
  });
}

export const joined = (sheet: Sheet, body: number, other: number) =>
  redeployed(sheet, (places) => {
    const joining = places.find(({ was }) => was === other)?.ranks ?? [];
    return places
      .filter(({ was }) => was !== other)
      .map((place) => (place.was === body ? { ...place, ranks: added(place.ranks, joining) } : place));
  });
