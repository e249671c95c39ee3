import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { settle } from "../support/seat.mjs";
import { daily, PacedClub } from "./paced_club.mjs";
import { sharedPostgres } from "./setup.mjs";

const orders = (kind) => ({ kind: "set_standing_orders", orders: [{ kind }] });
const isAwaited = ({ view }) => view.calendar.waiting_on.includes(view.me);
const [shortestDelay, longestDelay] = [120, 600];

describe("standing orders", () => {
  const shared = sharedPostgres();

  it("are unseen by others, and act after their delay, across a restart too", async (t) => {
    const club = await PacedClub.start(t, shared);
    const given = club.clock.now;
    const heard = club.seats[0].frames.length;
    await club.seats[1].play(orders("done_unless_called"));
    await club.reach(given + shortestDelay);
    await settle(club.seats);
    assert.equal(club.seats[0].frames.length, heard);
    assert.ok(isAwaited(club.seats[1]));

    await club.server.restart("SIGKILL");
    await club.reach(given + longestDelay);
    const [premier, member] = await club.sit();
    assert.ok(!isAwaited(member));
    await premier.play(premier.action("done").suggestion);
    await member.until(({ view }) => view.calendar.month === "1875-02");
    assert.ok(isAwaited(member));
    club.clock.advance(longestDelay);
    await member.until((seat) => !isAwaited(seat));
  });

  for (const [order, byHand] of [
    ["done_unless_called", ({ calendar }) => ({ kind: "done", window: calendar.window_id })],
    ["abstain_elsewhere", ({ motions }) => ({ kind: "cast_vote", motion: motions.at(-1).id, vote: "abstain" })],
  ]) {
    it(`${order} gives the others the frames that the command gives by hand`, async (t) => {
      const club = await PacedClub.start(t, shared, { members: 3 });
      if (order === "abstain_elsewhere") await club.seats[0].play(club.seats[0].action("table_motion").suggestion);
      await club.server.stop();
      const copy = await shared.postgres.createDatabase(`TEMPLATE ${club.databaseUrl.match(/club_\d+/)[0]}`);
      await club.server.start();
      const ordered = await club.sit();
      const manual = await club.sit((await club.serve(copy)).server);

      await ordered[2].play(orders(order));
      await club.reach(club.clock.now + longestDelay);
      await manual[2].play(byHand(manual[2].view));
      await settle([...ordered, ...manual]);
      for (const other of [0, 1]) {
        assert.deepEqual(
          manual[other].frames.map(({ type }) => type),
          ["welcome", "update"],
        );
        assert.equal(JSON.stringify(ordered[other].frames), JSON.stringify(manual[other].frames));
      }
    });
  }

  it("act on the real clock, well within a short window", async (t) => {
    const club = await PacedClub.start(t, shared, { realClock: true });
    const [organiser, member] = club.seats;
    await organiser.play({ kind: "set_pacing", pacing: { ...daily, minutes: { sitting: 1 } } });
    await member.play(orders("done_unless_called"));
    await member.until((seat) => !isAwaited(seat));
    assert.equal(member.view.calendar.month, "1875-01");
  });
});
