import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { openSeats, playUntil } from "../support/seat.mjs";
import { dervishes, openSeat, say, sharedPostgres } from "./setup.mjs";

const numbers = (entries) => entries.map((entry) => entry.number);
const oneTo = (last) => Array.from({ length: last }, (_, index) => index + 1);

async function wholeLog(seat) {
  let entries = seat.frames[0].entries;
  while (entries[0].number > 1) {
    const { result } = await seat.query({ kind: "log", before: entries[0].number });
    assert.equal(result.entries.length, Math.min(100, entries[0].number - 1));
    entries = [...result.entries, ...entries];
  }
  return entries;
}

describe("the log", () => {
  const shared = sharedPostgres();

  it("is numbered for each reader without gaps, and pages back to the first entry", async (t) => {
    const { server } = await shared.serve(t);
    const seats = await openSeats(server);
    const commander = seats[dervishes[0]];
    const outsider = seats.prime_minister;
    await commander.play(commander.action("native_orders").suggestion);
    for (let count = 0; count < 230; count++) await outsider.play(say(`Remark ${count}`));
    await playUntil(seats, (view) => view.calendar.window === "sitting");
    assert.ok(commander.entries.length > outsider.entries.length, "the commander has secret entries");

    await server.restart();
    for (const id of [dervishes[0], "prime_minister"]) {
      const live = seats[id].entries;
      assert.deepEqual(numbers(live), oneTo(live.length));
      for (const { at } of live) assert.equal(new Date(at).toISOString(), at);
      const again = await openSeat(server, id);
      assert.deepEqual(again.entries, live.slice(-100));
      assert.deepEqual(await wholeLog(again), live);
      assert.deepEqual((await again.query({ kind: "log", before: 1e9 })).result.entries, live.slice(-100));
      assert.deepEqual((await again.query({ kind: "log", before: 1 })).result, { entries: [] });
    }
  });
});
