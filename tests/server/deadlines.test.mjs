import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { hours } from "../support/clock.mjs";
import { Relay } from "../support/relay.mjs";
import { eventually } from "../support/signal.mjs";
import { givenBack, PacedClub, timesUp } from "./paced_club.mjs";
import { say, sharedPostgres } from "./setup.mjs";

const extend = ({ view }, minutes) => ({ kind: "extend", window: view.calendar.window_id, minutes });
const deadlineOf = (club) => club.seats[0].view.clock.deadline;

/** What a member finds who comes back now: the month, its deadline, and how many windows have run out. */
async function found(club, server) {
  const [{ view, entries }] = await club.sit(server);
  return [view.calendar.month, view.clock.deadline, timesUp(entries)];
}

describe("a deadline", () => {
  const shared = sharedPostgres();

  it("fires with nobody connected, on time and not before, and only once across restarts", async (t) => {
    const club = await PacedClub.start(t, shared);
    const deadline = club.clock.now + hours(48);
    await club.reach(deadline - 5);
    assert.deepEqual(await found(club), ["1875-01", deadline, 0]);
    await club.leave();
    await club.reach(deadline);
    for (const signal of ["SIGTERM", "SIGKILL"]) {
      await club.server.restart(signal);
      await club.caughtUp();
      assert.deepEqual(await found(club), ["1875-02", deadline + hours(48), 1]);
    }
  });

  for (const delivered of [true, false]) {
    it(`fires once if the server is killed while its commit is being ${delivered ? "stored" : "lost"}`, async (t) => {
      const relay = await Relay.start(shared.postgres);
      t.after(() => relay.dispose());
      const databaseUrl = relay.url(await shared.postgres.createDatabase());
      const club = await PacedClub.start(t, shared, { databaseUrl });
      const deadline = deadlineOf(club);
      const broken = relay.breakAt("time_ran_out", { delivered });
      club.clock.set(deadline);
      await broken;
      await club.server.kill();
      relay.mend();
      await club.server.start();
      await club.caughtUp();
      assert.deepEqual(await found(club), ["1875-02", deadline + hours(48), 1]);
    });
  }

  it("fires once with two servers on one database", async (t) => {
    const club = await PacedClub.start(t, shared);
    const { server: second } = await club.serve(club.databaseUrl);
    for (let month = 2; month <= 6; month++) {
      await club.reach(club.clock.now + hours(48));
      const expected = [`1875-0${month}`, club.clock.now + hours(48), month - 1];
      assert.deepEqual([await found(club), await found(club, second)], [expected, expected]);
    }
  });

  it("waits through a pause, and keeps the time that it had left", async (t) => {
    const club = await PacedClub.start(t, shared);
    await club.reach(deadlineOf(club) - hours(5));
    await club.seats[0].play({ kind: "set_paused", paused: true });
    await club.server.stop();
    club.clock.advance(hours(100));
    await club.server.start();
    await club.reach(club.clock.now + hours(100));
    const [organiser] = await club.sit();
    await organiser.play({ kind: "set_paused", paused: false });
    assert.deepEqual(await found(club), ["1875-01", club.clock.now + hours(5), 0]);
    assert.deepEqual(givenBack(organiser.entries), []);
    club.clock.advance(hours(5));
    await organiser.until(({ entries }) => timesUp(entries) === 1);
  });

  it("is moved by the organiser's extension, and by nobody else's", async (t) => {
    const club = await PacedClub.start(t, shared);
    const [organiser, member] = club.seats;
    const first = deadlineOf(club);
    assert.equal((await member.command(extend(member, 90))).code, "not_yours");
    await organiser.play(extend(organiser, 90));
    await club.reach(first);
    assert.deepEqual(await found(club), ["1875-01", first + hours(1.5), 0]);
    const late = extend(organiser, 90);
    await club.reach(first + hours(1.5));
    assert.equal((await organiser.command(late)).type, "refused");
    assert.deepEqual(await found(club), ["1875-02", club.clock.now + hours(48), 1]);
  });

  it("loses whole to an extension that races it, or else the extension is refused", async (t) => {
    const club = await PacedClub.start(t, shared);
    await club.serve(club.databaseUrl);
    const outcomes = [];
    for (const extensionFirst of [true, false, true, false]) {
      const [organiser] = club.seats;
      const { calendar, clock } = organiser.view;
      // The first commit stops half way, so that its rival is judged on the state before it.
      const release = await shared.postgres.stall(club.databaseUrl, "BEFORE INSERT ON alarms FOR EACH ROW");
      if (!extensionFirst) {
        club.clock.set(clock.deadline);
        await shared.postgres.untilBlocked(club.databaseUrl, 1);
      }
      const reply = organiser.command(extend(organiser, 60));
      if (extensionFirst) {
        await shared.postgres.untilBlocked(club.databaseUrl, 1);
        club.clock.set(clock.deadline);
        await eventually(async () => (await club.sql("SELECT claimed_until IS NOT NULL FROM alarms")) === "t");
      }
      await release();
      outcomes.push((await reply).type);
      await club.leave();
      await club.caughtUp();
      const [{ view, entries }] = await club.sit();
      const latest = entries.findLast(({ text }) => /^Time is up|extends/.test(text));
      assert.match(latest.text, extensionFirst ? /extends/ : /^Time is up/);
      assert.equal(view.calendar.window_id, calendar.window_id + (extensionFirst ? 0 : 1));
      assert.equal(view.clock.deadline, clock.deadline + hours(extensionFirst ? 1 : 48));
    }
    assert.deepEqual(outcomes, ["accepted", "refused", "accepted", "refused"]);
    const stored = (text) => club.sql(`SELECT count(*) FROM entries WHERE body LIKE '%${text}%'`).then(Number);
    assert.deepEqual([await stored("organiser extends"), await stored("Time is up")], [2, 2]);
  });

  it("that cannot be stored holds up no other campaign, and fires once it can", async (t) => {
    const club = await PacedClub.start(t, shared);
    const other = await new PacedClub(club).found();
    await club.sql(`ALTER TABLE entries ADD CONSTRAINT refuse CHECK (campaign <> '${club.campaign}') NOT VALID`);
    club.clock.set(deadlineOf(club));
    await other.seats[0].until(({ entries }) => timesUp(entries) === 1);
    await club.server.run.until(() => club.server.run.stderr.includes(`${club.campaign} will be tried again`));
    assert.deepEqual(await found(club), ["1875-01", club.clock.now, 0]);
    await club.sql("ALTER TABLE entries DROP CONSTRAINT refuse");
    await club.seats[1].play(say("Any commit has it tried at once"));
    await club.seats[0].until(({ entries }) => timesUp(entries) === 1);
  });

  it("is set by the database's clock where the server's differs", async (t) => {
    const databaseUrl = await shared.postgres.createDatabase();
    await shared.postgres.sql(
      databaseUrl,
      `CREATE FUNCTION public.clock_timestamp() RETURNS timestamptz LANGUAGE sql
         AS $$ SELECT pg_catalog.clock_timestamp() + interval '10 hours' $$;
       ALTER ROLE club IN DATABASE ${databaseUrl.match(/club_\d+/)[0]} SET search_path = public, pg_catalog`,
    );
    const club = await PacedClub.start(t, shared, { databaseUrl, realClock: true });
    assert.equal(Math.round((deadlineOf(club) - Date.now() / 1000) / hours(1)), 58);
    assert.match(club.server.run.stderr, /clock is -3\d{4} s from the database's/);
  });
});

describe("time during which no server ran", () => {
  const shared = sharedPostgres();

  async function withTwoHoursLeft(t) {
    const club = await PacedClub.start(t, shared);
    await club.reach(deadlineOf(club) - hours(2));
    return club;
  }

  async function assertGivenBack(club, duration) {
    await club.caughtUp();
    assert.deepEqual(await found(club), ["1875-01", club.clock.now + hours(2), 0]);
    assert.deepEqual(givenBack(club.seats[0].entries), [
      `The server was down for ${duration}, and that time is given back.`,
    ]);
  }

  for (const [signal, lost, duration] of [
    ["SIGTERM", hours(0.5), "30 minutes"],
    ["SIGKILL", hours(72), "3 days"],
  ]) {
    it(`is given back once, after ${signal} and ${duration}`, async (t) => {
      const club = await withTwoHoursLeft(t);
      await club.server.stop(signal);
      club.clock.advance(lost);
      await club.server.start();
      await assertGivenBack(club, duration);
      await club.server.restart(signal);
      await assertGivenBack(club, duration);
      await club.reach(deadlineOf(club));
      assert.equal((await found(club))[0], "1875-02");
    });
  }

  it("includes the time that the database was away", async (t) => {
    const club = await withTwoHoursLeft(t);
    const { run } = club.server;
    await shared.postgres.stop();
    try {
      await run.until(() => run.stderr.includes("Deadlines wait for the database"));
      club.clock.advance(hours(5));
    } finally {
      await shared.postgres.start();
    }
    await assertGivenBack(club, "5 hours");
  });

  it("does not include a quick restart, or time during which another server ran", async (t) => {
    const club = await withTwoHoursLeft(t);
    const deadline = deadlineOf(club);
    await club.server.stop();
    club.clock.advance(15);
    await club.serve(club.databaseUrl);
    await club.reach(club.clock.now + hours(1));
    await club.server.start();
    await club.caughtUp();
    assert.deepEqual(await found(club), ["1875-01", deadline, 0]);
    assert.deepEqual(givenBack(club.seats[0].entries), []);
  });
});
