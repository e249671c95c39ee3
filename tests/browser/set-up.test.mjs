import assert from "node:assert/strict";
import { playUntil, settle } from "../support/seat.mjs";
import { tokenOf, Visitor } from "../support/visitor.mjs";
import { desktop } from "./chromium.mjs";
import { clubTest } from "./club.mjs";
import { stopClock } from "./form-trial.mjs";
import {
  action,
  assertFits,
  button,
  choose,
  field,
  goToPage,
  panel,
  press,
  pressAndAgree,
  see,
  tapBox,
} from "./user-actions.mjs";

const garrisons = [
  ["British infantry", "Kabul", 6],
  ["Indian infantry", "Kandahar", 8],
  ["British cavalry", "Afghanistan 5", 2],
  ["Egyptian infantry", "Khartoum", 6],
  ["Natal infantry", "Natal 2", 4],
  ["British infantry", "England", 14],
];
const sheet = [
  "Troops\tPlace\tName",
  ...garrisons.flatMap(([troops, place, count]) =>
    Array.from({ length: count }, (_, index) => `${troops}\t${place}\t${place} Column ${index + 1}`),
  ),
].join("\n");
const cardsGone = ["Murder at Mandalay", "The Tsar", "Russian Sails", "The Khedive", "The Suez Canal", "The Congress"];

/** Counts as a finger would: a list is opened and then chosen from, and typing needs a tap on its field. */
class Finger {
  taps = 0;

  async tap(locator) {
    this.taps++;
    await locator.click();
  }

  open(scope, title) {
    return this.tap(panel(scope, title).getByRole("button").first());
  }

  async type(scope, label, text) {
    this.taps++;
    await field(scope, label).fill(text);
  }

  async choose(scope, label, text) {
    this.taps += 2;
    await choose(scope, label, text);
  }
}

async function pageOf(club, visitor, address, options) {
  const page = await club.chromium.newPage(options);
  const [name, value] = visitor.cookie.split("=");
  await page.context().addCookies([{ name, value, url: club.server.url }]);
  await page.goto(`${club.server.url}/#${address}`);
  return page;
}

async function fillInThePosition(page, finger) {
  await finger.choose(page, "First month", "Month 14: February 1876");
  await finger.tap(field(page, "Its card and political dice are already done"));
  await finger.type(page, "In the Treasury (£)", "£510,000");
  await finger.type(page, "Loan owed (£)", "60000");
  await finger.type(page, "Year of the loan", "1875");

  await finger.open(page, "Areas and wars");
  await finger.open(page, "Afghanistan");
  await finger.choose(page, "Political level", "4: war");
  await finger.type(page, "Independence", "12");
  await finger.type(page, "Domination", "7");
  await finger.choose(page, "In arms since", "September 1875");

  await finger.open(page, "Cards");
  for (const title of cardsGone) await finger.tap(page.getByRole("checkbox", { name: title }));

  await finger.open(page, "Members and posts");
  const posts = { Owner: "General in Afghanistan", Ann: "Prime Minister", Ben: "General in China", Cy: "in India" };
  for (const [name, post] of Object.entries(posts))
    await finger.choose(page.getByRole("group", { name, exact: true }), "Post", post);

  await finger.open(page, "Order of battle");
  await finger.type(page, "Paste from a spreadsheet", sheet);
  await finger.tap(button(page, "Accept 40 units"));
}

clubTest(
  "a club of four brings in month 14, with an Afghan war, and plays month 15",
  async (club, t) => {
    const owner = await Visitor.signUp(club.server, club.server.ownerToken, "Owner");
    const page = await pageOf(club, owner, "page=lobby");
    const finger = new Finger();
    await finger.type(page, "Campaign name", "From paper");
    await finger.type(page, "Members", "4");
    await finger.tap(field(page, "Set up a position first"));
    await finger.tap(button(page, "Create the campaign"));
    await finger.tap(page.getByRole("link", { name: "invite the members" }));
    await panel(page, "From paper").waitFor();
    const links = await field(page, "Invitation link").evaluateAll((inputs) => inputs.map(({ value }) => value));
    const people = [owner];
    for (const [index, name] of ["Ann", "Ben", "Cy"].entries())
      people.push(await Visitor.signUp(club.server, tokenOf(links[index]), name));
    finger.taps++;
    await page.goBack();
    await fillInThePosition(page, finger);
    await see(page, "The draft is saved.");
    await assertFits(page, "The set-up");
    const campaign = new URLSearchParams(page.url().split("#")[1]).get("campaign");
    const seats = await Promise.all(people.map((person) => person.sit(campaign)));

    await t.test("the draft is there after a reload and on another device, where the map edits it", async () => {
      await page.reload();
      await see(page, "February 1876, £510,000, £60,000 owed");
      const other = await pageOf(club, owner, `campaign=${campaign}`, { viewport: desktop });
      await see(other, "In arms: Afghanistan");
      await choose(other, "Theatre", "Afghanistan");
      await tapBox(other, "afghanistan_8");
      await choose(other, "Fort", "Small");
      await choose(other, "Add a unit", "gunboat");
      await panel(other, /gunboat/)
        .getByRole("button", { name: "1 fault" })
        .click();
      await see(other, "A gunboat needs a port or a river");
      await see(page, "It has 1 fault to mend.");
      await button(other, "Remove").click();
      await seats[0].until(({ view }) => view.set_up.draft.opening.units.length === 40);
      assert.equal(seats[1].view.set_up.draft, undefined);

      await see(page, "The draft is saved.");
      const opening = { ...seats[0].view.set_up.draft.opening, treasury: 1 };
      await page.clock.install();
      await stopClock(page);
      await field(page, "This year’s budget (£)").fill("650000");
      await seats[0].play({ kind: "save_set_up", window: seats[0].view.calendar.window_id, opening });
      await page.clock.resume();
      await button(page, "Keep this one").click();
      await see(other, "February 1876, £510,000");
      await seats[0].until(({ view }) => view.set_up.draft.opening.budget === 650_000);
      await other.close();
    });

    await t.test("a paste outlives its panel, can be corrected twice, and holds up the announcement", async () => {
      await press(page, /^Order of battle/);
      await field(page, "Paste from a spreadsheet").fill("Troops,Place\ncavalry,Kabul");
      await press(page, "It means Natal cavalry");
      await press(page, "Undo my last choice");
      await press(page, "It means Indian cavalry");
      await see(panel(page, "How it was read"), "Indian cavalry");
      await press(page, /^Order of battle.*The paste is not accepted yet/);
      await pressAndAgree(page, "Announce the position");
      await see(page, "Accept or discard what you pasted");
      await press(page, /^Order of battle/);
      await press(page, "Discard the paste");
    });

    await finger.tap(button(page, "Announce the position"));
    await finger.tap(button(page, "Yes, go ahead"));
    await see(page, "The native commanders are entering their forces");
    t.diagnostic(`The organiser's taps: ${finger.taps}`);
    assert.equal(await action(page, "enter_forces").count(), 0);

    const afghan = await pageOf(club, people[2], `campaign=${campaign}`);
    const form = action(afghan, "enter_forces");
    await choose(form, "Add a force at", "Herat");
    await field(form, "Infantry").fill("237");
    await field(form, "Leader, if any").fill("Ayub Khan");
    await assertFits(afghan, "The natives' form");
    await button(form, "Enter 237 figures").click();
    await seats[0].until(({ view }) => view.calendar.window === "native_orders");
    await settle(seats);

    const { view } = seats[0];
    const { rising } = view.politics.find(({ area }) => area === "afghanistan");
    assert.deepEqual([view.calendar.month, rising.independence, rising.domination], ["1876-02", 12, 7]);
    assert.deepEqual([view.accounts.cash, view.accounts.loan], [510_000, { principal: 60_000, year: 1875 }]);
    assert.equal(view.empire.units.filter(({ name }) => /Column \d+$/.test(name)).length, 40);
    assert.deepEqual(view.empire.structures.forts, { afghanistan_8: "small" });
    assert.equal(seats[2].view.sides[0].army.forces[0].leader, "Ayub Khan");
    assert.doesNotMatch(JSON.stringify(seats[0].frames), /Ayub|"infantry":237/);
    await see(page, /Afghanistan: war since September 1875, independence 12, domination 7\./);

    await playUntil(seats, ({ calendar }) => calendar.month === "1876-03" && calendar.window === "sitting");
    const { result: scenario } = await seats[0].query({ kind: "scenario" });
    const { title } = scenario.cards.find(({ id }) => id === seats[0].view.calendar.card);
    assert.ok(!cardsGone.some((gone) => title.startsWith(gone)), title);
    await playUntil(seats, ({ calendar }) => calendar.month === "1876-04");
    for (const name of ["Treasury", "Gazette"]) await goToPage(page, name);
    assert.equal(await page.getByText("January 1876").count(), 0);
    assert.equal(await page.getByRole("alert").count(), 0);

    await t.test(
      "a ready campaign that is brought in later has its wars under way, and wants their leaders",
      async () => {
        const form = { name: "Later", built_in: "sudan_1883", organiser_plays: true, set_up: true };
        const later = await owner.ok("POST", "/api/campaigns", {
          ...form,
          settings: { months: 24, fog: "hidden", members: 2 },
        });
        await page.goto(`${club.server.url}/#campaign=${later.campaign}`);
        await choose(page, "First month", "Month 6:");
        await press(page, /^Members and posts/);
        await choose(page.getByRole("group", { name: "Owner", exact: true }), "Post", "Prime Minister");
        await press(page, "Announce the position");
        await see(page, /You have given nobody the .* to lead/);
        await press(page, "Yes, go ahead");
        await see(page, /war since September 1883/);
      },
    );
  },
  { demo: 0 },
);
