import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { hours } from "../support/clock.mjs";
import { eventually } from "../support/signal.mjs";
import { NotifiedClub } from "./notified_club.mjs";
import { givenBack, timesUp } from "./paced_club.mjs";
import { openDivision, openSeat, say, sharedPostgres, talk } from "./setup.mjs";

const upTo = (count) => Array.from({ length: count }, (_, index) => index + 1);
const hears = (seat, text) => seat.until(({ entries }) => talk(entries).includes(text));

describe("several servers on one database", () => {
  const shared = sharedPostgres();

  async function serveDemo(t, count) {
    const { server, databaseUrl, sql } = await shared.serve(t);
    const servers = [server];
    while (servers.length < count) servers.push((await shared.serve(t, { databaseUrl, demo: 0 })).server);
    return { servers, sql, sit: (index, seat) => openSeat(servers[index], seat, server.demos[0]) };
  }

  /** A club on three servers, whose second member is told of divisions and Gazettes at a path for each. */
  async function serveClub(t) {
    const club = await NotifiedClub.open(t, shared);
    await club.found({ members: 4 });
    const servers = [club.server];
    while (servers.length < 3) servers.push((await club.serve(club.databaseUrl)).server);
    for (const occasion of ["division", "gazette"])
      await club.hook("ntfy", `/${occasion}`, { visitor: club.visitors[1], occasions: [occasion] });
    return { club, servers };
  }

  /** Opens a division through the first server, lets the month run out, and checks what each server then shows. */
  async function passMonth(club, servers, month) {
    const [{ view }] = await club.sit(servers[0]);
    const motion = await club.move(`Business of month ${month}`);
    assert.equal(await club.sql("SELECT count(*) FROM outbox"), "1");
    await club.flush();
    await club.reach(view.clock.deadline);
    assert.equal(await club.sql("SELECT count(*) FROM entries WHERE body LIKE '%Time is up%'"), `${month}`);
    await club.flush();
    for (const server of servers) {
      const [{ view: next, entries }] = await club.sit(server);
      assert.deepEqual(
        [next.calendar.month, next.clock.deadline, timesUp(entries), givenBack(entries)],
        [`1875-0${month + 1}`, view.clock.deadline + hours(48), month, []],
      );
    }
    const [divisions, gazettes] = [club.hooks.to("/division"), club.hooks.to("/gazette")];
    assert.deepEqual([divisions.length, gazettes.length], [month, month]);
    assert.deepEqual(divisions.at(-1).text.match(/Division on motion \d+/g), [`Division on motion ${motion}`]);
    // A notice that was queued twice would go in one message, with this in its title.
    for (const { headers } of [...divisions, ...gazettes]) assert.doesNotMatch(headers["x-title"], /more\)/);
  }

  it("give each update once and in order to a player whose own server is idle", async (t) => {
    const { servers, sit } = await serveDemo(t, 3);
    const { seats, motion, vote } = await openDivision(servers[0]);
    const speakers = [seats.general_egypt, await sit(1, "general_india")];
    const watcher = await sit(2, "general_china");
    const speeches = upTo(12).map((number) => `Speech ${number}`);
    for (const [index, text] of speeches.entries()) await speakers[index % 2].play(say(text));
    await speakers[0].play(vote("nay"));
    await watcher.until(({ view }) => view.motions.find(({ id }) => id === motion).votes.general_egypt === "nay");
    await speakers[1].play(say("Last"));
    for (const seat of [watcher, ...speakers]) {
      await hears(seat, "Last");
      assert.deepEqual(talk(seat.entries), [...speeches, "Last"]);
    }
    const revisions = watcher.frames.slice(1).map(({ revision }) => revision);
    assert.deepEqual(revisions, upTo(revisions.length));
    const fresh = await sit(1, "general_china");
    assert.deepEqual([watcher.view, watcher.entries], [fresh.view, fresh.entries]);
  });

  it("catch up and decide again when another wrote first", async (t) => {
    const { sit } = await serveDemo(t, 2);
    const [here, there] = [await sit(0), await sit(1)];
    await here.play(say("One"), "c1");
    await there.play(say("Two"));
    await there.play(say("One"), "c1");
    assert.deepEqual(talk(there.entries), ["One", "Two"]);
    await here.play(say("Three"));
    assert.deepEqual(talk(here.entries), ["One", "Two", "Three"]);
    assert.deepEqual(here.entries, (await sit(1)).entries);
  });

  it("store once each of the commands that race through two of them", async (t) => {
    const { sit, sql } = await serveDemo(t, 2);
    const seats = [await sit(0), await sit(1)];
    const texts = (side) => upTo(20).flatMap((number) => [`${side} ${number}`, `both ${number}`]);
    const sent = [texts("left"), texts("right")];
    async function store(seat, text) {
      const { type, code } = await seat.command(say(text), text);
      if (type !== "accepted") assert.equal(code, "try_again");
      return type === "accepted";
    }
    await Promise.all(
      seats.map(async (seat, index) => {
        for (const text of sent[index]) await eventually(() => store(seat, text));
      }),
    );
    const ids = await sql("SELECT command_id FROM commits WHERE command_id ~ '(left|right|both) ' ORDER BY sequence");
    const stored = ids.split("\n").map((id) => JSON.parse(id));
    assert.deepEqual(stored.toSorted(), [...new Set(sent.flat())].sort());
    for (const side of ["left", "right"]) {
      const isOwn = (text) => text.startsWith(side);
      assert.deepEqual(stored.filter(isOwn), texts(side).filter(isOwn));
    }
    for (const seat of seats) {
      await hears(seat, stored.at(-1));
      assert.deepEqual(talk(seat.entries), stored);
    }
  });

  it("fire each deadline once, and queue and deliver each notice once", async (t) => {
    const { club, servers } = await serveClub(t);
    for (const month of upTo(3)) await passMonth(club, [...servers.slice(month - 1), ...servers], month);
  });

  it("carry on with play, deadlines and notices as one after another is killed", async (t) => {
    const { club, servers } = await serveClub(t);
    await passMonth(club, servers, 1);
    for (const month of [2, 3]) {
      await servers.shift().kill();
      await passMonth(club, servers, month);
    }
  });
});
