import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { openSeats, playUntil } from "../support/seat.mjs";
import { openSeat, say, sharedPostgres, talk, unlimited } from "./setup.mjs";

describe("commits that share a write", () => {
  const shared = sharedPostgres();

  async function eightCampaigns(t) {
    const served = await shared.serve(t, { demo: 8, args: unlimited });
    const open = () => Promise.all(served.server.demos.map((demo) => openSeat(served.server, "prime_minister", demo)));
    return { ...served, open, seats: await open() };
  }

  it("each land in their own campaign, in order and to the letter", async (t) => {
    const { server, seats, open } = await eightCampaigns(t);
    const speeches = (index) => Array.from({ length: 20 }, (_, count) => `{"${index}\\", NULL, ${count}} ☃`);
    await Promise.all(seats.flatMap((seat, index) => speeches(index).map((text) => seat.play(say(text)))));
    await server.restart("SIGKILL");
    for (const [index, seat] of (await open()).entries()) assert.deepEqual(talk(seat.entries), speeches(index));
  });

  it("queue each notice for its own campaign alone", async (t) => {
    const { server, sql } = await eightCampaigns(t);
    await sql(`INSERT INTO channels (id, campaign, kind, address, occasions, state, unsubscribe_token, not_before)
               SELECT id, id, 'discord', 'http://127.0.0.1:1/', '{gazette}', 'active', id, 1e12 FROM campaigns`);
    const playMonths = async (demo, months) => {
      const seats = await openSeats(server, demo);
      for (let played = 0; played < months; played++) {
        const { month } = seats.prime_minister.view.calendar;
        await playUntil(seats, (view) => view.calendar.month !== month);
      }
    };
    await Promise.all(server.demos.map((demo, index) => playMonths(demo, index % 3)));
    for (const [index, { campaign }] of server.demos.entries()) {
      const gazettes = await sql(`SELECT count(*) FROM outbox WHERE channel = '${campaign}' AND occasion = 'gazette'`);
      assert.equal(Number(gazettes), index % 3);
    }
    assert.equal(Number(await sql("SELECT count(*) FROM outbox WHERE channel <> campaign")), 0);
  });

  it("fail alone when PostgreSQL refuses one of them", async (t) => {
    const { server, seats, sql } = await eightCampaigns(t);
    await sql(`ALTER TABLE commits ADD CHECK (campaign <> '${server.demos[3].campaign}') NOT VALID`);
    for (let round = 0; round < 10; round++) {
      const replies = await Promise.all(seats.map((seat) => seat.command(say(`Round ${round}`))));
      assert.deepEqual(
        replies.map(({ type }) => type),
        seats.map((_, index) => (index === 3 ? "refused" : "accepted")),
      );
    }
  });

  it("do not wait for campaigns that somebody else has locked", async (t) => {
    const { server, seats, databaseUrl } = await eightCampaigns(t);
    const held = server.demos.slice(0, 2).map(({ campaign }) => `'${campaign}'`);
    const release = await shared.postgres.hold(
      databaseUrl,
      `INSERT INTO commits SELECT campaign, max(sequence) + 1, NULL, NULL, now(), 1, '{}' FROM commits
       WHERE campaign IN (${held}) GROUP BY campaign`,
    );
    const waiting = seats.slice(0, 2).map((seat) => seat.play(say("At last")));
    for (const text of ["One", "Two", "Three"]) await Promise.all(seats.slice(2).map((seat) => seat.play(say(text))));
    assert.deepEqual(talk(seats[0].entries), []);
    await release();
    await Promise.all(waiting);
    assert.deepEqual(talk(seats[0].entries), ["At last"]);
  });
});
