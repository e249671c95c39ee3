import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { Seat, settle } from "../support/seat.mjs";
import { eventually } from "../support/signal.mjs";
import { tokenOf, Visitor } from "../support/visitor.mjs";
import { say, sharedPostgres } from "./setup.mjs";

const enter = (entry, more) => ({ kind: "enter_at_table", battle: 1, turn: 1, entry, ...more });
const muster = (party, people, figures) => enter({ kind: "muster", party, people, arm: "infantry", figures });
const redcoats = muster("imperial", "british", 20);
// 25 men are two figures, and a third on 1 to 5 of a d10, which an officer may roll again.
const volley = { kind: "lose", piece: 1, men: 25 };
const tableOf = ({ view }) => view.tables[0];
const casualties = (seat) => tableOf(seat).armies.find(({ party }) => party === "imperial").casualties;

describe("one-off battles", () => {
  const shared = sharedPostgres();

  async function club(t, name = "Abu Klea") {
    const { server, sql } = await shared.serve(t, { demo: 0 });
    const owner = await Visitor.signUp(server, server.ownerToken, "Owner");
    const { seats } = await owner.found("Thursday night");
    const member = await Visitor.signUp(server, tokenOf(seats[1].link), "Member");
    const links = await member.ok("POST", "/api/tables", { name });
    const open = (link) => Seat.open(server, { campaign: links.table, token: tokenOf(link) });
    return { server, sql, owner, member, links, open, path: `/api/tables/${links.table}` };
  }

  it("shows both sides each entry as it is made, and as it is taken back", async (t) => {
    const { server, links, open } = await club(t);
    assert.equal(links.native, `${server.url}/#table=${links.table}&token=${tokenOf(links.native)}`);
    const [imperial, native] = [await open(links.imperial), await open(links.native)];
    assert.deepEqual(Object.keys(native.view), ["me", "tables"]);
    assert.deepEqual([imperial.view.me, native.view.me], ["imperial", "native"]);
    const { battle, title, one_off, pieces } = tableOf(native);
    assert.deepEqual([battle, title, one_off, pieces], [1, "Abu Klea", true, []]);

    await imperial.play(redcoats);
    await native.play(enter(volley, { dice: [5, 5] }));
    await imperial.until((seat) => casualties(seat) === 3);
    assert.deepEqual(imperial.view.tables, native.view.tables);
    assert.equal((await imperial.command({ kind: "take_back", battle: 1, entry: 1 })).code, "stale_entry");
    await imperial.play({ kind: "take_back", battle: 1, entry: 2 });
    await native.until((seat) => casualties(seat) === 0);
    const { entries } = (await native.query({ kind: "log" })).result;
    assert.deepEqual(entries, imperial.entries);
    assert.deepEqual(
      entries.map(({ seat }) => seat),
      ["imperial", "native", "imperial"],
    );
    assert.equal(entries[2].text, `Taken back: ${entries[1].text}`);
  });

  it("answers the companion's queries, and refuses whatever needs a campaign", async (t) => {
    const { links, open } = await club(t);
    const seat = await open(links.native);
    await seat.play(redcoats);
    const ask = async (query) => (await seat.query(query)).result;
    assert.ok((await ask({ kind: "scenario" })).tactics);
    const { offers } = await ask({ kind: "table_offers", battle: 1 });
    assert.ok(offers.some(({ suggestion }) => suggestion.kind === "muster"));
    assert.equal((await ask({ kind: "table_preview", battle: 1, entry: volley })).wanted.sides, 10);

    const before = seat.view;
    for (const [code, command] of [
      ["bad_command", say("Hear, hear!")],
      ["bad_command", { kind: "open_table", battle: 1 }],
      ["bad_command", { kind: "surrender" }],
      ["unknown_id", enter(volley, { battle: 2 })],
      ["unknown_id", { kind: "take_back", battle: 2, entry: 1 }],
      ["stale_entry", enter(volley, { turn: 2 })],
      ["bad_dice", enter(volley, { dice: [11] })],
      ["bad_entry", enter({ ...volley, men: 1000 })],
    ]) {
      assert.equal((await seat.command(command)).code, code, JSON.stringify(command));
    }
    assert.equal((await seat.query({ kind: "briefing", battle: 1, party: "native" })).code, "bad_query");
    assert.equal((await seat.query({ kind: "table_offers", battle: 2 })).code, "unknown_id");
    assert.equal((await seat.query({ kind: "table_preview", battle: 2, entry: volley })).code, "unknown_id");
    assert.equal(seat.view, before);
  });

  it("survives a crash, by its events or by its snapshot, and neither repeats a command nor rolls again", async (t) => {
    const { server, sql, links, open } = await club(t);
    const seat = await open(links.imperial);
    await seat.play(redcoats);
    const workings = new Set();
    // Each round stores a roll, an entry and its taking back: more events in all than the 200 between snapshots.
    for (let round = 0; round < 70; round++) {
      await seat.play(enter(volley));
      const [{ number, working }] = tableOf(seat).journal;
      workings.add(working.join());
      await seat.play({ kind: "take_back", battle: 1, entry: number });
    }
    assert.equal(workings.size, 1);
    await seat.play(enter(volley), "once");

    const spoilSnapshot = "UPDATE snapshots SET body = '{}'";
    const leaveOnlySnapshot = `UPDATE commits SET events = '{}' WHERE campaign = '${links.table}'`;
    for (const statement of [spoilSnapshot, leaveOnlySnapshot]) {
      await eventually(() => sql("SELECT 1 FROM snapshots WHERE body <> '{}'"));
      await server.kill();
      await sql(statement);
      await server.start();
      const again = await open(links.imperial);
      await again.play(enter(volley), "once");
      assert.deepEqual(again.view, seat.view);
      assert.deepEqual(again.entries, seat.entries.slice(-100));
    }
  });

  it("opens to its maker and its links, and to nobody else", async (t) => {
    const { server, owner, member, links, open, path } = await club(t);
    assert.equal((await member.sit(links.table)).view.me, "imperial");
    await assert.rejects(owner.sit(links.table), /bad_token/);
    await assert.rejects(open((await member.ok("POST", "/api/tables", { name: "Tamai" })).native), /bad_token/);
    assert.deepEqual(
      (await member.ok("GET", "/api/tables")).tables.map(({ name }) => name),
      ["Tamai", "Abu Klea"],
    );
    assert.deepEqual(await owner.ok("GET", "/api/tables"), { tables: [] });
    const changes = [
      ["POST", `${path}/links`],
      ["DELETE", path],
    ];
    for (const call of changes) assert.equal(await owner.failure(...call), "404 not_found");
    for (const call of [...changes, ["GET", "/api/tables"], ["POST", "/api/tables", { name: "Mine" }]])
      assert.equal(await new Visitor(server).failure(...call), "401 signed_out");
    await open(links.native);
  });

  it("shuts out the holders of old links when it makes new ones", async (t) => {
    const { member, links, open, path } = await club(t);
    const holders = [await open(links.imperial), await open(links.native)];
    const maker = await member.sit(links.table);
    const fresh = await member.ok("POST", `${path}/links`);
    for (const holder of holders) assert.equal(await holder.closed, 1008);
    for (const side of ["imperial", "native"]) {
      await assert.rejects(open(links[side]), /bad_token/);
      assert.equal((await open(fresh[side])).view.me, side);
    }
    await maker.play(redcoats);
  });

  it("deletes a battle whole, closes its sockets and leaves the others alone", async (t) => {
    const { sql, member, links, open, path } = await club(t);
    const kept = await member.ok("POST", "/api/tables", { name: "Tamai" });
    const seats = [await open(links.native), await member.sit(links.table), await member.sit(kept.table)];
    await seats[0].play(redcoats);
    await settle(seats);
    await member.ok("DELETE", path);
    for (const seat of seats.slice(0, 2)) {
      assert.equal(await seat.closed, 1008);
      assert.equal(seat.frames.at(-1).message, "This battle has been deleted.");
    }
    await seats[2].play(redcoats);
    await assert.rejects(open(links.native), /bad_token/);
    await assert.rejects(member.sit(links.table), /bad_token/);
    assert.equal(await member.failure("DELETE", path), "404 not_found");
    assert.deepEqual((await member.ok("GET", "/api/tables")).tables, [{ table: kept.table, name: "Tamai" }]);
    for (const rows of ["commits", "entries", "seats"])
      assert.equal(await sql(`SELECT count(*) FROM ${rows} WHERE campaign = '${links.table}'`), "0");
  });

  it("is no campaign to the campaigns' routes, nor a campaign a battle to its own", async (t) => {
    const { server, owner, member, links } = await club(t);
    const path = `/api/campaigns/${links.table}`;
    const { campaigns } = await member.ok("GET", "/api/campaigns");
    assert.deepEqual(
      campaigns.map(({ name }) => name),
      ["Thursday night"],
    );
    assert.equal(await member.failure("GET", `${path}/seats`), "404 not_found");
    assert.equal(await member.failure("POST", `${path}/seats/native/bot`), "404 not_found");
    assert.equal(await member.failure("POST", `${path}/seats/native/invitation`), "404 not_found");
    assert.equal(await member.failure("POST", `${path}/token`), "403 forbidden");
    assert.equal(await member.failure("GET", `${path}/record`), "403 forbidden");
    const bearer = { authorization: `Bearer ${tokenOf(links.native)}` };
    assert.equal(await new Visitor(server).failure("GET", `${path}/record`, undefined, bearer), "403 forbidden");
    for (let practice = 0; practice < 3; practice++) await member.ok("POST", "/api/practice", {});
    assert.equal(await owner.failure("DELETE", `/api/tables/${campaigns[0].campaign}`), "404 not_found");
    assert.equal(await owner.failure("POST", `/api/tables/${campaigns[0].campaign}/links`), "404 not_found");
  });

  it("gives an account twenty at most, however fast he asks", async (t) => {
    const { owner, member, path } = await club(t);
    const create = (visitor) => visitor.send("POST", "/api/tables", { name: "Another" });
    const replies = await Promise.all(Array.from({ length: 24 }, () => create(member)));
    assert.deepEqual(
      replies.filter(({ status }) => status !== 200).map(({ body }) => body.code),
      Array(5).fill("too_many"),
    );
    assert.equal((await create(owner)).status, 200);
    await member.ok("DELETE", path);
    assert.equal((await create(member)).status, 200);
  });

  it("keeps a name as it was typed, and refuses an empty or overlong one", async (t) => {
    const name = `<img src=x onerror="alert(1)"> O'Brien's \\ {} %s é`;
    const { member, links, open } = await club(t, name);
    assert.equal(tableOf(await open(links.native)).title, name);
    assert.equal((await member.ok("GET", "/api/tables")).tables[0].name, name);
    for (const bad of [" ", "x".repeat(81), "a\u0000b"])
      assert.equal(await member.failure("POST", "/api/tables", { name: bad }), "400 bad_name");
    assert.equal(await member.failure("POST", "/api/tables", {}), "400 bad_request");
  });
});
