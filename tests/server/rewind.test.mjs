import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { hours } from "../support/clock.mjs";
import { playUntil, settle } from "../support/seat.mjs";
import { eventually } from "../support/signal.mjs";
import { PacedClub } from "./paced_club.mjs";
import { say, sharedPostgres, talk } from "./setup.mjs";

const gameIn = ({ calendar, accounts, empire, politics }) => ({ month: calendar.month, accounts, empire, politics });
const seenBy = (seats) => seats.map(({ view, entries }) => ({ view, entries: entries.slice(-100) }));
const eventsPerSnapshot = 200;

describe("a rewind", () => {
  const shared = sharedPostgres();

  it("is carried by petition, keeps the talk, and survives a restart from an older snapshot", async (t) => {
    const club = await PacedClub.start(t, shared, { members: 3 });
    const [organiser, second, third] = club.seats;
    const january = organiser.view;
    await playUntil(club.seats, (view) => view.calendar.month === "1875-03");
    const march = organiser.view;
    assert.notDeepEqual(march.accounts, january.accounts);
    const snapshot = () => club.sql("SELECT sequence FROM snapshots").then(Number);
    const lastOfMarch = Number(await club.sql("SELECT max(sequence) FROM commits"));
    await Promise.all(Array.from({ length: eventsPerSnapshot }, (_, index) => third.play(say(`Hear, hear ${index}`))));
    await eventually(async () => (await snapshot()) > lastOfMarch);
    const older = await club.sql("SELECT format('(%L, %s, %L)', campaign, sequence, body) FROM snapshots");

    await club.reach(club.clock.now + hours(1));
    const request = { kind: "rewind", window: january.calendar.window_id };
    await organiser.play({ kind: "open_petition", request, reason: "We misread the budget." });
    const yea = { kind: "answer_petition", petition: organiser.view.affairs.petition.id, vote: "yea" };
    await organiser.play(yea);
    await club.caughtUp();
    await organiser.barrier();
    assert.equal(organiser.view.calendar.month, "1875-03");
    await second.play(yea);
    await third.until(({ view }) => view.calendar.month === "1875-01");
    await settle(club.seats);
    assert.deepEqual(gameIn(organiser.view), gameIn(january));
    assert.equal(organiser.view.calendar.window_id, march.calendar.window_id + 1);
    assert.equal(organiser.view.clock.deadline, club.clock.now + hours(48));
    assert.equal(talk(organiser.entries).length, eventsPerSnapshot);

    const before = seenBy(club.seats);
    await club.server.kill();
    await club.sql(`DELETE FROM snapshots; INSERT INTO snapshots (campaign, sequence, body) VALUES ${older}`);
    await club.server.start();
    assert.deepEqual(seenBy(await club.sit()), before);
    await playUntil(club.seats, (view) => view.calendar.month === "1875-03");
    const labels = await club.sql("SELECT count(*) FROM commits WHERE events::text LIKE '%1875-03#1/politics/%'");
    assert.equal(Number(labels), 1, "March's political dice are rolled afresh");
  });
});
