import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { hours } from "../support/clock.mjs";
import { Postgres } from "../support/postgres.mjs";
import { Relay } from "../support/relay.mjs";
import { Seat } from "../support/seat.mjs";
import { eventually } from "../support/signal.mjs";
import { password, Visitor } from "../support/visitor.mjs";
import { givenBack, PacedClub, timesUp } from "./paced_club.mjs";
import { signIn } from "./people.mjs";
import { openSeat, say, serverFor, sharedPostgres, talk } from "./setup.mjs";

const statusOf = async (server, path) => (await new Visitor(server).send("GET", path)).status;
const readyz = (server, status) => eventually(async () => (await statusOf(server, "/readyz")) === status);
const logged = ({ run }, words) => run.until(() => words.test(run.stderr), `${words} in the log`);

/** Stands in for a full disk on which the heartbeat's one row can still be rewritten. */
const fillDisk = `
  CREATE FUNCTION no_space() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN RAISE disk_full; END $$;
  CREATE TRIGGER no_space BEFORE INSERT ON commits FOR EACH ROW EXECUTE FUNCTION no_space()`;

async function hoursLeft(club, server) {
  await club.caughtUp();
  const [{ view }] = await club.sit(server);
  return (view.clock.deadline - club.clock.now) / hours(1);
}

// Side by side, because two of them wait out the server's real time limits.
describe("faults of the machine", { concurrency: 3 }, () => {
  const shared = sharedPostgres();

  it("a link cut at a sign-in's COMMIT does not hang the next sign-in", async (t) => {
    const relay = await Relay.start(shared.postgres);
    t.after(() => relay.dispose());
    const direct = await shared.postgres.createDatabase();
    const { server } = await shared.serve(t, { demo: 0, databaseUrl: relay.url(direct) });
    await Visitor.signUp(server, server.ownerToken, "Owner");
    relay.strandAt("COMMIT");
    assert.equal(
      await new Visitor(server).failure("POST", "/api/session", { name: "Owner", password }),
      "503 try_again",
    );
    const later = signIn(server, "Owner");
    await shared.postgres.untilBlocked(direct, 1);
    await later;
  });

  it("a hung database is told to players, the log and /readyz, and loses nothing", async (t) => {
    const postgres = await Postgres.start();
    const server = await serverFor(t, { demo: 1, databaseUrl: await postgres.createDatabase() });
    t.after(() => postgres.dispose());
    const [speaker, listener] = [await openSeat(server), await openSeat(server, "general_south_africa")];
    await speaker.play(say("Before"));
    assert.equal(await statusOf(server, "/readyz"), 200);

    const thaw = postgres.freeze();
    const replies = [speaker.command(say("During"), "held")];
    try {
      await readyz(server, 503);
      await logged(server, /error: The database has not answered/);
      for (const seat of [speaker, listener])
        await seat.until(({ frames }) => frames.some(({ id, code }) => id === null && code === "try_again"));
      assert.equal(await statusOf(server, "/healthz"), 200);
      assert.equal(await new Visitor(server).failure("GET", "/api/session"), "503 try_again");
      assert.equal(
        (await (await Seat.connect(server)).hello({ campaign: server.demos[0].campaign })).code,
        "try_again",
      );
      replies.push(speaker.command(say("During"), "held"));
      assert.match((await speaker.command(say("Turned away"))).message, /cannot save anything/);
      assert.ok(!speaker.frames.some(({ id }) => id === "held"), "What may yet be stored was refused");
    } finally {
      thaw();
    }
    for (const reply of replies) assert.equal((await reply).type, "accepted");
    await readyz(server, 200);
    await logged(server, /Commands can be stored again/);
    await speaker.play(say("After"));
    assert.deepEqual(talk((await openSeat(server)).entries), ["Before", "During", "After"]);
  });

  it("time is given back while commits fail, although an idle server's heartbeat does not", async (t) => {
    const club = await PacedClub.start(t, shared);
    const idle = (await club.serve(club.databaseUrl)).server;
    await club.reach(club.clock.now + hours(46));
    await club.sql(fillDisk);
    assert.equal((await club.seats[1].command(say("Lost?"))).code, "try_again");
    await logged(club.server, /error: Commands cannot be stored/);
    await club.server.restart();
    assert.equal(await statusOf(club.server, "/readyz"), 503);
    club.clock.advance(hours(5));
    await readyz(idle, 503);
    await club.sql("DROP TRIGGER no_space ON commits");
    for (const server of [club.server, idle]) await readyz(server, 200);
    assert.equal(await hoursLeft(club), 2);
    assert.equal(timesUp(club.seats[0].entries), 0);
    assert.deepEqual(givenBack(club.seats[0].entries), [
      "The server was down for 5 hours, and that time is given back.",
    ]);
    assert.equal(await club.sql(`SELECT count(*) FROM commits WHERE campaign <> '${club.campaign}'`), "0");
  });

  it("/readyz finds that commits fail, for any cause, with no player's help", async (t) => {
    const club = await PacedClub.start(t, shared);
    await readyz(club.server, 200);
    await club.sql("ALTER TABLE entries ADD CONSTRAINT refuse CHECK (false) NOT VALID");
    club.clock.advance(5);
    await readyz(club.server, 503);
    await club.sql("ALTER TABLE entries DROP CONSTRAINT refuse");
    await readyz(club.server, 200);
  });

  it("a jump of the database's clock under a running server costs no time, either way", async (t) => {
    const databaseUrl = await shared.postgres.createDatabase();
    const runAhead = (days) => `CREATE OR REPLACE FUNCTION public.clock_timestamp() RETURNS timestamptz LANGUAGE sql
      AS $$ SELECT pg_catalog.clock_timestamp() + interval '${24 * days} hours' $$`;
    const database = databaseUrl.match(/club_\d+/)[0];
    await shared.postgres.sql(
      databaseUrl,
      `${runAhead(0)}; ALTER ROLE club IN DATABASE ${database} SET search_path = public, pg_catalog`,
    );
    const club = await PacedClub.start(t, shared, { databaseUrl, realClock: true });
    const [seat] = club.seats;
    for (const days of [30, 0]) {
      await club.sql(runAhead(days));
      await seat.until(
        ({ view }) => Math.round((view.clock.deadline - Date.now() / 1000) / hours(1)) === 24 * days + 48,
      );
    }
    assert.equal(timesUp(seat.entries), 0);
  });

  it("a clock that is wrong for most of its own error leaves each deadline its length", async (t) => {
    const club = await PacedClub.start(t, shared);
    await club.server.stop();
    club.clock.advance(hours(10));
    await club.server.start();
    assert.equal(await hoursLeft(club), 48);
    await club.reach(club.clock.now + hours(8));
    await club.reach(club.clock.now - hours(10));
    assert.equal(await hoursLeft(club), 40);
    await club.reach(club.clock.now + hours(11));
    await club.seats[0].play(say("Past the hour at which it went back"));
    assert.equal(await hoursLeft(club), 29);
  });

  it("a clock that runs 30 days ahead and is corrected leaves each deadline its length", async (t) => {
    const club = await PacedClub.start(t, shared);
    const month = hours(30 * 24);
    await club.server.stop();
    club.clock.advance(month);
    await club.server.start();
    assert.equal(await hoursLeft(club), 48);
    await club.reach(club.clock.now + hours(1));
    club.clock.advance(-month);
    await logged(club.server, /The clock has gone back by 2592000 s/);
    assert.equal(await hoursLeft(club), 47);

    // A sitting that is paused by the wrong clock, and goes on by the right one.
    await club.server.stop();
    club.clock.advance(month);
    await club.server.start();
    assert.equal(await hoursLeft(club), 47);
    await club.seats[0].play({ kind: "set_paused", paused: true });
    await club.reach(club.clock.now - month + hours(3));
    await club.seats[0].play({ kind: "set_paused", paused: false });
    assert.equal(await hoursLeft(club), 47);

    // The false outages are not given back again when their day comes.
    await club.reach(club.clock.now + month);
    await club.seats[0].play(say("A month on"));
    assert.equal(await hoursLeft(club), 48);
    assert.equal(timesUp(club.seats[0].entries), 1);
  });
});
