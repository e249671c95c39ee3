import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { Clock, hours } from "../support/clock.mjs";
import { settings } from "../support/visitor.mjs";
import { signIn, smallClub } from "./people.mjs";
import { openDivision, openSeat, say, sharedPostgres, unlimited } from "./setup.mjs";

/** Sends commands until one is refused, and resolves to that refusal and how many came before it. */
async function untilRefused(seat, commandFor) {
  for (let accepted = 0; accepted < 100; accepted++) {
    const reply = await seat.command(commandFor(accepted));
    if (reply.type === "refused") return { accepted, ...reply };
  }
  assert.fail("Nothing was refused");
}

describe("quotas", () => {
  const shared = sharedPostgres();

  function clockFor(t) {
    const clock = new Clock();
    t.after(() => clock.remove());
    return clock;
  }

  it("refuse a seat's talk on every server, and leave its moves and others' talk alone", async (t) => {
    const args = [...unlimited, "--seat-quota-kb", "10"];
    const { server, databaseUrl } = await shared.serve(t, { args });
    const { seats, vote } = await openDivision(server);
    const other = (await shared.serve(t, { demo: 0, args, databaseUrl })).server;
    const elsewhere = await openSeat(other, "prime_minister", server.demos[0]);
    const speech = () => say("x".repeat(1000));
    await seats.prime_minister.play(speech(), "first");

    // Each counts a little under 1,300 bytes.
    const refusal = await untilRefused(seats.prime_minister, speech);
    assert.deepEqual([refusal.accepted, refusal.code], [7, "quota_exceeded"]);
    assert.match(refusal.message, /10 kB for talk.*still make every move/);
    assert.equal((await elsewhere.command(say("Hear, hear"))).code, "quota_exceeded");
    await seats.prime_minister.play(speech(), "first");
    for (const way of ["yea", "nay", "yea"]) await seats.prime_minister.play(vote(way));
    assert.equal((await untilRefused(seats.general_south_africa, speech)).accepted, 8);

    await server.restart();
    assert.equal((await (await openSeat(server)).command(say("Order!"))).code, "quota_exceeded");
  });

  it("only slow other commands, whether or not they change anything", async (t) => {
    const clock = clockFor(t);
    const { server } = await shared.serve(t, { args: [...unlimited, ...clock.options, "--seat-quota-kb", "2"] });
    const { seats, vote } = await openDivision(server);
    const premier = seats.prime_minister;
    const idle = { kind: "mark_read", channel: "house", through: 0 };
    const refusal = await untilRefused(premier, () => idle);
    assert.equal(refusal.code, "rate_limited");
    assert.match(refusal.message, /4 kB for commands.*every 5 seconds/);
    clock.advance(5);
    await premier.play(vote("yea"));
    await server.restart();
    const again = await openSeat(server);
    assert.equal((await again.command(vote("nay"))).code, "rate_limited");
    clock.advance(5);
    await again.play(vote("nay"));
    await again.play(say("Talk has its own quota"));
  });

  it("bound an account's campaigns, practices and sign-ins", async (t) => {
    const { server, sql, owner, alice, campaign, path, ids } = await smallClub(t, shared);
    const copies = (of, name, count, organiser) => `
      INSERT INTO campaigns (id, name, organiser, scenario, settings, seed)
      SELECT '${name}' || n, name, ${organiser}, '', settings, seed FROM campaigns, generate_series(1, ${count}) AS n
      WHERE id = '${of}'`;
    await sql(copies(campaign, "own", 198, "organiser"));
    const form = { name: "One more", settings, organiser_plays: true };
    await owner.ok("POST", "/api/campaigns", form);
    assert.equal(await owner.failure("POST", "/api/campaigns", form), "409 too_many");
    await sql(copies(campaign, "hers", 200, `'${alice.account.id}'`));
    assert.equal(await owner.failure("PUT", `${path}/organiser`, { seat: ids[1] }), "409 too_many");

    await sql(`${copies(campaign, "practice", 20, "NULL")};
               INSERT INTO seats (campaign, seat, account)
               SELECT id, 'own', '${alice.account.id}' FROM campaigns WHERE organiser IS NULL`);
    assert.match((await alice.send("POST", "/api/practice", {})).body.message, /You have 20 practice/);

    await sql(`INSERT INTO sessions (token_hash, account, expires_at, used_at)
               SELECT n, '${alice.account.id}', 'infinity', 'epoch' FROM generate_series(1, 99) AS n`);
    await signIn(server, "Alice");
    assert.equal((await alice.ok("GET", "/api/account/sign-ins")).sign_ins.length, 100);
  });

  it("bound an account's changes in a day, but not its play or its deletions", async (t) => {
    const clock = clockFor(t);
    const { owner, alice, campaign, path } = await smallClub(t, shared, { args: [...unlimited, ...clock.options] });
    const rename = (name) => ["PUT", `${path}/name`, { name }];
    // Founding the campaign was the first.
    const headers = { cookie: owner.cookie, "content-type": "application/json" };
    const request = { method: "PUT", headers, body: '{"name":"Three"}' };
    for (let count = 1; count < 1999; count++) await (await fetch(`${owner.server.url}${path}/name`, request)).text();
    await owner.ok(...rename("The last"));
    assert.equal(await owner.failure(...rename("One too many")), "429 quota_exceeded");
    const seat = await owner.sit(campaign);
    await seat.play(seat.awaited().suggestion);
    await owner.ok("DELETE", `${path}/spectators`);
    await alice.ok("POST", `${path}/token`);
    clock.advance(hours(24));
    await owner.ok(...rename("A new day"));
  });
});
