import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { playUntil, Seat, settle } from "../support/seat.mjs";
import { eventually } from "../support/signal.mjs";
import { Visitor } from "../support/visitor.mjs";
import { openDivision, openSeat, say, sharedPostgres, talk, unlimited } from "./setup.mjs";

function assertRefused(reply, id, code, what) {
  assert.deepEqual({ type: reply.type, id: reply.id }, { type: "refused", id }, what);
  assert.match(reply.code, code, what);
  assert.match(reply.message, /\w+ \w+/, what);
}

const ownCode = /^(?!internal_error|try_again)[a-z_]+$/;

describe("refusals", () => {
  const shared = sharedPostgres();

  it("meet every bad frame and command, change nothing and leave the socket usable", async (t) => {
    const { server, sql } = await shared.serve(t);
    const { seats, vote } = await openDivision(server);
    const seat = seats.general_china;
    const stored = await sql("SELECT count(*) FROM commits");
    const heard = seats.prime_minister.frames.length;

    const command = say("Hear, hear");
    const frames = [
      ["{not json", null],
      ["", null],
      ["[]", null],
      ['{"type":"command","id":"x","id":"y"}', null],
      [`${"[".repeat(20_000)}${"]".repeat(20_000)}`, null],
      [Buffer.from([0xff, 0xfe]), null],
      [{ type: "command", id: "x", command: say("long ".repeat(20_000)) }, null],
      [{ type: "shout" }, null],
      [{ type: "command", command }, null],
      [{ type: "command", id: 7, command }, null],
      [{ type: "command", id: "é".repeat(65), command }, null],
      [{ type: "hello", protocol: 1, campaign: server.demos[0].campaign }, null],
      [{ type: "command", id: "x" }, "x"],
      [{ type: "command", id: "x", command, seat: "prime_minister" }, "x"],
      [{ type: "query", id: "x", query: { kind: "log", before: "soon" } }, "x"],
    ];
    for (const [index, [frame, id]] of frames.entries()) {
      assertRefused(await seat.exchange(frame), id, /^bad_frame$/, `frame ${index}`);
    }
    const commands = [
      null,
      { kind: "dissolve_parliament" },
      { ...vote("yea"), seat: "prime_minister" },
      { ...vote("yea"), motion: "three" },
      { ...vote("yea"), motion: 2 ** 40 },
      { ...vote("yea"), motion: 999 },
      vote("perhaps"),
      seats.prime_minister.action("table_motion").suggestion,
    ];
    for (const bad of commands) assertRefused(await seat.command(bad, "c"), "c", ownCode, JSON.stringify(bad));
    assertRefused(await seat.query({ kind: "the_future" }, "q"), "q", ownCode);

    await settle(seats);
    assert.equal(seats.prime_minister.frames.length, heard);
    assert.equal(await sql("SELECT count(*) FROM commits"), stored);
    await seat.play(command, "c");
    await seat.play(command, "é".repeat(64));
    assert.deepEqual(talk(seat.entries), [command.text, command.text]);
  });

  it("meet a vote on a closed motion", async (t) => {
    const { server } = await shared.serve(t);
    const { seats, motion, vote } = await openDivision(server);
    await playUntil(seats, (view) => view.motions.find(({ id }) => id === motion)?.status !== "open");
    assertRefused(await seats.general_china.command(vote("nay"), "late"), "late", /^motion_closed$/);
  });

  it("meet a bad hello, after which a good one still works", async (t) => {
    const { server } = await shared.serve(t, { demo: 2 });
    const [{ campaign, seats }, other] = server.demos;
    const token = seats.prime_minister;
    const seat = await Seat.connect(server);
    assertRefused(await seat.command(say("Too soon"), "c"), "c", /^bad_frame$/);
    assertRefused(await seat.hello({ campaign, token, protocol: 2 }), null, /^bad_protocol$/);
    assertRefused(await seat.hello({ campaign, token, seat: "general_china" }), null, /^bad_frame$/);
    for (const hello of [
      { campaign },
      { campaign, token: "" },
      { campaign, token: server.ownerToken },
      { campaign: other.campaign, token },
      { campaign: `${campaign}\0`, token },
    ]) {
      assertRefused(await seat.hello(hello), null, /^bad_token$/, JSON.stringify(hello));
    }
    const [welcome] = await Promise.all([seat.hello({ campaign, token }), seat.play(say("Sent behind the hello"))]);
    assert.equal(welcome.type, "welcome");
  });

  it("meet commands beyond the rate limit, by id, and only on that connection", async (t) => {
    const { server } = await shared.serve(t, { args: ["--commands-per-second", "2"] });
    const [hasty, calm] = [await openSeat(server), await openSeat(server)];
    const ids = Array.from({ length: 40 }, (_, index) => `c${index}`);
    const replies = await Promise.all(ids.map((id) => hasty.command(say(id), id)));
    const accepted = replies.filter(({ type }) => type === "accepted").map(({ id }) => id);
    assert.deepEqual(accepted.slice(0, 2), ["c0", "c1"]);
    assert.deepEqual([...new Set(replies.flatMap(({ code }) => code ?? []))], ["rate_limited"]);
    await calm.play(say("calm"));
    assert.deepEqual(talk(calm.entries), [...accepted, "calm"]);
  });

  it("close a socket that sends megabytes or never says hello, and no other", async (t) => {
    const { server } = await shared.serve(t);
    const [greedy, polite] = [await openSeat(server), await openSeat(server)];
    const mute = await Seat.connect(server);
    greedy.socket.send("x".repeat(2 * 1024 * 1024));
    assert.equal(await greedy.closed, 1009);
    assert.equal(await mute.closed, 1008);
    await polite.play(say("Still here"));
  });

  it("drop a reader that falls far behind, and delay nobody", async (t) => {
    const { server } = await shared.serve(t);
    const [stalled, speaker] = [await openSeat(server), await openSeat(server, "general_china")];
    for (let count = 0; count < 100; count++) await speaker.play(say("word ".repeat(90).trim()));
    await stalled.barrier();
    stalled.socket.pause();
    for (let count = 0; count < 600; count++) {
      stalled.socket.send(JSON.stringify({ type: "query", id: `q${count}`, query: { kind: "log" } }));
    }
    // Each of these waits in the queue behind at least one of the queries that are left.
    for (let count = 0; count < 600; count++) await speaker.barrier();
    stalled.socket.resume();
    assert.equal(await stalled.closed, 1006);
  });

  it("drop slow readers sooner when they are many, so that together they cannot fill the memory", async (t) => {
    const { server } = await shared.serve(t, { args: [...unlimited, "--metrics"] });
    const { seats, vote } = await openDivision(server);
    const voter = seats.general_china;
    const measures = Array.from({ length: 20 }, (_, line) => ({
      kind: "resolution",
      text: `${line} `.padEnd(500, "x"),
    }));
    for (let count = 0; count < 3; count++)
      await voter.play({ ...voter.action("propose_motion").suggestion, measures });
    await Promise.all(Object.values(seats).map((seat) => seat !== voter && seat.close()));
    const sockets = async () =>
      Number((await new Visitor(server).send("GET", "/metrics")).text.match(/^despatchbox_sockets (\d+)/m)[1]);
    let votes = 0;
    // Each changed vote sends every socket the whole order paper.
    async function votesUntilOneIsDropped(readers) {
      await eventually(async () => (await sockets()) === 1);
      const stalled = await Promise.all(Array.from({ length: readers }, () => openSeat(server)));
      for (const { socket } of stalled) socket.pause();
      const began = votes;
      while ((await sockets()) > readers) await voter.play(vote(++votes % 2 ? "yea" : "nay"));
      for (const { socket } of stalled) socket.terminate();
      return votes - began;
    }
    const [alone, inACrowd] = [await votesUntilOneIsDropped(1), await votesUntilOneIsDropped(40)];
    // 64 MiB among forty is 2.4 MiB less each than one may hold alone, which is over thirty frames.
    assert.ok(inACrowd < alone - 20, `${inACrowd} votes against ${alone}`);
  });

  it("stop a member from swelling the order paper until no seat can load it", async (t) => {
    const { server } = await shared.serve(t);
    const { seats } = await openDivision(server);
    const member = seats.general_china;
    const measures = Array.from({ length: 20 }, (_, line) => ({
      kind: "resolution",
      text: `${line} `.padEnd(500, "x"),
    }));
    const proposal = { ...member.action("propose_motion").suggestion, measures };

    // 10 kB each, against a share of 32 kB.
    for (let count = 0; count < 4; count++) await member.play(proposal);
    const reply = await member.command(proposal);
    assert.deepEqual([reply.type, reply.code], ["refused", "too_many"]);
    assert.equal((await openSeat(server)).view.motions.length, 5);
  });
});
