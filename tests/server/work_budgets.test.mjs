import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { Seat } from "../support/seat.mjs";
import { eventually } from "../support/signal.mjs";
import { Visitor } from "../support/visitor.mjs";
import { say, sharedPostgres } from "./setup.mjs";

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

  it("cover an account's requests too, and spare a visitor's", async (t) => {
    const { server } = await shared.serve(t, { args, demo: 0 });
    const owner = await Visitor.signUp(server, server.ownerToken, "Owner");
    await owner.found("Thursday night");
    const listings = () => Promise.all(Array.from({ length: 16 }, () => owner.send("GET", "/api/campaigns")));
    let refused;
    for (let round = 0; !refused && round < 2000; round++)
      refused = (await listings()).find(({ status }) => status !== 200);
    assert.deepEqual([refused?.status, refused?.body.code], [429, "rate_limited"]);
    await new Visitor(server).ok("GET", "/api/session");
  });
});
