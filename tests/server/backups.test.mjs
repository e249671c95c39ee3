import assert from "node:assert/strict";
import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { dirname, join } from "node:path";
import { describe, it } from "node:test";
import { readFixture } from "../fixtures/support/files.mjs";
import { Clock, hours } from "../support/clock.mjs";
import { openSeats } from "../support/seat.mjs";
import { Run, Server } from "../support/server.mjs";
import { eventually } from "../support/signal.mjs";
import { signIn, smallClub } from "./people.mjs";
import { openSeat, say, serverFor, sharedPostgres, talk, unlimited, viewsOf } from "./setup.mjs";
import { assertFails, scratch, sha256, succeed, tablesIn } from "./subcommands.mjs";

const awkward = 'A "quote", a \\ and \\u0000, a NUL \0, {braces}, £5, 🐪\nand a second line';
const tableCount = "SELECT count(*) FROM pg_tables WHERE schemaname = 'public'";

/** The same backup with other lines, under a true checksum. */
function withLines(backup, change) {
  const body = change(backup.slice(0, backup.lastIndexOf('["sha256"')));
  return `${body}["sha256","${sha256(body)}"]\n`;
}

describe("backup and restore", () => {
  const shared = sharedPostgres();

  async function backedUp(t) {
    const { server, databaseUrl } = await shared.serve(t);
    await (await openSeat(server)).play(say("Kept"));
    const file = join(scratch(t), "club.jsonl");
    await succeed("backup", file, "--database-url", databaseUrl);
    return { server, databaseUrl, file, text: readFileSync(file, "utf8") };
  }

  it("is whole under a role that may only read, and fails under one that may not read it all", async (t) => {
    const { server, databaseUrl, file } = await backedUp(t);
    await server.stop();
    await succeed("backup", file, "--database-url", databaseUrl);
    const whole = readFileSync(file, "utf8");
    const asReader = databaseUrl.replace("club@", "reader@");
    const sql = (statement) => shared.postgres.sql(databaseUrl, statement);
    await sql("CREATE ROLE reader LOGIN; GRANT SELECT ON ALL TABLES IN SCHEMA public TO reader");
    await succeed("backup", file, "--database-url", asReader);
    assert.equal(readFileSync(file, "utf8"), whole);
    await sql("REVOKE SELECT ON commits FROM reader");
    await assertFails(["backup", file, "--database-url", asReader], /permission denied/);
    assert.equal(readFileSync(file, "utf8"), whole);
  });

  it("brings back every row, key and counter, as PostgreSQL's own dump sees them", async (t) => {
    const { server, databaseUrl, sql, alice, campaign } = await smallClub(t, shared);
    await (await alice.sit(campaign)).play(say(awkward));
    await server.stop();
    await sql(`INSERT INTO channels (id, campaign, kind, address, occasions, state, unsubscribe_token)
               VALUES ('c', '${campaign}', 'email', 'club@example.org', '{}', 'stopped', 'u');
               INSERT INTO outbox (channel, headline, body, place, queued_at, due)
               SELECT 'c', 'News', '', '', 0, 1e11 FROM generate_series(1, 250)`);
    const file = join(scratch(t), "club.jsonl");
    await succeed("backup", file, "--database-url", databaseUrl);
    assert.equal(statSync(file).mode & 0o777, 0o600);

    const restored = await shared.postgres.createDatabase();
    await succeed("restore", file, "--database-url", restored);
    const contents = async (url) => {
      // A restore ends the sign-ins and moves the numbers of notices on, by design.
      await shared.postgres.sql(
        url,
        `UPDATE schema_migrations SET applied_at = 'epoch'; DELETE FROM sessions; DELETE FROM revocations;
         SELECT setval('outbox_id_seq', 1000) WHERE nextval('outbox_id_seq') > 250`,
      );
      return (await shared.postgres.dump(url)).split("\n").sort();
    };
    assert.deepEqual(await contents(restored), await contents(databaseUrl));
    const second = await shared.serve(t, { demo: 0, databaseUrl: restored });
    assert.deepEqual(talk((await (await signIn(second.server, "Alice")).sit(campaign)).entries), [awkward]);
  });

  it("takes one moment of a private database that is being played on", async (t) => {
    const server = await serverFor(t, { demo: 1, args: unlimited });
    const seat = await openSeat(server);
    const folder = scratch(t);
    const file = join(folder, "club.jsonl");
    const said = [];
    const speak = async () => {
      await seat.play(say(`${said.length}`), `id${said.length}`);
      said.push(`${said.length}`);
    };
    while (said.length < 5) await speak();
    let done = false;
    const backup = succeed("backup", file, "--data-dir", server.dataDir).finally(() => {
      done = true;
    });
    while (!done) await speak();
    await backup;
    const { commits, entries } = tablesIn(readFileSync(file, "utf8"));
    const kept = commits.filter(({ command_id }) => command_id).length;
    assert.ok(kept >= 5);
    assert.equal(talk(entries.map(({ body }) => JSON.parse(body))).length, kept);

    const dataDir = join(folder, "restored");
    await succeed("restore", file, "--data-dir", dataDir);
    const second = await Server.start({ dataDir });
    try {
      const again = await openSeat(second, "prime_minister", server.demos[0]);
      await again.play(say("A repeat"), "id0");
      assert.deepEqual(talk(again.entries).slice(-5), said.slice(kept - 5, kept));
    } finally {
      await second.dispose();
    }
  });

  it("refuses a cut-off, altered or newer file, and leaves nothing behind", async (t) => {
    const { file, text } = await backedUp(t);
    const empty = await shared.postgres.createDatabase();
    const lines = text.split("\n");
    for (const [damaged, words] of [
      ["", /not a backup/],
      ['{"export_format":1}', /not a backup/],
      [text.slice(0, text.length / 2), /cut off/],
      [lines.slice(0, -2).join("\n"), /cut off/],
      [text.slice(0, -5), /checksum is wrong/],
      [text.replace("Kept", "Lost"), /checksum is wrong/],
      [lines.filter((line) => !line.includes("Kept")).join("\n"), /checksum is wrong/],
      [text + text, /something follows/],
      [withLines(text, (body) => body.replace(/"schema":\d+/, '"schema":9999')), /newer despatchbox/],
      [withLines(text, (body) => body.replace('"backup_format":1', '"backup_format":2')), /newer despatchbox/],
    ]) {
      writeFileSync(file, damaged);
      await assertFails(["restore", file, "--database-url", empty], words);
      await assertFails(["restore", file, "--data-dir", `${file}.data`], words);
    }
    writeFileSync(
      file,
      withLines(text, (body) => `${body}["table","seats"]\n{"campaign":"none","seat":"x","bot":false}\n`),
    );
    await assertFails(["restore", file, "--database-url", empty], /foreign key/);
    assert.equal(await shared.postgres.sql(empty, tableCount), "0");
    assert.ok(!existsSync(`${file}.data`));
  });

  it("clears what a killed backup left, and spares the draft of one that is running", async (t) => {
    const { databaseUrl, file } = await backedUp(t);
    const drafts = () => readdirSync(dirname(file)).filter((name) => name.includes(".partial-"));
    const release = await shared.postgres.hold(databaseUrl, "LOCK TABLE seats");
    const [killed, running] = ["killed", "running"].map(
      (name) => new Run(["backup", join(dirname(file), `${name}.jsonl`), "--database-url", databaseUrl]),
    );
    try {
      await eventually(() => drafts().length === 2);
      killed.process.kill("SIGKILL");
      await killed.ended;
      const later = succeed("backup", file, "--database-url", databaseUrl);
      await eventually(() => drafts().some((name) => name.startsWith("club")));
      assert.deepEqual(
        drafts()
          .map((name) => name.split(".")[0])
          .sort(),
        ["club", "running"],
      );
      await release();
      await later;
    } finally {
      await release();
    }
    assert.equal(await running.ended, 0);
    assert.deepEqual(drafts(), []);
  });

  it("is made daily of a database of one's own, once by servers that share a folder", async (t) => {
    const clock = new Clock();
    const options = { args: clock.options, run: { cwd: scratch(t) } };
    const { server, databaseUrl } = await shared.serve(t, options);
    const other = (await shared.serve(t, { ...options, demo: 0, databaseUrl })).server;
    t.after(() => clock.remove());
    await (await openSeat(server)).play(say("Kept"));
    const made = (day) =>
      `${server.run.stderr}${other.run.stderr}`.split(`to data/backups/daily-${day}.jsonl`).length - 1;
    await eventually(() => made("2030-01-07"));
    clock.advance(hours(24));
    await eventually(() => made("2030-01-08"));
    await Promise.all([server.stop(), other.stop()]);
    assert.deepEqual([made("2030-01-07"), made("2030-01-08")], [1, 1]);

    const restored = await shared.postgres.createDatabase();
    await succeed("restore", join(options.run.cwd, "data/backups/daily-2030-01-08.jsonl"), "--database-url", restored);
    const second = await shared.serve(t, { demo: 0, databaseUrl: restored });
    assert.deepEqual(talk((await openSeat(second.server, "prime_minister", server.demos[0])).entries), ["Kept"]);
  });

  it("is made daily of each of two databases that share a folder", async (t) => {
    const options = { args: ["--keep-backups", "1"], run: { cwd: scratch(t) } };
    const made = [];
    while (made.length < 2) {
      const { run, demos } = (await shared.serve(t, options)).server;
      const [, file] = await run.until(() => run.stderr.match(/Backed up to (\S+)\n/), "a backup");
      made.push({ file, campaign: demos[0].campaign });
    }
    assert.equal(dirname(made[0].file), "data/backups");
    for (const { file, campaign } of made)
      assert.ok(readFileSync(join(options.run.cwd, file), "utf8").includes(campaign), file);
  });

  it("says so, and goes on serving, where the folder for daily backups cannot be made", async (t) => {
    const blocked = join(scratch(t), "a-file");
    writeFileSync(blocked, "");
    const { server } = await shared.serve(t, { args: ["--keep-backups", "1", "--backup-dir", join(blocked, "in")] });
    await server.run.until(() => /daily backup failed.*a-file.*--backup-dir/.test(server.run.stderr));
    await (await openSeat(server)).play(say("Still here"));
  });

  it("takes a file that has been through Windows", async (t) => {
    const { server, file, text } = await backedUp(t);
    writeFileSync(file, `\ufeff${text.replaceAll("\n", "\r\n")}\r\n`);
    const databaseUrl = await shared.postgres.createDatabase();
    await succeed("restore", file, "--database-url", databaseUrl);
    const second = await shared.serve(t, { demo: 0, databaseUrl });
    assert.deepEqual(viewsOf(await openSeats(second.server, server.demos[0])), viewsOf(await openSeats(server)));
  });

  it("migrates the backup of an older schema", async (t) => {
    const { server, file, text } = await backedUp(t);
    const firstSchema = (body) => body.replace(/"schema":\d+/, '"schema":1');
    writeFileSync(file, withLines(text, firstSchema));
    const databaseUrl = await shared.postgres.createDatabase();
    await succeed("restore", file, "--database-url", databaseUrl);
    const version = await shared.postgres.sql(databaseUrl, "SELECT max(version) FROM schema_migrations");
    assert.equal(Number(version), JSON.parse(text.split("\n")[0]).schema);
    const second = await shared.serve(t, { demo: 0, databaseUrl });
    assert.deepEqual(talk((await openSeat(second.server, "prime_minister", server.demos[0])).entries), ["Kept"]);
  });

  it("has a channel of release 0.1 hear of battles, letters and mentions if it heard of its member's move", async (t) => {
    const backup = readFixture("0.1", "every-kind.backup.jsonl.gz");
    const [{ id: account }] = tablesIn(backup).accounts;
    const before = { moves: ["my_move", "gazette"], news: ["gazette"], nothing: [] };
    const rows = Object.entries(before).map(([id, occasions]) => {
      const times = { not_before: 0, leased_until: "-infinity", created_at: "2030-01-07T09:00:00+00:00" };
      const hook = { kind: "ntfy", address: `http://127.0.0.1/${id}`, state: "active", failures: 0 };
      return `${JSON.stringify({ id, account, occasions, unsubscribe_token: id, ...hook, ...times })}\n`;
    });
    const heading = '["table","channels"]\n';
    const file = join(scratch(t), "old.jsonl");
    writeFileSync(
      file,
      withLines(backup, (body) => body.replace(heading, heading + rows.join(""))),
    );
    const databaseUrl = await shared.postgres.createDatabase();
    await succeed("restore", file, "--database-url", databaseUrl);
    const now = await shared.postgres.sql(databaseUrl, "SELECT json_object_agg(id, occasions) FROM channels");
    assert.deepEqual(JSON.parse(now), { ...before, moves: ["my_move", "gazette", "battle", "letter", "mention"] });
  });

  it("overwrites neither a database in use, nor a link, nor a good backup with a failed one", async (t) => {
    const { server, databaseUrl, file, text } = await backedUp(t);
    await (await openSeat(server)).play(say("Later"));
    await assertFails(["restore", file, "--database-url", databaseUrl], /not empty/);
    assert.deepEqual(talk((await openSeat(server)).entries), ["Kept", "Later"]);
    symlinkSync(file, `${file}.link`);
    await assertFails(["backup", `${file}.link`, "--database-url", databaseUrl], /not an ordinary file/);
    await assertFails(["backup", file, "--database-url", await shared.postgres.createDatabase()], /nothing to back up/);
    assert.equal(readFileSync(file, "utf8"), text);
  });
});

describe("the daily backup", () => {
  function clockFor(t) {
    const clock = new Clock("2030-01-07T09:00:00Z");
    t.after(() => clock.remove());
    return clock;
  }
  const logged = ({ run }, words) => run.until(() => run.stderr.includes(words), words);

  it("keeps the latest days, leaves other files alone, and can be restored", async (t) => {
    const clock = clockFor(t);
    const server = await serverFor(t, { demo: 1, args: [...clock.options, "--keep-backups", "2"] });
    const folder = join(server.dataDir, "backups");
    await logged(server, "daily-2030-01-07.jsonl");
    writeFileSync(join(folder, "before-the-upgrade.jsonl"), "");
    writeFileSync(join(folder, "daily-2030-01-06.jsonl.partial-abcdef"), "");
    await (await openSeat(server)).play(say("Kept"));
    for (const day of ["08", "09"]) {
      clock.advance(hours(24));
      await logged(server, `daily-2030-01-${day}.jsonl`);
    }
    const days = ["daily-2030-01-08.jsonl", "daily-2030-01-09.jsonl"];
    assert.deepEqual(readdirSync(folder).sort(), [".database", "before-the-upgrade.jsonl", ...days]);

    await server.stop();
    rmSync(join(server.dataDir, "postgres"), { recursive: true });
    await succeed("restore", join(folder, days[1]), "--data-dir", server.dataDir);
    await server.start();
    assert.deepEqual(talk((await openSeat(server)).entries), ["Kept"]);
    clock.advance(hours(24));
    await logged(server, `Backed up to ${join(folder, "daily-2030-01-10.jsonl")}`);
  });

  it("reports a failure, goes on serving, and tries again", async (t) => {
    const clock = clockFor(t);
    const server = await serverFor(t, { demo: 1, args: clock.options });
    const folder = join(server.dataDir, "backups");
    await logged(server, "daily-2030-01-07.jsonl");
    rmSync(folder, { recursive: true });
    writeFileSync(folder, "in the way");
    clock.advance(hours(24));
    await logged(server, "The daily backup failed");
    await (await openSeat(server)).play(say("Still here"));
    rmSync(folder);
    mkdirSync(folder);
    clock.advance(600);
    await logged(server, `Backed up to ${join(folder, "daily-2030-01-08.jsonl")}`);
  });

  it("goes on after a clock that ran 30 days ahead is corrected, and says so", async (t) => {
    const clock = clockFor(t);
    const server = await serverFor(t, { demo: 1, args: [...clock.options, "--keep-backups", "2"] });
    await logged(server, "daily-2030-01-07.jsonl");
    clock.advance(hours(30 * 24));
    await logged(server, "daily-2030-02-06.jsonl");
    clock.advance(-hours(29 * 24));
    await logged(server, "The clock has gone back. Daily backups go on");
    await logged(server, "daily-2030-01-08.jsonl");
    assert.deepEqual(readdirSync(join(server.dataDir, "backups")).sort(), [
      ".database",
      "daily-2030-01-07.jsonl",
      "daily-2030-01-08.jsonl",
    ]);
  });

  it("is not made when turned off, or of a database with nothing in it", async (t) => {
    for (const options of [{ demo: 1, args: ["--keep-backups", "0"] }, { demo: 0 }]) {
      const server = await serverFor(t, options);
      await succeed("backup", join(scratch(t), "by-hand.jsonl"), "--data-dir", server.dataDir);
      assert.equal(await server.stop(), 0);
      assert.ok(!existsSync(join(server.dataDir, "backups")));
    }
  });
});

describe("a data folder from another major version of PostgreSQL", () => {
  it("is left alone, and the operator is told how to move", async (t) => {
    const dataDir = scratch(t);
    mkdirSync(join(dataDir, "postgres"));
    writeFileSync(join(dataDir, "postgres", "PG_VERSION"), "10\n");
    const advice = /made by PostgreSQL 10, which is not installed.*despatchbox backup.*despatchbox restore/s;
    await assertFails(["serve", "--listen", "127.0.0.1:0", "--data-dir", dataDir], advice);
    await assertFails(["backup", join(dataDir, "club.jsonl"), "--data-dir", dataDir], advice);
    assert.deepEqual(readdirSync(join(dataDir, "postgres")), ["PG_VERSION"]);
  });
});
