import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { openSeats, playUntil, settle } from "../support/seat.mjs";
import { PacedClub } from "./paced_club.mjs";
import { dervishes, say, sharedPostgres, talk } from "./setup.mjs";

const texts = [
  "Before\u0000after",
  "\u{1F42A} \u{20BB7} \u{1F469}\u200D\u{1F469}\u200D\u{1F467} \u{10FFFF}",
  "e\u0301 is not \u00E9, and a\u0323\u0307 is not a\u0307\u0323",
  "\u202Eالمهدي\u202C \uFEFF\uFFFF\u2028",
  '  {"a","b"} \\u0000 \\ \' <b>&amp;</b> {} %s\r\n\ttrailing  ',
  "NULL",
];
const sideOf = ({ view }) => view.members.find(({ seat }) => seat === view.me).sides[0];
const theatreOf = ({ view }) => view.talk.find(({ channel }) => channel === "theatre").to;

describe("private talk", () => {
  const shared = sharedPostgres();

  for (const [channel, speaker, hearer, addressee] of [
    ["letter", "general_china", "prime_minister", () => "prime_minister"],
    ["side", ...dervishes, sideOf],
    ["theatre", "general_egypt", "auxiliary_egypt", theatreOf],
  ]) {
    it(`by ${channel} comes back as typed, and leaves no trace for the others`, async (t) => {
      const { server } = await shared.serve(t);
      const seats = await openSeats(server);
      const others = Object.keys(seats).filter((id) => id !== speaker && id !== hearer);
      const to = addressee(seats[speaker]);
      for (const text of texts) await seats[speaker].play({ kind: "say", channel, to, text });
      await settle(seats);
      for (const id of others) assert.equal(seats[id].frames.length, 1, id);
      const conversation = seats[hearer].view.talk.find((each) => each.channel === channel && each.heard > 0);
      assert.equal(conversation.unread, texts.length);

      await seats[speaker].play(say("In the open"));
      await settle(seats);
      await server.restart("SIGKILL");
      const again = await openSeats(server);
      for (const [id, { entries, view }] of Object.entries(seats)) {
        assert.deepEqual(talk(entries), [...(others.includes(id) ? [] : texts), "In the open"]);
        assert.deepEqual(
          entries.map(({ number }) => number),
          entries.map((_, index) => index + 1),
        );
        assert.deepEqual([again[id].entries, again[id].view], [entries, view]);
      }
    });
  }

  it("is left out of the record, as standing orders are", async (t) => {
    const club = await PacedClub.start(t, shared, { months: 1 });
    const [premier, member] = club.seats;
    await premier.play({ kind: "say", channel: "letter", to: member.view.me, text: "Burn this letter" });
    await member.play({ kind: "set_standing_orders", orders: [{ kind: "abstain_elsewhere" }] });
    await playUntil(club.seats, (view) => view.calendar.window === "ended");
    const secrets = [/Burn this letter/, /abstain_elsewhere/];
    const stored = await club.sql("SELECT events FROM commits");
    const record = JSON.stringify(await club.owner.ok("GET", `/api/campaigns/${club.campaign}/record`));
    assert.match(record, /month_began/);
    for (const secret of secrets) assert.deepEqual([secret.test(stored), secret.test(record)], [true, false]);
  });
});
