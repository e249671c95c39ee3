// Campaigns whose events are of several formats, from the first release's fixtures.
import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, describe, it } from "node:test";
import { readFixture } from "../fixtures/support/files.mjs";
import { loss } from "../fixtures/support/loss.mjs";
import { runOn } from "../scenario/files.mjs";
import { Clock } from "../support/clock.mjs";
import { Seat } from "../support/seat.mjs";
import { signIn } from "./people.mjs";
import { say, sharedPostgres, unlimited } from "./setup.mjs";
import { assertFails, scratch, succeed } from "./subcommands.mjs";

describe("stored formats", () => {
  const shared = sharedPostgres();
  const notes = JSON.parse(readFixture("0.1", "every-kind.notes.json.gz"));
  const clock = new Clock();
  clock.set(notes.now);
  after(() => clock.remove());

  async function restored(t) {
    const databaseUrl = await shared.postgres.createDatabase();
    const file = join(scratch(t), "file");
    writeFileSync(file, readFixture("0.1", "every-kind.backup.jsonl.gz"));
    await succeed("restore", file, "--database-url", databaseUrl);
    const served = await shared.serve(t, { demo: 0, databaseUrl, args: [...unlimited, ...clock.options] });
    return { ...served, file, options: ["--database-url", databaseUrl, ...clock.options] };
  }

  const sit = (server, { id, seats }) => Seat.open(server, { campaign: id, token: seats[0].token });

  it("exports and imports a campaign of mixed formats, and refuses it once a newer program has written", async (t) => {
    const { server, sql, file, options } = await restored(t);
    const campaign = notes.campaigns.find(({ name }) => name === "The club's affairs");
    const original = await sit(server, campaign);
    await original.play(say("After the upgrade"));
    const own = `campaign = '${campaign.id}'`;
    assert.equal(await sql(`SELECT count(DISTINCT event_format) FROM commits WHERE ${own}`), "2");

    await succeed("export", campaign.id, file, ...options);
    assert.ok(readFileSync(file, "utf8").includes("\uFEFF"));
    const arrived = JSON.parse(await succeed("import", file, ...options));
    const copy = await (await signIn(server, "Owner")).sit(arrived.campaign);
    for (const name of ["calendar", "politics", "empire", "accounts"])
      assert.deepEqual(copy.view[name], original.view[name], name);

    await sql(`UPDATE commits SET event_format = 99
               WHERE ${own} AND sequence = (SELECT max(sequence) FROM commits WHERE ${own})`);
    await assertFails(["export", campaign.id, file, ...options], /format 99.*Use a newer despatchbox/);
  });

  it("follows an older server that changes the Prime Minister in a campaign that is open here", async (t) => {
    const { server, sql } = await restored(t);
    const [campaign] = notes.campaigns;
    const own = `campaign = '${campaign.id}'`;
    const last = await sql(`SELECT max(sequence) FROM commits WHERE ${own} AND events::text LIKE '%premier_replaced%'`);
    const later = `${own} AND sequence >= ${last}`;
    await sql(`CREATE TABLE later AS SELECT * FROM commits WHERE ${later};
               DELETE FROM entries WHERE ${later}; DELETE FROM commits WHERE ${later}`);
    const seat = await sit(server, campaign);
    const posts = ({ members }) => members.map(({ post, sides }) => [post, sides]);
    const [{ view: then }] = campaign.seats;
    assert.notDeepEqual(posts(seat.view), posts(then));
    await sql("INSERT INTO commits SELECT * FROM later");
    await seat.until(({ view }) => view.calendar.window_id === then.calendar.window_id);
    assert.equal(loss(posts(seat.view), posts(then)), null);
  });

  it("verifies no record with a field that it does not know, or with events of a newer format", async () => {
    const record = readFixture("0.1", "ended.record.json.gz");
    for (const [changed, fault] of [
      [record.replace('"face":', '"pips":'), /unknown field "pips"/],
      [record.replace('"seed":', '"event_format":99,"seed":'), /format 99.*Use a newer despatchbox/],
    ]) {
      const { status, stdout } = await runOn(changed, "verify");
      assert.equal(status, 1);
      assert.match(stdout, fault);
    }
  });
});
