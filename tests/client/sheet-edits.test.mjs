import assert from "node:assert/strict";
import { test } from "node:test";
import { importClient } from "./source.mjs";

const { withoutOrder } = await importClient("game/sheet-edits.ts");

const deploy = { kind: "deploy", box: "home" };
const split = (force, infantry) => ({ kind: "split", force, strength: { infantry } });
const march = (force, to) => ({ kind: "march", force, to });
const merge = (force, into) => ({ kind: "merge", force, into });

/** Force 2 is in the field, and forces 1 and 3 are no more, so the next to be made is 4. */
const without = (orders, index) =>
  withoutOrder({ army: { forces: [{ id: 2 }], last_force: 3 }, sheet: { orders } }, index);

test("when a split is removed, later orders still name the same men", () => {
  const orders = [split(2, 20), split(2, 30), deploy, march(4, "east"), march(5, "west"), merge(6, 5)];
  assert.deepEqual(without(orders, 0), {
    orders: [split(2, 30), deploy, march(4, "west"), merge(5, 4)],
    dependants: [3],
  });
});

test("an order goes with the force that it names, and with any force split from that", () => {
  const orders = [deploy, split(4, 20), split(2, 30), march(5, "east"), merge(2, 4), march(6, "west")];
  assert.deepEqual(without(orders, 0), { orders: [split(2, 30), march(4, "west")], dependants: [1, 3, 4] });
});

test("removing a march leaves the other orders as they are", () => {
  const orders = [deploy, march(2, "east"), split(4, 20), march(5, "west")];
  assert.deepEqual(without(orders, 1), { orders: [deploy, split(4, 20), march(5, "west")], dependants: [] });
});
