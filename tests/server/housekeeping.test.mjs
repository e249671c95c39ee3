import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { HookServer } from "../support/hooks.mjs";
import { Seat } from "../support/seat.mjs";
import { eventually } from "../support/signal.mjs";
import { password, tokenOf, Visitor } from "../support/visitor.mjs";
import { assertShutOut, hears, listingsOf, smallClub } from "./people.mjs";
import { say, sharedPostgres, unlimited } from "./setup.mjs";

describe("renaming, hiding and deleting", () => {
  const shared = sharedPostgres();

  /** The tables that have a row which mentions the id. */
  async function tablesWith({ sql }, id) {
    const tables = (await sql("SELECT tablename FROM pg_tables WHERE schemaname = 'public' ORDER BY 1")).split("\n");
    const scans = tables.map((name) => `SELECT '${name}' FROM ${name} AS whole WHERE whole::text LIKE '%${id}%'`);
    return (await sql(`${scans.join(" UNION ")} ORDER BY 1`)).split("\n").filter(Boolean);
  }

  it("the organiser renames a campaign, and the club is told once", async (t) => {
    const { owner, alice, campaign, path } = await smallClub(t, shared);
    const seat = await alice.sit(campaign);
    assert.equal(await owner.failure("PUT", `${path}/name`, { name: " " }), "400 bad_name");
    for (const name of [" <b>Four</b> ", "<b>Four</b>"])
      assert.deepEqual(await owner.ok("PUT", `${path}/name`, { name }), { name: "<b>Four</b>" });
    assert.equal((await listingsOf(alice))[0].name, "<b>Four</b>");
    await hears(seat, /Owner has renamed the campaign from “Three” to “<b>Four<\/b>”/);
    assert.equal((await alice.sit(campaign)).entries.filter(({ text }) => /renamed/.test(text)).length, 1);
  });

  it("a member hides a campaign from himself alone, until he shows it or joins it again", async (t) => {
    const { alice, bob, path, ids, invite } = await smallClub(t, shared);
    const hidden = async (visitor) => (await listingsOf(visitor))[0].hidden;
    for (const [method, expected] of [
      ["PUT", true],
      ["PUT", true],
      ["DELETE", undefined],
      ["PUT", true],
    ]) {
      await alice.ok(method, `${path}/hidden`);
      assert.deepEqual([await hidden(alice), await hidden(bob)], [expected, undefined]);
    }
    await alice.ok("DELETE", `${path}/seat`);
    await alice.ok("POST", "/api/invitations/accept", { token: await invite(ids[1]) });
    assert.equal(await hidden(alice), undefined);
  });

  it("a campaign in which nobody else has sat goes at once, with its rows, links and sockets", async (t) => {
    const hooks = await HookServer.start();
    t.after(() => hooks.stop());
    const club = await smallClub(t, shared, { args: hooks.options });
    const { server, owner, alice, databaseUrl } = club;
    const { server: second } = await shared.serve(t, { demo: 0, databaseUrl });
    const { campaign, seats } = await owner.found("A mistake");
    const path = `/api/campaigns/${campaign}`;
    await owner.ok("POST", `${path}/seats/${seats[1].seat}/bot`);
    await owner.ok("PUT", `${path}/hidden`);
    await owner.ok("PUT", `${path}/looked`, { through: 1 });
    await owner.ok("PUT", `${path}/notebook`, { text: "Oops", replaces: 0 });
    await owner.ok("POST", `${path}/channels`, { service: "ntfy", address: `${hooks.url}/club`, occasions: [] });
    const token = tokenOf((await owner.ok("POST", `${path}/spectators`)).link);
    const sockets = [await owner.sit(campaign), await Seat.open(second, { campaign, token })];
    assert.deepEqual(await tablesWith(club, campaign), [
      "alarms",
      "campaigns",
      "channels",
      "commits",
      "entries",
      "hidden_campaigns",
      "last_looks",
      "notebooks",
      "outbox",
      "seats",
    ]);

    await owner.ok("DELETE", path);
    await assertShutOut(...sockets);
    assert.equal(sockets[0].frames.at(-1).message, "This campaign has been deleted.");
    assert.deepEqual(await tablesWith(club, campaign), []);
    const invitation = { token: tokenOf(seats[2].link) };
    assert.equal(await new Visitor(server).failure("POST", "/api/invitations/preview", invitation), "404 bad_token");
    assert.equal(await owner.failure("DELETE", path), "404 not_found");
    assert.deepEqual(
      (await listingsOf(owner)).map(({ name }) => name),
      ["Three"],
    );

    const practice = await alice.ok("POST", "/api/practice", {});
    assert.equal(await owner.failure("DELETE", `/api/campaigns/${practice.campaign}`), "403 forbidden");
    await alice.ok("DELETE", `/api/campaigns/${practice.campaign}`);
    assert.deepEqual(await tablesWith(club, practice.campaign), []);
  });

  it("one that others have played needs a vote, even when they and their accounts have gone", async (t) => {
    const { owner, alice, bob, path, ids, invite } = await smallClub(t, shared, { organiserPlays: false });
    for (const member of [alice, bob]) await member.ok("POST", "/api/account/deletion", { password });
    for (const seat of ids.slice(1)) {
      await owner.ok("POST", "/api/invitations/accept", { token: await invite(seat) });
      await owner.ok("DELETE", `${path}/seat`);
    }
    assert.equal(await owner.failure("DELETE", path), "409 needs_vote");
  });

  const askToDelete = async (seat) => {
    await seat.play({ kind: "open_petition", request: { kind: "delete_campaign" }, reason: "It has run its course" });
    const yea = { kind: "answer_petition", petition: seat.view.affairs.petition.id, vote: "yea" };
    await seat.play(yea);
    return yea;
  };

  it("the club's vote deletes it, even if the server dies as the vote is stored", async (t) => {
    const club = await smallClub(t, shared);
    const { server, owner, alice, campaign, path, databaseUrl } = club;
    const token = tokenOf((await owner.ok("POST", `${path}/seats`)).link);
    const [organiser, member] = [await owner.sit(campaign), await alice.sit(campaign)];
    const yea = await askToDelete(organiser);
    const release = await shared.postgres.stall(databaseUrl, "AFTER DELETE ON campaigns");
    await member.play(yea);
    await shared.postgres.untilBlocked(databaseUrl, 1);
    await server.kill();
    await release();
    assert.ok((await tablesWith(club, campaign)).includes("commits"));
    await server.start();
    await eventually(async () => (await tablesWith(club, campaign)).length === 0);
    assert.deepEqual(await listingsOf(alice), []);
    assert.equal(await alice.failure("POST", "/api/invitations/preview", { token }), "404 bad_token");
  });

  it("an organiser cannot make his own majority by removing the others, but they can by leaving", async (t) => {
    const club = await smallClub(t, shared);
    const { owner, bob, campaign, path, ids } = club;
    const organiser = await owner.sit(campaign);
    await askToDelete(organiser);
    await owner.ok("DELETE", `${path}/seats/${ids[1]}/member`);
    await bob.ok("DELETE", `${path}/seat`);
    await organiser.barrier();
    assert.ok(organiser.view.affairs.petition);

    const other = await smallClub(t, shared);
    const seat = await other.owner.sit(other.campaign);
    await askToDelete(seat);
    for (const member of [other.alice, other.bob]) await member.ok("DELETE", `${other.path}/seat`);
    await assertShutOut(seat);
    assert.deepEqual(await tablesWith(other, other.campaign), []);
  });

  for (const first of ["command", "deletion"]) {
    it(`a command in flight leaves nothing behind when the ${first} reaches the database first`, async (t) => {
      const club = await smallClub(t, shared, { args: unlimited });
      const { owner, server, databaseUrl } = club;
      const { campaign } = await owner.found("Doomed");
      const { table } = await owner.ok("POST", "/api/tables", { name: "Doomed" });
      const muster = { kind: "muster", party: "imperial", people: "british", arm: "infantry", figures: 20 };
      for (const [id, path, command] of [
        [campaign, "campaigns", say("Last words")],
        [table, "tables", { kind: "enter_at_table", battle: 1, turn: 1, entry: muster }],
      ]) {
        const seat = await owner.sit(id);
        const release = await shared.postgres.stall(
          databaseUrl,
          `AFTER ${first === "command" ? "INSERT" : "DELETE"} ON commits`,
        );
        const racers = [
          () => seat.socket.send(JSON.stringify({ type: "command", id: "last", command })),
          () => owner.ok("DELETE", `/api/${path}/${id}`),
        ];
        const started = [];
        for (const racer of first === "command" ? racers : racers.reverse()) {
          started.push(racer());
          await shared.postgres.untilBlocked(databaseUrl, started.length);
        }
        await release();
        await Promise.all(started);
        await assertShutOut(seat);
        // Stopping waits for the commits in flight.
        await server.restart();
        assert.deepEqual(await tablesWith(club, id), []);
        assert.ok(!seat.frames.some(({ code }) => code === "internal_error"));
      }
    });
  }
});
