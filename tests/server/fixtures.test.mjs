// Every later release must open these files. If one fails, mend the program and leave the fixture as it is.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, it } from "node:test";
import { isDeepStrictEqual } from "node:util";
import { assertIllustrated } from "../fixtures/support/belongings.mjs";
import { fixtures, releases } from "../fixtures/support/files.mjs";
import { loss } from "../fixtures/support/loss.mjs";
import { wholeLog } from "../fixtures/support/shown.mjs";
import { Clock } from "../support/clock.mjs";
import { Seat } from "../support/seat.mjs";
import { settings, Visitor } from "../support/visitor.mjs";
import { signIn } from "./people.mjs";
import { say, sharedPostgres, unlimited } from "./setup.mjs";
import { invited, succeed, tablesIn } from "./subcommands.mjs";

const gameSections = ["calendar", "seed", "settings", "politics", "empire", "accounts", "sides", "motions"];

/** The seat has the stored entries that it may read, word for word, and no other of them. */
async function assertLog(seat, stored) {
  const own = stored.filter(({ audience }) => !audience || audience.includes(seat.view.me));
  assert.ok(own.length > 20 && own.length < stored.length);
  const log = (await wholeLog(seat)).slice(0, own.length);
  assert.deepEqual(
    log.map(({ kind, text }) => [kind, text]),
    own.map(({ body }) => [body.kind, body.text]),
  );
}

it("the comparison with a fixture allows additions, and notices losses", () => {
  assert.equal(loss({ a: [1, 2, { b: "New words", c: 1 }] }, { a: [1, { b: "Old words" }] }), null);
  for (const now of [{}, { a: [] }, { a: [2, 1] }, { a: [1, "2"] }]) assert.ok(loss(now, { a: [1, 2] }));
  assert.ok(loss("nay", "yea"));
  assert.ok(releases.length > 0);
});

for (const release of releases) {
  describe(`the files of release ${release}`, () => {
    const shared = sharedPostgres();
    const file = (name) => join(fixtures, release, name);
    const text = (name) => readFileSync(file(name), "utf8");
    const transcript = text("transcript.jsonl").trim().split("\n").map(JSON.parse);
    const { campaign } = transcript[0].send;
    const alicesView = transcript[0].receive[0].view;

    async function serve(t, databaseUrl) {
      const clock = new Clock();
      const served = await shared.serve(t, { demo: 0, databaseUrl, args: [...unlimited, ...clock.options] });
      t.after(() => clock.remove());
      return { ...served, clock };
    }

    async function restoredDatabase() {
      const databaseUrl = await shared.postgres.createDatabase();
      await succeed("restore", file("backup.jsonl"), "--database-url", databaseUrl);
      return databaseUrl;
    }

    /** A restore tells the club of itself, which moves every later entry's number. An upgrade in place does not. */
    async function upgradedDatabase() {
      const databaseUrl = await restoredDatabase();
      const commits = tablesIn(text("backup.jsonl")).commits.filter((row) => row.campaign === campaign);
      const added = `campaign = '${campaign}' AND sequence > ${Math.max(...commits.map(({ sequence }) => sequence))}`;
      for (const table of ["entries", "snapshots", "commits"])
        await shared.postgres.sql(databaseUrl, `DELETE FROM ${table} WHERE ${added}`);
      return databaseUrl;
    }

    it("the backup restores with its accounts, its games and every seat's log", async (t) => {
      const { server, sql } = await serve(t, await restoredDatabase());
      await sql("DELETE FROM snapshots");
      const { entries } = tablesIn(text("backup.jsonl"));
      const stored = entries
        .filter((row) => row.campaign === campaign)
        .sort((a, b) => a.sequence - b.sequence || a.position - b.position)
        .map(({ audience, body }) => ({ audience, body: JSON.parse(body) }));
      await assertLog(await (await signIn(server, "Owner")).sit(campaign), stored);
      const alice = await signIn(server, "Alice");
      const seat = await alice.sit(campaign);
      await assertLog(seat, stored);
      assert.equal(loss(seat.view, alicesView), null);
      const regiments = seat.view.empire.units.map(({ name }) => name);
      assert.deepEqual([...new Set(regiments.filter(Boolean))], regiments, "each unit has a name of its own");
      assert.equal(loss(await alice.ok("GET", "/api/tables"), { tables: [{}] }), null);
      await seat.play(seat.awaited().suggestion);
    });

    /** Release 0.1 listed bots in `waiting_on`, and so sent a calendar in which nothing else had changed. */
    function withoutAwaitedBots(frame) {
      if (release !== "0.1" || !frame.sections?.calendar) return frame;
      const { calendar, ...others } = frame.sections;
      const isPerson = (seat) => !alicesView.members.find((member) => member.seat === seat).bot;
      const now = { ...calendar, waiting_on: calendar.waiting_on.filter(isPerson) };
      return {
        ...frame,
        sections: isDeepStrictEqual(now, alicesView.calendar) ? others : { ...others, calendar: now },
      };
    }

    it("the transcript's frames get the answers that they got then", async (t) => {
      const seat = await Seat.connect((await serve(t, await upgradedDatabase())).server);
      for (const { send, receive } of transcript) {
        const from = seat.frames.length;
        await seat.exchange(send);
        assert.equal(seat.frames.length - from, receive.length, JSON.stringify(send));
        assert.equal(loss(seat.frames.slice(from), receive.map(withoutAwaitedBots)), null);
      }
    });

    it("the export imports with its game and its log", async (t) => {
      const { server, databaseUrl, clock } = await serve(t);
      const host = await Visitor.signUp(server, server.ownerToken, "Host");
      await succeed("import", file("export.json"), "--database-url", databaseUrl, ...clock.options);
      const seat = await (await invited(host, campaign, alicesView.me, "Alice")).sit(campaign);
      const exported = JSON.parse(text("export.json")).campaign;
      if (release !== "0.1") await assertIllustrated(host, exported);
      await assertLog(
        seat,
        exported.commits.flatMap(({ entries }) => entries),
      );
      for (const name of gameSections) {
        assert.notEqual(alicesView[name], undefined, name);
        assert.equal(loss(seat.view[name], alicesView[name], name), null);
      }
      await seat.play(say("Moved"));
    });

    it("the scenario founds a campaign that keeps all of it", async (t) => {
      const { server } = await serve(t);
      const host = await Visitor.signUp(server, server.ownerToken, "Host");
      const scenario = readFileSync(file("scenario.json"), "base64");
      const founded = await host.ok("POST", "/api/campaigns", {
        name: "New",
        settings,
        organiser_plays: true,
        scenario,
      });
      const { result } = await (await host.sit(founded.campaign)).query({ kind: "scenario" });
      assert.equal(loss(result, JSON.parse(text("scenario.json"))), null);
    });
  });
}
