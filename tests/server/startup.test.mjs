import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { Run } from "../support/server.mjs";
import { openSeat, sharedPostgres } from "./setup.mjs";
import { sha256 } from "./subcommands.mjs";

async function complaint(...args) {
  const run = new Run(["serve", ...args]);
  assert.notEqual(await run.ended, 0);
  assert.equal(run.stdout, "");
  return run.stderr;
}

const anyPort = ["--listen", "127.0.0.1:0"];

describe("the command line", () => {
  const shared = sharedPostgres();

  it("prints its version and its help", async () => {
    const [version, help] = [new Run(["--version"]), new Run(["serve", "--help"])];
    assert.deepEqual([await version.ended, await help.ended], [0, 0]);
    assert.match(version.stdout, /^despatchbox \d+\.\d+\.\d+\n$/);
    assert.match(help.stdout, /--commands-per-second/);
  });

  it("prints a line of JSON for each demo and a link for each seat", async (t) => {
    const { server } = await shared.serve(t, { demo: 2 });
    assert.equal(server.run.stdout.trim().split("\n").length, 2);
    const generals = ["afghanistan", "china", "egypt", "india", "south_africa"].map((name) => `general_${name}`);
    const auxiliaries = ["egypt", "india_1", "india_2", "natal"].map((name) => `auxiliary_${name}`);
    for (const [index, { seats }] of server.demos.entries()) {
      assert.deepEqual(Object.keys(seats).sort(), [...auxiliaries, ...generals, "prime_minister"]);
      for (const seat of Object.keys(seats)) assert.ok(server.run.stderr.includes(`${server.demoLink(seat, index)}\n`));
    }
    await server.restart();
    assert.equal(server.run.stdout, "");
    assert.equal((await openSeat(server)).view.calendar.window, "native_orders");
  });

  it("gives each game dice of its own, which only --dice-seed makes repeatable", async (t) => {
    const seedsOf = async (seed) => {
      const { sql } = await shared.serve(t, { demo: 2, seed });
      return (await sql("SELECT seed FROM campaigns ORDER BY name")).split("\n");
    };
    assert.deepEqual(await seedsOf("club"), [sha256("club/1"), sha256("club/2")]);
    assert.equal(new Set([...(await seedsOf(null)), ...(await seedsOf(null))]).size, 4);
  });

  it("takes its options from the environment too", async (t) => {
    const env = {
      DESPATCHBOX_LISTEN: "127.0.0.1:0",
      DESPATCHBOX_DATABASE_URL: await shared.postgres.createDatabase(),
      DESPATCHBOX_PUBLIC_URL: "https://club.example",
      DESPATCHBOX_DEMO: "1",
    };
    const run = new Run(["serve"], { env });
    t.after(() => run.process.kill());
    await run.until(() => /^Open https:\/\/club.example\/#owner=/m.test(run.stderr) && run.stdout.includes("seats"));
    run.process.kill("SIGINT");
    assert.equal(await run.ended, 0);
  });

  it("explains bad options, a port in use and a database that it cannot use", async (t) => {
    const { server, databaseUrl } = await shared.serve(t);
    const database = ["--database-url", databaseUrl];
    assert.match(await complaint(...database, "--listen", "8080"), /--listen must be/);
    assert.match(await complaint(...database, "--listen", `127.0.0.1:${server.port}`), /Cannot listen on .* in use/);
    for (const url of ["club.example", "https://club.example/box", "https://me@club.example", "ftp://club.example"])
      assert.match(await complaint(...database, ...anyPort, "--public-url", url), /--public-url must be/);
    assert.match(await complaint(...database, ...anyPort, "--demo", "-1"), /--demo/);
    assert.match(await complaint(...database, ...anyPort, "--data-dir", "both"), /excludes/);
    assert.match(await complaint(...anyPort, "--database-url", shared.postgres.url("absent")), /Cannot reach.*absent/);
    assert.doesNotMatch(await complaint(...anyPort, "--database-url", "postgresql://club:swordfish@[::1"), /swordfish/);
    const latin = await shared.postgres.createDatabase("ENCODING 'LATIN1' TEMPLATE template0");
    assert.match(await complaint(...anyPort, "--database-url", latin), /encoding is LATIN1/);
  });

  it("refuses a newer database and leaves it untouched", async (t) => {
    const { server, databaseUrl, sql } = await shared.serve(t);
    await server.stop();
    await sql("INSERT INTO schema_migrations (version) VALUES (9999)");
    const before = await shared.postgres.dump(databaseUrl);
    assert.match(await complaint(...anyPort, "--database-url", databaseUrl, "--demo", "1"), /newer than this program/);
    assert.equal(await shared.postgres.dump(databaseUrl), before);
  });

  it("migrates once when several servers start together", async (t) => {
    const databaseUrl = await shared.postgres.createDatabase();
    const started = await Promise.all([1, 2, 3].map(() => shared.serve(t, { databaseUrl })));
    assert.equal(started.filter(({ server }) => server.run.stderr.includes("Applying migration")).length, 1);
  });
});
