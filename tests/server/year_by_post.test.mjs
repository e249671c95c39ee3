import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { hours } from "../support/clock.mjs";
import { everything, MailServer } from "../support/mail.mjs";
import { settle } from "../support/seat.mjs";
import { settings, tokenOf, Visitor } from "../support/visitor.mjs";
import { NotifiedClub } from "./notified_club.mjs";
import { sharedPostgres } from "./setup.mjs";

// What each of the ten asks for. The last three never answer.
const wishes = [
  everything,
  ["my_move"],
  ["division"],
  ["gazette"],
  [],
  ["my_move", "reminder"],
  ["division", "gazette"],
  everything,
  ["reminder"],
  ["my_move", "division"],
];

/** What a seat was owed, but for reminders, going only by the frames on its socket. */
function owedBy({ frames }) {
  const owed = [];
  let before = frames[0].view;
  for (const { sections } of frames.filter(({ type }) => type === "update")) {
    const view = { ...before, ...sections };
    const { me, calendar } = view;
    const isAwaited = (each) => each.calendar.waiting_on.includes(me);
    const isNew = calendar.window_id !== before.calendar.window_id;
    if (isAwaited(view) && (isNew || !isAwaited(before))) owed.push(`my_move ${calendar.month_name}`);
    for (const { id, status, votes } of view.motions) {
      const wasOpen = before.motions.some((motion) => motion.id === id && motion.status === "open");
      if (status === "open" && !wasOpen && !votes[me]) owed.push(`division ${id}`);
    }
    if (calendar.month !== before.calendar.month || (isNew && calendar.window === "ended"))
      owed.push(`gazette ${before.calendar.month_name}`);
    before = view;
  }
  return owed;
}

const forms = {
  my_move: /^Your move\n.* in (\w+ \d+)\./,
  reminder: /^Time is running out\n.* in (\w+ \d+)\./,
  division: /^Division on motion (\d+)\n/,
  gazette: /^The Gazette, (\w+ \d+)\n/,
  club: /^Club (business)\n/,
};

function noticesIn(messages) {
  const named = (text) => {
    const [occasion, form] = Object.entries(forms).find(([, each]) => each.test(text)) ?? assert.fail(text);
    return `${occasion} ${text.match(form)[1]}`;
  };
  return messages
    .flatMap(({ text }) =>
      text
        .split(/^By post: /m)
        .slice(1)
        .map(named),
    )
    .sort();
}

describe("a year by post", () => {
  const shared = sharedPostgres();

  it("is finished by ten players of whom three never answer, and each gets just what he asked for", async (t) => {
    const mail = await MailServer.start();
    t.after(() => mail.stop());
    const club = await NotifiedClub.open(t, shared, { args: mail.options });
    const { owner, hooks, clock } = club;
    const roll = await owner.ok("POST", "/api/campaigns", { name: "By post", settings, organiser_plays: true });
    club.campaign = roll.campaign;
    club.visitors = [owner];
    for (const { link } of roll.seats.slice(1))
      club.visitors.push(await Visitor.signUp(club.server, tokenOf(link), `Member ${club.visitors.length}`));
    for (const [index, visitor] of club.visitors.entries()) {
      await mail.confirm(visitor, `${index}@club.test`, wishes[index]);
      await club.hook("ntfy", `/${index}`, { visitor, occasions: wishes.at(-1 - index) });
    }
    await club.hook("ntfy", "/club", { list: `/api/campaigns/${club.campaign}/channels` });
    const seats = await club.sit();
    assert.equal(seats.length, 10);
    const [premier] = seats;
    const answering = seats.slice(0, 7);
    await premier.play({ kind: "set_pacing", pacing: { pace: "daily", time_zone: "Europe/London" } });
    for (const seat of answering)
      await seat.play({ ...seat.action("cast_ballot").suggestion, candidates: [premier.view.me] });

    const reminders = seats.map(() => []);
    const moved = new Set();
    for (await settle(seats); premier.view.calendar.window !== "ended"; await settle(seats)) {
      const { window, month, month_name, waiting_on } = premier.view.calendar;
      const next = answering.find((seat) => seat.awaited());
      if (window === "sitting" && !moved.has(month)) {
        await club.move(`That ${month_name} be a quiet month`);
        if (moved.add(month).size === 6)
          await premier.play({ ...premier.action("correct").suggestion, reason: "A slip" });
      } else if (next) {
        await next.play(next.awaited().suggestion);
      } else {
        const { deadline } = premier.view.clock;
        for (const [index, { view }] of seats.entries())
          if (waiting_on.includes(view.me)) reminders[index].push(`reminder ${month_name}`);
        await club.reach(deadline - hours(2));
        clock.set(deadline - hours(1));
        await club.reach(deadline);
      }
    }
    await club.flush();
    assert.equal(moved.size, 12);

    for (const [index, seat] of seats.entries()) {
      const owed = [...owedBy(seat), ...reminders[index]];
      const chosen = (occasions) =>
        ["club business", ...owed.filter((notice) => occasions.includes(notice.split(" ")[0]))].sort();
      const mails = mail.mails.filter(({ to }) => to === `${index}@club.test`);
      assert.deepEqual(noticesIn(mails), chosen(wishes[index]), `mail to ${index}`);
      assert.deepEqual(noticesIn(hooks.to(`/${index}`)), chosen(wishes.at(-1 - index)), `posts to ${index}`);
    }
    assert.ok(reminders.slice(7).every((owed) => owed.length > 12));
    const news = owedBy(seats[9]).filter((notice) => !notice.startsWith("my_move"));
    assert.ok(news.length >= 24);
    assert.deepEqual(noticesIn(hooks.to("/club")), ["club business", ...news].sort());
  });
});
