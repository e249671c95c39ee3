import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { openSeats, playUntil, settle } from "../support/seat.mjs";
import { dervishes, openDivision, openSeat, say, sharedPostgres, talk, viewsOf } from "./setup.mjs";

describe("play over sockets", () => {
  const shared = sharedPostgres();

  it("sends a vote to every seat, and to the voter before it is acknowledged", async (t) => {
    const { server } = await shared.serve(t);
    const { seats, motion, vote } = await openDivision(server);
    const voter = seats.general_china;
    await voter.play(vote("nay"), "v1");
    assert.equal(voter.frames.at(-2).type, "update");
    assert.deepEqual(voter.frames.at(-1), { type: "accepted", id: "v1" });
    await settle(seats);
    for (const seat of Object.values(seats)) {
      assert.deepEqual(seat.view.motions.find(({ id }) => id === motion).votes, { general_china: "nay" });
      assert.equal(seat.frames.findLast(({ type }) => type === "update").sections.calendar, undefined);
      const revisions = seat.frames.flatMap((frame) => frame.revision ?? []);
      assert.deepEqual(
        revisions,
        revisions.map((_, index) => revisions[0] + index),
      );
    }
  });

  it("accepts simultaneous votes, none making another stale", async (t) => {
    const { server } = await shared.serve(t);
    const { seats, motion, vote } = await openDivision(server);
    const voters = ["general_egypt", "general_india", "general_china", "auxiliary_natal"];
    await Promise.all(voters.map((id) => seats[id].play(vote("yea"))));
    await settle(seats);
    const { votes } = seats.prime_minister.view.motions.find(({ id }) => id === motion);
    assert.deepEqual(Object.keys(votes).sort(), voters.sort());
  });

  it("sends no frame at all about a native order to the eight other seats", async (t) => {
    const { server } = await shared.serve(t);
    const seats = await openSeats(server);
    const commander = seats[dervishes[0]];
    await commander.play(commander.action("native_orders").suggestion);
    await settle(seats);
    const others = Object.keys(seats).filter((id) => !dervishes.includes(id));
    assert.equal(others.length, 8);
    for (const id of dervishes) assert.equal(seats[id].frames[1].type, "update", id);
    for (const id of others) {
      assert.deepEqual(seats[id].frames.slice(1), [], id);
      assert.deepEqual((await openSeat(server, id)).frames, seats[id].frames, `${id}'s next welcome`);
    }
  });

  it("plays a demo campaign to its end on the awaited suggestions alone", async (t) => {
    const { server, sql } = await shared.serve(t);
    const seats = await openSeats(server);
    await playUntil(seats, (view) => view.calendar.window === "ended");
    const played = viewsOf(seats);
    assert.equal(await sql("SELECT count(*) FROM snapshots"), "1");

    for (const spoil of ["SELECT 1", "UPDATE snapshots SET body = 'torn'", "DELETE FROM snapshots"]) {
      await server.stop();
      await sql(spoil);
      await server.start();
      const again = await openSeats(server);
      assert.deepEqual(viewsOf(again), played, spoil);
      for (const id of Object.keys(seats)) assert.deepEqual(again[id].entries, seats[id].entries.slice(-100), id);
    }
  });

  it("keeps two sockets at one seat in step, and campaigns apart", async (t) => {
    const { server } = await shared.serve(t, { demo: 2 });
    const [phone, desk] = [await openSeat(server), await openSeat(server)];
    const elsewhere = await openSeat(server, "prime_minister", server.demos[1]);
    await phone.play(say("Order!"));
    await settle([desk, elsewhere]);
    assert.deepEqual(talk(desk.entries), ["Order!"]);
    assert.equal(elsewhere.frames.length, 1);
  });

  it("runs frames that are sent without waiting in their order", async (t) => {
    const { server } = await shared.serve(t);
    const seat = await openSeat(server);
    const texts = Array.from({ length: 200 }, (_, index) => `Point ${index}`);
    await Promise.all(texts.map((text) => seat.play(say(text))));
    assert.deepEqual(talk(seat.entries), texts);
  });

  it("returns awkward text unchanged, from memory and from the database", async (t) => {
    const { server } = await shared.serve(t);
    const texts = [`'); DROP TABLE commits; --`, 'a "quoted" \\ {word},NULL', "Khartoum 🐪 الخرطوم", "<b>&amp;</b>"];
    const seat = await openSeat(server);
    for (const text of texts) await seat.play(say(text), `${text}\0`);
    const withNul = await seat.command(say("before\0after"));
    // The rules may refuse a control character, but the store must not stumble on one that they accept.
    if (withNul.type === "accepted") texts.push("before\0after");
    else assert.doesNotMatch(withNul.code, /internal_error|try_again/);
    assert.deepEqual(talk(seat.entries), texts);
    await server.restart();
    const again = await openSeat(server);
    await again.play(say("a repeat"), `${texts[0]}\0`);
    assert.deepEqual(talk(again.entries), texts);
  });
});
