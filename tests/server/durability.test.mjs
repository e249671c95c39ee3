import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { Relay } from "../support/relay.mjs";
import { openSeats, Seat, settle } from "../support/seat.mjs";
import { eventually } from "../support/signal.mjs";
import { Visitor } from "../support/visitor.mjs";
import { openDivision, openSeat, say, serverFor, sharedPostgres, talk, unlimited, viewsOf } from "./setup.mjs";

describe("what is acknowledged is stored once", () => {
  const shared = sharedPostgres();

  async function serveThroughRelay(t) {
    const relay = await Relay.start(shared.postgres);
    t.after(() => relay.dispose());
    const { server } = await shared.serve(t, { databaseUrl: relay.url(await shared.postgres.createDatabase()) });
    return { relay, server };
  }

  it("gives each seat the view it had before a SIGKILL in mid-division", async (t) => {
    const server = await serverFor(t, { demo: 1, args: unlimited });
    const { seats, vote } = await openDivision(server);
    await seats.general_egypt.play(vote("yea"));
    await seats.general_china.play(vote("nay"));
    await settle(seats);
    await server.restart("SIGKILL");
    const again = await openSeats(server);
    assert.deepEqual(viewsOf(again), viewsOf(seats));
    for (const id of Object.keys(seats)) assert.deepEqual(again[id].entries, seats[id].entries);
    await again.general_india.play(vote("yea"));
  });

  it("answers a repeat with `accepted` alone, before and after a restart", async (t) => {
    const { server } = await shared.serve(t);
    const { seats, vote } = await openDivision(server);
    const first = [say("Once"), vote("yea"), vote("yea"), vote("nay")];
    for (const [index, command] of first.entries()) await seats.general_china.play(command, `c${index}`);
    for (const restart of [false, true]) {
      if (restart) await server.restart("SIGKILL");
      const seat = await openSeat(server, "general_china");
      // The third changed nothing when it was new, but would change the vote now.
      for (const index of [0, 1, 2]) await seat.play(first[index], `c${index}`);
      await seat.play({ kind: "nonsense" }, "c0");
      assert.deepEqual(
        seat.frames.map(({ type }) => type),
        ["welcome", "accepted", "accepted", "accepted", "accepted"],
      );
    }
    const other = await openSeat(server, "general_india");
    await other.play(say("An id belongs to its seat"), "c0");
    assert.deepEqual(talk(other.entries), ["Once", "An id belongs to its seat"]);
  });

  it("shows and acknowledges nothing that PostgreSQL refuses to store", async (t) => {
    const { server, sql } = await shared.serve(t);
    const seat = await openSeat(server);
    await sql("ALTER TABLE entries ADD CONSTRAINT refuse CHECK (false) NOT VALID");
    assert.equal((await seat.command(say("Lost"), "c")).code, "internal_error");
    await sql("ALTER TABLE entries DROP CONSTRAINT refuse");
    await seat.play(say("Kept"), "c");
    assert.deepEqual(talk(seat.entries), ["Kept"]);
  });

  it("refuses a campaign whose events cannot be read, and serves the others", async (t) => {
    const { server, sql } = await shared.serve(t, { demo: 2 });
    const { campaign, seats } = server.demos[1];
    await sql(`UPDATE commits SET events = '{torn}' WHERE campaign = '${campaign}'`);
    const reply = await (await Seat.connect(server)).hello({ campaign, token: seats.prime_minister });
    assert.equal(reply.code, "internal_error");
    await (await openSeat(server)).play(say("Unharmed"));
  });

  it("says try_again while PostgreSQL is away, and resumes by itself", async (t) => {
    const { server } = await shared.serve(t);
    const seat = await openSeat(server);
    await seat.play(say("Before"));
    await shared.postgres.stop();
    try {
      assert.equal((await seat.command(say("During"), "c")).code, "try_again");
      assert.equal(await new Visitor(server).failure("GET", "/api/session"), "503 try_again");
      await assert.rejects(openSeat(server), /try_again/);
    } finally {
      await shared.postgres.start();
    }
    await seat.play(say("During"), "c");
    assert.deepEqual(talk(seat.entries), ["Before", "During"]);
  });

  for (const delivered of [true, false]) {
    it(`leaves a commit in doubt unanswered until it knows that it was ${delivered ? "stored" : "lost"}`, async (t) => {
      const { relay, server } = await serveThroughRelay(t);
      const [sender, witness] = [await openSeat(server), await openSeat(server, "general_china")];
      const broken = relay.breakAt("In doubt", { delivered });
      const reply = sender.command(say("In doubt"));
      await broken;
      assert.equal((await witness.command(say("Meanwhile"))).code, "try_again");
      await eventually(() => relay.refusals > 2);
      assert.equal(sender.frames.length, 1);
      relay.mend();
      assert.equal((await reply).type, "accepted");
      await witness.barrier();
      for (const seat of [sender, witness, await openSeat(server)]) assert.deepEqual(talk(seat.entries), ["In doubt"]);
    });
  }

  it("stops without answering a commit that is still in doubt", async (t) => {
    const { relay, server } = await serveThroughRelay(t);
    const seat = await openSeat(server);
    const broken = relay.breakAt("In doubt", { delivered: true });
    const reply = seat.command(say("In doubt"));
    await broken;
    const [status] = await Promise.all([server.stop(), assert.rejects(reply, /closed with 1001/)]);
    assert.equal(status, 0);
  });

  it("on SIGTERM stores exactly what it acknowledged, closes its sockets and exits 0", async (t) => {
    const { server } = await shared.serve(t);
    const seat = await openSeat(server);
    const replies = Array.from({ length: 80 }, (_, index) =>
      seat.command(say(`${index}`), `${index}`).catch(() => ({})),
    );
    await replies[0];
    assert.equal(await server.stop(), 0);
    assert.equal(await seat.closed, 1001);
    assert.doesNotMatch(server.run.stderr, /without waiting/);
    const accepted = (await Promise.all(replies)).filter(({ type }) => type === "accepted").map(({ id }) => id);
    await server.start();
    assert.deepEqual(talk((await openSeat(server)).entries), accepted);
  });
});
