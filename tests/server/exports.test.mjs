import assert from "node:assert/strict";
import { readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { describe, it } from "node:test";
import { hours } from "../support/clock.mjs";
import { openSeats, playUntil, settle } from "../support/seat.mjs";
import { settings, Visitor } from "../support/visitor.mjs";
import { PacedClub } from "./paced_club.mjs";
import { hears, listingsOf, programOf, smallClub } from "./people.mjs";
import { dervishes, say, sharedPostgres, talk, unlimited, viewsOf } from "./setup.mjs";
import { assertFails, invited, resealed, scratch, succeed } from "./subcommands.mjs";

describe("export and import", () => {
  const shared = sharedPostgres();

  async function exported(t, campaign, databaseUrl, ...args) {
    const file = join(scratch(t), "campaign.json");
    const printed = await succeed("export", campaign, file, "--database-url", databaseUrl, ...args);
    return { file, printed, text: readFileSync(file, "utf8") };
  }

  const imported = async (file, databaseUrl, ...args) =>
    JSON.parse(await succeed("import", file, "--database-url", databaseUrl, ...args));

  async function secondServer(t, args = unlimited) {
    const served = await shared.serve(t, { demo: 0, args });
    return { ...served, host: await Visitor.signUp(served.server, served.server.ownerToken, "Host") };
  }

  it("moves a practice campaign with each seat's secrets, and the dice fall as they would have", async (t) => {
    const { server, databaseUrl } = await shared.serve(t);
    const here = await openSeats(server);
    await here[dervishes[0]].play(here[dervishes[0]].action("native_orders").suggestion);
    const { file } = await exported(t, server.demos[0].campaign, databaseUrl);
    const second = await shared.serve(t, { demo: 0 });
    const arrived = await imported(file, second.databaseUrl);
    assert.equal(arrived.campaign, server.demos[0].campaign);
    const there = await openSeats(second.server, arrived);
    for (const [id, seat] of Object.entries(here)) {
      await hears(seat, /exported this campaign/);
      assert.deepEqual(there[id].entries.slice(0, -1), seat.entries);
      assert.match(there[id].entries.at(-1).text, /imported this campaign/);
    }
    assert.deepEqual(viewsOf(there), viewsOf(here));
    const later = ({ calendar }) => calendar.month === "1875-04" || calendar.window === "ended";
    for (const seats of [here, there]) await playUntil(seats, later);
    assert.deepEqual(viewsOf(there), viewsOf(here));
  });

  it("moves a campaign in its set-up, and again once it has opened at war", async (t) => {
    const { server, databaseUrl } = await shared.serve(t, { demo: 0 });
    const owner = await Visitor.signUp(server, server.ownerToken, "Owner");
    const form = { name: "From paper", settings: { ...settings, members: 2 }, organiser_plays: true, set_up: true };
    const { campaign } = await owner.ok("POST", "/api/campaigns", form);
    const seat = await owner.sit(campaign);
    const assertMoves = async () => {
      const { file } = await exported(t, campaign, databaseUrl);
      const copy = await imported(file, databaseUrl, "--organiser", "Owner");
      const { view } = await owner.sit(copy.campaign);
      for (const section of ["set_up", "politics", "empire", "accounts"])
        assert.deepEqual(view[section], seat.view[section], section);
      return copy.campaign;
    };
    const opening = {
      month: "1875-06",
      treasury: 300_000,
      areas: { sudan: { level: 4, began: "1875-02", independence: 9 } },
      members: [{ post: "general_south_africa" }, { post: "prime_minister" }],
    };
    await seat.play({ ...seat.action("save_set_up").suggestion, opening });
    await assertMoves();
    await seat.play(seat.action("announce_position").suggestion);
    const forces = [{ box: "sudan_7", strength: { infantry: 77 } }];
    await seat.play({ ...seat.action("enter_forces").suggestion, forces });
    const copy = await assertMoves();
    const { view } = await (await invited(owner, copy, "seat_1", "Mahdi")).sit(copy);
    assert.deepEqual([view.calendar.first_month, view.sides[0].army.forces[0].strength], ["1875-06", { infantry: 77 }]);
  });

  it("moves any text that a player can store", async (t) => {
    const { server, databaseUrl } = await shared.serve(t);
    const seat = (await openSeats(server)).prime_minister;
    const texts = [
      "Pasted\uFEFF from my notes",
      "\uFEFFfirst and last\uFEFF",
      "line\u2028paragraph\u2029next\u0085",
      "🐘 𝔊ordon 👩‍👧 \u{10FFFF}\uFFFF\uFFFD",
      "one\r\ntwo\rthree\tfour\u0000\u001A\u007F",
      'e\u0301 \u202Eé\u00A0“{NULL}” "a\\u0041" // /*',
    ];
    for (const text of texts) await seat.play(say(text));
    const { file } = await exported(t, server.demos[0].campaign, databaseUrl);
    const copy = (await openSeats(server, await imported(file, databaseUrl))).prime_minister;
    assert.deepEqual(talk(copy.entries), texts);
  });

  it("tells the club nothing of an export that fails, and leaves no file", async (t) => {
    const { databaseUrl, sql, campaign } = await smallClub(t, shared);
    await sql(`UPDATE entries SET body = '{"kind":"No word"}' WHERE sequence = 1`);
    const folder = scratch(t);
    await assertFails(["export", campaign, join(folder, "out.json"), "--database-url", databaseUrl], /No word/);
    assert.equal(await sql("SELECT count(*) FROM commits WHERE events::text LIKE '%exported%'"), "0");
    assert.deepEqual(readdirSync(folder), []);
  });

  it("holds no password, token or address, and is for its owner's eyes only", async (t) => {
    const { databaseUrl, sql, alice, campaign, path, owner } = await smallClub(t, shared);
    const { token } = await programOf(alice, campaign);
    await owner.ok("POST", `${path}/spectators`);
    await sql(`INSERT INTO channels (id, campaign, kind, address, occasions, state, unsubscribe_token)
               VALUES ('c', '${campaign}', 'email', 'club@example.org', '{}', 'stopped', 'no-more-mail')`);
    const { file, text } = await exported(t, "Three", databaseUrl);
    const stored =
      await sql(`SELECT unnest(ARRAY[id, password_hash]) FROM accounts UNION SELECT token_hash FROM sessions
      UNION SELECT unnest(ARRAY[token_hash, invitation_hash]) FROM seats
      UNION SELECT unnest(ARRAY[address, unsubscribe_token]) FROM channels`);
    const secrets = [token, ...stored.split("\n").filter(Boolean)];
    assert.ok(secrets.length >= 14);
    for (const secret of secrets) assert.ok(!text.includes(secret), secret);
    assert.equal(statSync(file).mode & 0o777, 0o600);
    assert.deepEqual(readdirSync(dirname(file)), ["campaign.json"]);
  });

  it("gives a club's campaign to an organiser, with its seats to fill and the time on the way given back", async (t) => {
    const club = await PacedClub.start(t, shared);
    const { campaign, clock } = club;
    await club.seats[1].play(say("Before the move"));
    const { me, calendar, clock: before } = club.seats[1].view;
    const { file } = await exported(t, campaign, club.databaseUrl, ...clock.options);
    await club.server.stop();
    clock.advance(hours(240));
    const { host, databaseUrl } = await secondServer(t, clock.options);
    assert.deepEqual(await imported(file, databaseUrl, ...clock.options), { campaign, seats: {} });
    const { seats: roll } = await host.ok("GET", `/api/campaigns/${campaign}/seats`);
    assert.deepEqual(
      roll.map(({ member }) => member),
      [undefined, undefined],
    );
    const chair = await host.sit(campaign);
    assert.equal(chair.view.me, "organiser");
    assert.equal(chair.view.clock.paused_at, clock.now - hours(240));

    const member = await (await invited(host, campaign, me, "Returner")).sit(campaign);
    assert.deepEqual(talk(member.entries), ["Before the move"]);
    await hears(member, /Returner has taken the seat that Member \d+ had/);
    await chair.play({ kind: "set_paused", paused: false });
    await settle([member]);
    assert.deepEqual(member.view.calendar, calendar);
    assert.equal(member.view.clock.deadline, before.deadline + hours(240));
  });

  it("keeps the bots, takes a new id beside the original, and needs an organiser with leave", async (t) => {
    const { databaseUrl, owner, alice, campaign, path, ids } = await smallClub(t, shared);
    await owner.ok("DELETE", `${path}/seats/${ids[2]}/member`);
    const { file } = await exported(t, campaign, databaseUrl);
    const command = ["import", file, "--database-url", databaseUrl, "--organiser"];
    await assertFails([...command, "Nobody"], /No account is named Nobody/);
    await assertFails([...command, "Alice"], /no leave/);
    await owner.ok("PUT", `/api/accounts/${alice.account.id}/permission`, { may_organise: true });
    const copy = (await imported(file, databaseUrl, "--organiser", "alice")).campaign;
    assert.deepEqual(
      (await listingsOf(alice)).map((each) => [each.campaign, each.organiser]),
      [
        [copy, true],
        [campaign, false],
      ],
    );
    const { seats } = await alice.ok("GET", `/api/campaigns/${copy}/seats`);
    assert.deepEqual(
      seats.map(({ bot }) => bot),
      [undefined, undefined, true],
    );
    await assertFails(["export", "Three", file, "--database-url", databaseUrl], /Several campaigns/);
    await assertFails(["export", "Four", file, "--database-url", databaseUrl], new RegExp(`${campaign} +Three`));
  });

  it("moves an ended campaign without troubling its club", async (t) => {
    const club = await PacedClub.start(t, shared, { months: 1 });
    await playUntil(club.seats, ({ calendar }) => calendar.window === "ended");
    const commits = () => club.sql("SELECT count(*) FROM commits");
    const before = await commits();
    const { file } = await exported(t, club.campaign, club.databaseUrl);
    assert.equal(await commits(), before);
    const { host, databaseUrl } = await secondServer(t);
    await imported(file, databaseUrl);
    writeFileSync(file, (await host.send("GET", `/api/campaigns/${club.campaign}/record`)).text);
    assert.match(await succeed("verify", file, "--hash", club.seats[0].view.seed.hash), /rolls follow from the seed/);
  });

  it("refuses a cut-off, altered or senseless file whole, but minds no layout", async (t) => {
    const { databaseUrl, campaign } = await smallClub(t, shared);
    const { file, text } = await exported(t, campaign, databaseUrl);
    const second = await secondServer(t);
    const last = (change) => resealed(text, ({ commits }) => change(commits.at(-1)));
    for (const [damaged, words] of [
      ["", /cut off/],
      [text.slice(0, text.length / 2), /cut off/],
      [text.trimEnd().slice(0, -1), /cut off/],
      [Buffer.from(`\uFEFF${text}`, "utf16le"), /save it as UTF-8/],
      [text.replace("Alice", "Alicia"), /altered/],
      [text.replace('"export_format":1', '"export_format":2'), /newer despatchbox/],
      ['{"record_format":1}', /not a campaign's export/],
      [resealed(text, (whole) => whole.event_format++), /newer despatchbox/],
      [resealed(text, (whole) => whole.commits.splice(0)), /found no campaign/],
      [resealed(text, (whole) => whole.scenario.areas.pop()), /campaign\.scenario/],
      [last(({ events }) => events.push({ kind: "miracle" })), /unknown kind "miracle"/],
      [last(({ events }) => events.push({ kind: "petition_settled", status: "carried" })), /does not follow/],
      [last((commit) => Object.assign(commit, { at: "2030-13-45T00:00:00.000Z" })), /out of range/],
    ]) {
      writeFileSync(file, damaged);
      await assertFails(["import", file, "--database-url", second.databaseUrl], words);
    }
    const rows = ["campaigns", "seats", "commits", "entries"].map((table) => `(SELECT count(*) FROM ${table})`);
    assert.equal(await second.sql(`SELECT ${rows.join(" + ")}`), "0");

    writeFileSync(file, `\ufeff${JSON.stringify(JSON.parse(text), null, 2).replaceAll("\n", "\r\n")}`);
    assert.equal((await imported(file, second.databaseUrl)).campaign, campaign);
  });
});
