import assert from "node:assert/strict";
import { test } from "node:test";
import { importClient } from "./source.mjs";

const { floorPlan, planWidth } = await importClient("features/house/floor-plan.ts");
const { monogramsOf } = await importClient("features/house/monograms.ts");
const { gistOf } = await importClient("features/measures/gist.ts");

const counter = 26;

test("from 2 to 20 members, every seat and every place in a lobby is inside the walls and clear of the rest", () => {
  for (let members = 2; members <= 20; members++) {
    const plan = floorPlan(members);
    const spots = Array.from({ length: members }, (_, at) => [
      plan.seat(at),
      plan.lobby(true, at),
      plan.lobby(false, at),
    ]).flat();
    for (const [at, { x, y }] of spots.entries()) {
      assert.ok(Math.min(x, y, planWidth - x, plan.height - y) > counter / 2, `${members} members: ${x}, ${y}`);
      for (const other of spots.slice(0, at)) assert.ok(Math.hypot(other.x - x, other.y - y) > counter);
    }
  }
});

test("no two members have the same letters, whatever their names", () => {
  const lettersOf = (...names) => [...monogramsOf(names.map((name, seat) => ({ seat, name }))).values()];
  assert.deepEqual(lettersOf("General in India", "Alice", "Alan", "émile zola", "李小龍", "🎩", "X"), [
    ...["GI", "Al", "Aa", "Ém", "李小", "#6", "#7"],
  ]);
  assert.deepEqual(lettersOf("Alice", "Seat 2", "Seat 10"), ["Al", "S2", "S10"]);
  assert.equal(new Set(lettersOf(...Array(20).fill("Jo Bell"))).size, 20);
});

test("a motion's one line gathers its marches, and hides no other measure", () => {
  const march = (to, ...units) => ({ kind: "march", to, units });
  const measures = [march("Suez", 1, 2), { kind: "borrow", sum: 5 }, march("Aden", 3), { kind: "end_campaign" }];
  const wording = ["A long list.", "Borrow £5.", "Another.", "End the campaign."];
  assert.equal(
    gistOf({ measures, wording }, { town: (box) => box }),
    "March 3 units to Suez and Aden. Borrow £5. End the campaign.",
  );
});
