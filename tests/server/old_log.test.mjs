// The log entries that release 0.1 stored have neither facts nor authors. They must gain both and lose nothing.
import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, it } from "node:test";
import { readFixture } from "../fixtures/support/files.mjs";
import { oldClub } from "../fixtures/support/old-club.mjs";
import { answerTo, wholeLog } from "../fixtures/support/shown.mjs";
import { Visitor } from "../support/visitor.mjs";
import { signIn } from "./people.mjs";
import { sharedPostgres } from "./setup.mjs";
import { scratch, succeed, tablesIn } from "./subcommands.mjs";

const withoutFacts = ({ facts: _facts, author: _author, number: _number, at: _at, ...entry }) => entry;

function assertHasFacts(entries) {
  const of = (kind) => entries.filter((entry) => entry.kind === kind);
  for (const kind of ["politics", "battle", "success", "accounts", "ending"]) {
    assert.ok(of(kind).length > 0, kind);
    for (const { text, facts } of of(kind)) assert.ok(facts?.what, text);
  }
  for (const { text, facts } of of("house"))
    assert.equal(
      facts?.motion,
      /^Lapsed/.test(text) ? undefined : +/\bmotion (\d+)/i.exec(text)?.[1] || undefined,
      text,
    );
  for (const { text, facts } of of("politics").filter(({ facts }) => facts.what === "level_rolled"))
    assert.match(text, new RegExp(`, level ${facts.level} `));
}

describe("the log of release 0.1", () => {
  const shared = sharedPostgres();
  const stored = tablesIn(readFixture("0.1", "every-kind.backup.jsonl.gz")).entries.sort(
    (a, b) => a.sequence - b.sequence || a.position - b.position,
  );

  it("in a backup", async (t) => {
    const { server, campaigns, sit } = await oldClub(t, shared);

    await t.test("keeps every entry's number, time and words", async () => {
      for (const { id, name } of campaigns) {
        const seat = await sit(name);
        const then = stored.filter(
          ({ campaign, audience }) => campaign === id && (audience?.includes(seat.view.me) ?? true),
        );
        const now = await wholeLog(seat);
        assert.ok(now.length >= then.length, name);
        for (const added of now.splice(then.length)) assert.match(added.text, /restored from a backup/);
        for (const [index, entry] of now.entries()) {
          const { at, body } = then[index];
          const was = JSON.parse(body);
          assert.deepEqual([entry.number, Date.parse(entry.at)], [index + 1, Date.parse(at)]);
          assert.deepEqual(withoutFacts(entry), was);
        }
      }
    });

    await t.test("gives the entries their facts, the same in the log as in a past month", async () => {
      const seat = await sit("The long war");
      const log = await wholeLog(seat);
      assertHasFacts(log);
      const month = "0069-04";
      const open = (entries) => entries.filter((each) => each.month === month && each.facts && !each.secret);
      const { entries } = await answerTo(seat, { kind: "past_month", month });
      assert.deepEqual(
        open(entries).map(({ facts }) => facts),
        open(log).map(({ facts }) => facts),
      );
    });

    await t.test("keeps a leaver's words as hers, and a bot's motion as the bot's", async () => {
      const seat = await sit("The club's affairs");
      const log = await wholeLog(seat);
      const authorOf = (words) => log.find(({ text }) => text === words).author;
      assert.equal(authorOf("I shall be leaving you soon."), "Carol");
      assert.equal(authorOf("I have taken Carol's seat."), "Dan");
      assert.equal(authorOf("The minutes were read."), "Bob");
      const moved = (id) => log.find(({ facts }) => facts?.what === "motion_moved" && facts.motion === id).author;
      assert.equal(moved(2), "a bot, for Owner");
      assert.equal(moved(3), undefined);
      assert.deepEqual(
        seat.view.motions.slice(1, 3).map(({ moved_by }) => moved_by),
        ["a bot, for Owner", "Owner"],
      );
    });

    await t.test(
      "leaves a motion, its seconding and its votes with those who go on to give up their seats",
      async () => {
        const name = "The club's affairs";
        const [owner, alice, bob] = await Promise.all([0, 1, 2].map((seat) => sit(name, seat)));
        const measures = [{ kind: "end_campaign" }];
        await alice.play({ ...alice.action("propose_motion").suggestion, measures });
        await bob.play({ kind: "second_motion", motion: 5 });
        const { id } = campaigns.find((each) => each.name === name);
        for (const leaver of ["Alice", "Bob"])
          await (await signIn(server, leaver)).ok("DELETE", `/api/campaigns/${id}/seat`);
        await owner.until(({ view }) => view.members[2].name !== "Bob");
        const { moved_by, seconded_by } = owner.view.motions.find(({ id }) => id === 5);
        assert.deepEqual([moved_by, seconded_by], ["Alice", "Bob"]);
        assert.deepEqual(owner.view.motions[0].cast_by, { seat_2: { name: "Alice" }, seat_3: { name: "Bob" } });
      },
    );

    await t.test("tells a campaign that was ended by vote from one that ran its term", async () => {
      const seen = new Set();
      for (const { name, seats } of campaigns.filter(({ seats }) => seats[0].view.outcome)) {
        const voted = seats[0].view.motions.some(
          ({ status, measures }) => status === "carried" && measures[0].kind === "end_campaign",
        );
        const seat = await sit(name);
        const { view } = seat;
        const { entries } = await answerTo(seat, { kind: "past_month", month: view.calendar.month });
        assert.deepEqual(view.outcome, { ...seats[0].view.outcome, by_vote: voted });
        assert.equal(/voted to end/.test(entries.find(({ kind }) => kind === "ending").text), voted, name);
        seen.add(voted);
      }
      assert.equal(seen.size, 2);
    });
  });

  it("in an export", async (t) => {
    const { server, databaseUrl } = await shared.serve(t, { demo: 0 });
    const host = await Visitor.signUp(server, server.ownerToken, "Host");
    const file = join(scratch(t), "ended.json");
    writeFileSync(file, readFixture("0.1", "ended.export.json.gz"));
    await succeed("import", file, "--database-url", databaseUrl);
    const [{ campaign }] = (await host.ok("GET", "/api/campaigns")).campaigns;
    assertHasFacts(await wholeLog(await host.sit(campaign)));
  });
});
