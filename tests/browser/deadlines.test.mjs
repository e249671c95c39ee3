import assert from "node:assert/strict";
import { hours } from "../support/clock.mjs";
import { foundedTest, tableMotion } from "./founded.mjs";
import { assertFits, button, choose, expand, field, gone, goToPage, item, panel, press, see } from "./user-actions.mjs";

const inLondon = { timezoneId: "Europe/London" };
const inNewYork = { timezoneId: "America/New_York" };
const daily = { kind: "set_pacing", pacing: { pace: "daily", time_zone: "Europe/London", quiet_days: [] } };

// New York's clocks go forward at 07:00 UTC on Sunday 10 March 2030, and London's three weeks later.
foundedTest(
  "the organiser sets a pace, and each reader sees the deadline by his own clock until it passes",
  async (club, open) => {
    const organiser = await open("organiser", "page=club", inLondon);
    const member = await open("general_south_africa", "page=desk", inNewYork);
    const form = await expand(organiser, "set_pacing");
    await form.getByRole("radio", { name: "Daily" }).check();
    await field(form, "Monday").check();
    await choose(form, "Club night", "Thursday");
    await form.getByText("Each window’s own length").click();
    await field(form, "Contact").fill("6");
    await assertFits(organiser, "the pace");
    await press(form, "Keep this pace");
    await see(organiser, /Sunday,? 10 March at 15:00 GMT \(in 24 hours\)/);
    assert.deepEqual((await club.view()).clock.pacing, {
      ...daily.pacing,
      minutes: { contact: 360 },
      quiet_days: ["monday"],
      club_night: { day: "thursday", begins: 19 * 60 },
    });
    // It is now 10:00 in New York, and 24 hours on it will be 11:00.
    await see(member, /Sunday,? 10 March at 11:00 GMT-4 \(in 24 hours\)/);

    const extension = await expand(organiser, "extend");
    await field(extension, "Extend by").fill("2");
    await choose(extension, "Extend by: unit", "hours");
    await press(extension, "Extend it");
    await press(extension, "Yes, go ahead");
    await see(member, /10 March at 13:00 GMT-4 \(in 26 hours\)/);

    await press(organiser, "Stop the clock");
    await see(member, "The clock is stopped.");
    assert.equal(await member.getByText("Deadline:").count(), 0);
    club.clock.advance(hours(1));
    await press(organiser, "Restart the clock");
    await see(member, /10 March at 14:00 GMT-4/);

    club.clock.advance(hours(26));
    await see(member, "January 1875 · Sitting");
    // Six hours on Sunday, none on the quiet Monday, and the other 42 from the start of Tuesday.
    await goToPage(member, "House");
    await see(panel(member, "Order paper"), /Wednesday,? 13 March at 14:00 GMT-4/);
  },
  { time: "2030-03-09T15:00:00Z" },
);

foundedTest(
  "a link opens its division, which stretches the sitting, and later says that it has closed",
  async (club, open) => {
    await club.playUntil("sitting");
    await club.seats.general_south_africa.play(daily);
    club.clock.advance(hours(43));
    const motions = [await tableMotion(club), await tableMotion(club), await tableMotion(club)];
    const last = motions.at(-1);
    const page = await open("general_egypt", `page=house&motion=${last}`, inLondon);
    const division = item(page, `Motion ${last}`);
    // A division has at least half a sitting, and this one has only five hours left.
    await see(panel(page, "Order paper"), /Deadline: Wednesday,? 9 January at 09:00 GMT \(in 5 hours\)/);
    await see(division, /Thursday,? 10 January at 04:00 GMT \(in 24 hours\)/);
    const inSight = (element) => scrollY > 0 && element.getBoundingClientRect().bottom < innerHeight;
    await page.waitForFunction(inSight, await button(division, "Yea").elementHandle());

    club.clock.advance(hours(5));
    await see(page, "The sitting runs on for its open divisions");
    for (const seat of Object.values(club.seats)) await seat.command({ kind: "cast_vote", motion: last, vote: "nay" });
    await see(division, "This division has closed.");
    await gone(button(division, "Yea"));

    club.clock.advance(hours(19));
    await club.seats.prime_minister.until(({ view }) => view.calendar.window !== "sitting");
    await club.playUntil("native_orders");
    await see(page, `Motion ${last} is no longer before the House.`);
  },
  { post: "general_south_africa" },
);

foundedTest("an organiser who does not play closes a window that has been open a day", async (club, open) => {
  const organiser = await open("organiser", "page=club");
  await see(organiser, "There are no deadlines.");
  assert.equal(await button(organiser, /close/).count(), 0);
  club.clock.advance(hours(24));
  await press(organiser, /As organiser, close/);
  await press(organiser, "Yes, go ahead");
  await see(organiser, "January 1875 · Sitting");
});
