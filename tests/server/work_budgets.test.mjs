import assert from "node:assert/strict";
import { randomUUID } from "node:crypto";
import { describe, it } from "node:test";
import { Seat } from "../support/seat.mjs";
import { eventually } from "../support/signal.mjs";
import { tokenOf, Visitor } from "../support/visitor.mjs";
import { signIn } from "./people.mjs";
import { openSeat, say, sharedPostgres } from "./setup.mjs";

// So many frames a second that only the work counts.
const args = ["--commands-per-second", "1000000"];
const isLimited = ({ code }) => code === "rate_limited";

/** Asks on all the sockets at once until one is refused. Each query costs at least half a millisecond. */
async function exhaust(sockets) {
  for (let round = 0; round < 20_000; round++) {
    const replies = await Promise.all(sockets.map((socket) => socket.query({ kind: "scenario" })));
    if (replies.some(isLimited)) return;
  }
  assert.fail("The budget never ran out.");
}

/** Makes the request, sixteen at a time, until one is refused for its budget. */
async function exhaustBy(request) {
  for (let round = 0; round < 1000; round++) {
    const replies = await Promise.all(Array.from({ length: 16 }, request));
    if (replies.some(({ status, body }) => status === 429 && isLimited(body))) return;
  }
  assert.fail("The budget never ran out.");
}

describe("budgets of processor time", () => {
  const shared = sharedPostgres();

  it("are shared by a seat's sockets, spare every other seat, and come back", async (t) => {
    const { server } = await shared.serve(t, { args });
    const { campaign, seats } = server.demos[0];
    const open = (seat) => Seat.open(server, { campaign, token: seats[seat] });
    const greedy = await Promise.all(Array.from({ length: 8 }, () => open("general_china")));
    const [fresh, other] = [await open("general_china"), await open("prime_minister")];
    await exhaust(greedy);
    await eventually(async () => {
      const [, reply] = await Promise.all([exhaust(greedy), fresh.query({ kind: "outlook" })]);
      return isLimited(reply);
    });
    await other.play(say("I have the floor"));
    await eventually(async () => (await fresh.command(say("At last"))).type === "accepted");
  });

  it("cover all an account's sign-ins, even for requests that fail, and spare a visitor's", async (t) => {
    const { server } = await shared.serve(t, { args, demo: 0 });
    const owner = await Visitor.signUp(server, server.ownerToken, "Owner");
    const elsewhere = await signIn(server, "Owner");
    await eventually(async () => {
      await exhaustBy(() => owner.send("GET", "/api/campaigns/unknown/record"));
      return (await elsewhere.send("GET", "/api/session")).status === 429;
    });
    await new Visitor(server).ok("GET", "/api/session");
  });

  it("are not renewed by making up a cookie, and an address's spares a member who is there", async (t) => {
    const { server } = await shared.serve(t, { args, demo: 0 });
    const owner = await Visitor.signUp(server, server.ownerToken, "Owner");
    const stranger = new Visitor(server);
    await exhaustBy(() =>
      stranger.send("GET", "/api/session", undefined, { cookie: `despatchbox_session=${randomUUID()}` }),
    );
    await Promise.all(Array.from({ length: 16 }, () => owner.ok("GET", "/api/session")));
  });

  it("are shared by the spectators of an organiser's campaigns, who cannot spend his own", async (t) => {
    const { server } = await shared.serve(t, { args, demo: 0 });
    const owner = await Visitor.signUp(server, server.ownerToken, "Owner");
    const watch = async (name) => {
      const { campaign } = await owner.found(name);
      const { link } = await owner.ok("POST", `/api/campaigns/${campaign}/spectators`);
      return Seat.open(server, { campaign, token: tokenOf(link) });
    };
    const [greedy, other] = [await watch("Monday"), await watch("Friday")];
    await eventually(async () => {
      for (let count = 0; count < 8; count++) await greedy.exchange("x".repeat(1_000_000));
      return isLimited(await other.query({ kind: "log" }));
    });
    await owner.ok("GET", "/api/campaigns");
  });

  it("charge for an old page of the log by the entries that lie after it", async (t) => {
    const { server, sql } = await shared.serve(t, { args });
    await sql(`INSERT INTO entries (campaign, sequence, position, at, body)
      SELECT campaign, 1, number, at, '{"text":"Hear!"}' FROM commits, generate_series(10000, 60000) AS number WHERE sequence = 1`);
    const reader = await openSeat(server);
    const replies = await Promise.all(Array.from({ length: 60 }, () => reader.query({ kind: "log", before: 2 })));
    assert.deepEqual([replies[0].type, replies.some(isLimited)], ["answer", true]);
  });
});
