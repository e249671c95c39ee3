import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { oldClub } from "../fixtures/support/old-club.mjs";
import { answerTo } from "../fixtures/support/shown.mjs";
import { playUntil, settle } from "../support/seat.mjs";
import { eventually } from "../support/signal.mjs";
import { PacedClub } from "./paced_club.mjs";
import { sharedPostgres } from "./setup.mjs";

/** Every answer about the past that a seat can get. */
async function pastOf(seat) {
  const ledger = await answerTo(seat, { kind: "ledger" });
  const months = new Set([...ledger.sheets.map(({ month }) => month), seat.view.calendar.month]);
  const queries = [
    ...seat.view.politics.map(({ area }) => ({ kind: "dossier", area })),
    ...[...months].map((month) => ({ kind: "past_month", month })),
  ];
  const answers = [ledger];
  for (const query of queries) answers.push(await answerTo(seat, query));
  return answers;
}

describe("the index of a campaign's history", () => {
  const shared = sharedPostgres();

  it("answers as a whole replay does, as it grows, after a restart and after a rewind", async (t) => {
    const club = await PacedClub.start(t, shared, { members: 3 });
    const saves = async () => Number(await club.sql("SELECT count(DISTINCT sequence) FROM history_parts"));
    const everyones = () => Promise.all(club.seats.map(pastOf));
    async function restart(statement) {
      await club.server.kill();
      if (statement) await club.sql(statement);
      await club.server.start();
      await club.sit();
    }
    async function assertAsReplayed() {
      const indexed = await everyones();
      await restart();
      assert.deepEqual(await everyones(), indexed, "from the saved index");
      await restart("DELETE FROM history_bookmarks");
      assert.deepEqual(await everyones(), indexed, "from the events alone");
    }
    async function playTo(month) {
      while (club.seats[0].view.calendar.month < month) {
        const { window_id } = club.seats[0].view.calendar;
        await playUntil(club.seats, ({ calendar }) => calendar.window_id > window_id);
        await answerTo(club.seats[0], { kind: "ledger" });
      }
    }

    await playTo("1876-09");
    const september = club.seats[0].view.calendar.window_id;
    await playTo("1876-12");
    await eventually(async () => (await saves()) >= 2);
    await assertAsReplayed();

    const [organiser, second] = club.seats;
    await organiser.play({ kind: "open_petition", request: { kind: "rewind", window: september }, reason: "A slip." });
    const yea = { kind: "answer_petition", petition: organiser.view.affairs.petition.id, vote: "yea" };
    for (const seat of [organiser, second]) await seat.play(yea);
    await organiser.until(({ view }) => view.calendar.month === "1876-09");
    await settle(club.seats);
    assert.equal((await answerTo(organiser, { kind: "ledger" })).sheets.at(-1).month, "1876-08");
    await playTo("1877-01");
    await assertAsReplayed();
  });

  it("of a long war", async (t) => {
    const club = await oldClub(t, shared);
    const seat = await club.sit("The long war");
    const whole = await pastOf(seat);

    await t.test("reads no event twice", async () => {
      await club.sql("ALTER TABLE commits RENAME events TO out_of_reach");
      assert.deepEqual(await pastOf(seat), whole);
      await club.sql("ALTER TABLE commits RENAME out_of_reach TO events");
    });

    await t.test("may be emptied while the server runs", async () => {
      assert.notEqual(await club.sql("SELECT count(*) FROM history_parts"), "0");
      await club.sql("DELETE FROM history_bookmarks");
      assert.deepEqual(await pastOf(seat), whole);
    });

    await t.test("gives just the months that are asked for", async () => {
      const [from, to] = ["0070-01", "0070-06"];
      const since = (items) => items.filter(({ month }) => month >= from);
      const within = (items) => since(items).filter(({ month }) => month <= to);
      const [{ sheets, years }] = whole;
      assert.deepEqual(await answerTo(seat, { kind: "ledger", from, to }), {
        sheets: within(sheets),
        years: within(years),
      });
      const dossier = whole.find(({ enquiries = [] }) => enquiries.some(({ month }) => month < from));
      assert.deepEqual(await answerTo(seat, { kind: "dossier", area: dossier.area, from }), {
        ...dossier,
        enquiries: since(dossier.enquiries),
        sightings: since(dossier.sightings),
      });
    });
  });
});
