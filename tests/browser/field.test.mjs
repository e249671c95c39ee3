import assert from "node:assert/strict";
import { desktop } from "./chromium.mjs";
import { clubTest } from "./club.mjs";
import {
  chart,
  clearGround,
  clearStart,
  fightOnline,
  openGuidedBattle,
  replayButton,
  roundOver,
  staffButton,
  tally,
  tapBody,
  tapPlace,
} from "./field-actions.mjs";
import { inspect, use } from "./inspection.mjs";
import {
  assertFits,
  button,
  choose,
  field,
  gone,
  goToPage,
  item,
  panel,
  press,
  pressAndAgree,
  see,
  submitCredentials,
} from "./user-actions.mjs";

const still = { reducedMotion: "reduce" };
const seats = ["general_egypt", "general_south_africa"];

const fieldOf = async (club, seat) => (await club.view(seat)).fields[0];
const ordersIn = (club, seat) => club.seats[seat].until(({ view }) => view.fields[0]?.my_orders);
const figuresOf = (view, units) =>
  view.empire.units.filter(({ id }) => units.includes(id)).reduce((sum, { figures }) => sum + figures, 0);

/** Both commanders agree from their despatch boxes, and each opens the field. */
async function takeTheField(club, options) {
  const [general, mahdi] = await Promise.all(seats.map((seat) => club.sit(seat, still)));
  await fightOnline(mahdi, options);
  await see(general, "Offered byDervishes");
  await fightOnline(general, options);
  await mahdi.getByRole("link", { name: /^Deploy your army/ }).click();
  for (const page of [general, mahdi]) await staffButton(page).waitFor();
  return [general, mahdi];
}

/** Each phone accepts its staff's orders until the battle is over. Resolves to the turn on which each round began. */
async function fightOut(club, pages) {
  const turns = [];
  for (let now = await fieldOf(club, seats[0]); now; now = await fieldOf(club, seats[0])) {
    turns.push(now.sight.turn);
    for (const page of pages) await staffButton(page).press("Enter");
    await club.seats[seats[0]].until(({ view }) => view.fields[0]?.sight.round !== now.sight.round);
    for (const page of pages) await roundOver(page, now.sight.round);
  }
  return turns;
}

/** What the phones were shown must be what the campaign was charged with. */
async function assertEntered(club, pages, { id, engagement }) {
  for (const page of pages) await replayButton(page).waitFor();
  const { finish, frames } = (await club.seats.general_china.query({ kind: "battle_replay", battle: id })).result;
  const { view: past, entries } = (await club.seats.general_china.query({ kind: "past_month", month: "1875-01" }))
    .result;
  const { result } = past.battles.find((each) => each.id === id);
  assert.equal(result.victor, finish.victor);

  const fallen = (isTheirs) =>
    frames
      .flatMap(({ facts }) => facts)
      .reduce((sum, { target, lost = 0 }) => sum + (target && isTheirs(target) ? lost : 0), 0);
  const hit = (lines) => lines.reduce((sum, { killed, wounded }) => sum + killed + wounded, 0);
  assert.equal(
    hit(result.imperial_losses.map(({ losses }) => losses)),
    fallen((body) => body <= 8),
  );
  assert.equal(
    hit(Object.values(result.native_losses)),
    fallen((body) => body > 8),
  );
  assert.ok(fallen(() => true) > 0, "there was a fight");

  const { text } = entries.find(({ facts }) => facts?.what === "battle_decided");
  const view = await club.view();
  const units = engagement.imperial.map(({ unit }) => unit);
  const replaced = view.accounts.last_sheet.lines.find(({ expense }) => expense === "replacements")?.count ?? 0;
  assert.ok(text.includes(`lost ${40 - figuresOf(view, units) + replaced} of 40 figures for good`), text);
  for (const page of pages) {
    await see(page, text);
    await see(page, "February 1875 ·");
    await assertFits(page, "the end of the battle");
  }
}

clubTest("two phones fight a field battle by post, and it changes the campaign", async (club) => {
  const units = (await club.view()).empire.units
    .filter(({ position }) => position.box === "sudan_8")
    .map(({ id }) => id);
  await club.attack("sudan_13", [{ kind: "march", units, to: "sudan_13" }]);
  const [fight] = (await club.view()).battles;
  assert.equal(fight.engagement.garrison, undefined);
  const pages = await takeTheField(club);
  const [general, mahdi] = pages;

  const { sight } = await fieldOf(club, seats[0]);
  await tapBody(general, 1);
  const start = await clearStart(general, sight, club.seats[seats[0]].action("battle_orders").suggestion.orders);
  await tapPlace(general, sight, start);
  await button(general, "Send the orders").waitFor();
  await general.reload();
  await press(general, "Send the orders");
  const [placed] = (await ordersIn(club, seats[0])).deployment;
  assert.ok(Math.hypot(placed.at.x - start.x, placed.at.y - start.y) < 3, "the unsent order outlasted the reload");
  await see(general, "Waiting for the Dervishes");
  assert.equal(await tally(mahdi, 1).count(), 0);
  await press(mahdi, "Accept the staff’s orders");

  await see(mahdi, "Round 1 of 5");
  const seen = (await fieldOf(club, seats[1])).sight;
  const own = seen.markers.find(({ id }) => id === 9);
  const goal = clearGround(seen, own);
  await tapBody(mahdi, 9);
  await tapPlace(mahdi, seen, goal);
  await see(panel(mahdi, own.name), /^Go \d+″ to [A-H]\d.*: \d turns?\.$/);
  await mahdi.locator(".order.given").waitFor({ state: "attached" });
  await press(mahdi, "Send the orders");
  const { task, to } = (await ordersIn(club, seats[1])).bodies.find(({ body }) => body === 9);
  assert.ok(task === "go" && Math.hypot(to.x - goal.x, to.y - goal.y) < 3, "the natives' paper is turned round");

  await press(general, "Hide secrets");
  await gone(chart(general));
  await press(general, "Show secrets");
  await goToPage(general, "Despatch box");
  await general.getByRole("link", { name: /^Give your orders for round 1/ }).click();
  await staffButton(general).click();
  for (const page of pages) await roundOver(page, 1);

  assert.ok((await fightOut(club, pages)).length <= 4, "there are five rounds at most");
  await assertEntered(club, pages, fight);
});

/** The general gives a body to a colleague, the round waits for both, and he takes it back. */
async function divideTheBodies(club, [general, mahdi]) {
  const { commanders, sight } = await fieldOf(club, seats[0]);
  const [seat, colleague] = Object.entries(club.seats).find(
    ([id, { view }]) => id !== seats[0] && commanders.includes(view.me),
  );
  const { name } = sight.markers.find(({ id }) => id === 2);
  await general.getByText("Divide the bodies").click();
  await choose(general, name, colleague.view.members.find((member) => member.seat === colleague.view.me).name);
  await colleague.until(({ view }) => view.fields[0].holders.length > 0);
  await colleague.play({
    ...colleague.action("battle_orders").suggestion,
    orders: { bodies: [{ body: 2, task: "hold", fire: "hold" }], withdraw: true },
  });
  await see(general, "Your side has ordered the army to break off.");
  await see(general, "The army will break off when the round is fought.");
  await press(general, "Agree to break off");
  await colleague.until(({ view }) => view.fields[0].orders_in.includes("imperial"));
  assert.equal((await fieldOf(club, seat)).my_orders.withdraw, true);
  await press(general, "Fight on instead");
  await see(general, "Your orders are in");
  await tapBody(general, 2);
  await see(panel(general, name), /^Hold, hold fire/);
  assert.equal(await button(panel(general, name), "Fall back").count(), 0);

  await tapBody(general, 1);
  await press(general, "Fall back");
  await press(general, "Send the new orders");
  await colleague.until(({ view }) => view.fields[0].my_orders.bodies[0].task === "fall_back");
  const tasks = (await fieldOf(club, seat)).my_orders.bodies.slice(0, 2).map(({ task }) => task);
  assert.deepEqual(tasks, ["fall_back", "hold"]);
  await choose(general, name, "General in Egypt");
  await colleague.until(({ view }) => view.fields[0].holders.every((held) => held.seat !== view.me));
  await staffButton(mahdi).press("Enter");
  for (const page of [general, mahdi]) await roundOver(page, 1);
}

clubTest("two phones fight a siege live, and the Gazette has its picture and its replay", async (club) => {
  await club.attackKhartoum();
  const [fight] = (await club.view()).battles;
  const pages = await takeTheField(club, { live: true });
  await pages[0].locator(".field-ground :is(.houses, .parapet)").first().waitFor();
  for (const page of pages) await staffButton(page).press("Enter");
  for (const page of pages) await roundOver(page, 0);
  await divideTheBodies(club, pages);
  const turns = await fightOut(club, pages);
  assert.ok(turns.length > 1);
  assert.deepEqual(
    turns,
    turns.map((_, index) => turns[0] + index),
    "every turn is a round",
  );
  await assertEntered(club, pages, fight);

  const reader = await club.sit("general_china");
  await goToPage(reader, "Gazette");
  await reader
    .getByRole("img", { name: /^Plan of the battle of Khartoum/i })
    .locator(".body.native")
    .first()
    .waitFor();
  await reader.getByRole("link", { name: "Watch the replay" }).click();
  await see(reader, /^Turn 2$/);
  await press(reader, "Skip to the end");
  await see(reader, /^Plan of the Dervishes/);
});

clubTest(
  "a newcomer fights the guided battle, and then a friend by keyboard",
  async (club, t) => {
    const page = await club.visit(club.server.ownerLink, still);
    await submitCredentials(page, "Owner", "Create the owner’s account");

    await t.test("the guide follows him to the end, and every state fits and passes axe", async () => {
      await openGuidedBattle(page);
      const guide = page.getByRole("complementary", { name: "Guide" });
      await see(guide, "You command the red army");
      await tapBody(page, 1);
      await see(guide, "Place it");
      await inspect(page, "The deployment");
      await page
        .getByRole("radio", { name: /Wins \d+%/, checked: false })
        .first()
        .click();
      await see(guide, "Now send them");
      await press(page, "Send the orders");
      await see(page, "Round 1 of 5");
      await tapBody(page, 1);
      await inspect(page, "A round");
      for (let round = 1; !(await replayButton(page).count()); round++) {
        assert.ok(round <= 5);
        await staffButton(page).press("Enter");
        await roundOver(page, round);
      }
      await see(guide, "That was a battle");
      await field(page, "Show the working").check();
      while (!(await page.locator(".happenings small").count())) await press(page, "The turn before");
      await inspect(page, "The replay");
    });

    await page.goto(club.server.url);
    await press(page, "Choose the armies");
    await field(page, "Name of the battle").fill("The <b>wells</b>");
    await field(page, "A river").check();
    await press(page, "Take the field");
    const linkOf = (side) => field(item(page, "The <b>wells</b>"), `${side} side’s link`).inputValue();
    const friend = await club.visit(await linkOf("Native"));
    await page.goto(await linkOf("Imperial"));
    await page.setViewportSize(desktop);
    const army = page.locator(".army.imperial");
    const orders = page.locator(".order-panel");

    await t.test("he regroups, and an order that cannot be obeyed is taken back with the reason", async () => {
      await army.getByRole("button").first().click();
      const before = await army.getByRole("listitem").count();
      await orders.getByText("Divide it").click();
      await orders.getByLabel(/to detach/).fill("3");
      await press(orders, "Make them a new body");
      await see(army.getByRole("listitem").nth(before), /^3 figures/);
      await choose(orders, "Send it to", "River");
      await see(page.getByRole("alert"), "cannot march into the river");
      await press(page, "Send the orders");
      await see(page, "Your orders are in");
      // An ambush could be upon him before the next round, and leave no room for the march that follows.
      await friend.getByLabel(/^Envelop/).check();
      await press(friend, /^(Send the|Accept the staff’s) orders$/);
      await see(page, "Round 1 of 5");
      assert.equal(await army.getByRole("listitem").count(), before + 1);
    });

    await t.test("he orders by the field's keys, and then with no drawing at all", async () => {
      await use(army.getByRole("button").first());
      await use(chart(page), "ArrowUp");
      for (const key of ["ArrowUp", "ArrowUp", "Enter"]) await page.keyboard.press(key);
      await see(orders, /^Go 6″ to/);
      await use(button(page, "Show as a list"));
      await gone(chart(page));
      await use(button(orders, "Square"), "Space");
      await use(button(orders, "Hold"));
      await see(orders, /^Hold, in square/);
      await use(button(page, "Send the orders"));
      await see(page, "Your orders are in");
    });

    await t.test("he surrenders, thinks better of it, and leaves it to his officers", async () => {
      await pressAndAgree(page, "Surrender");
      await use(button(page, "Fight on instead"));
      await see(page, "Your orders are in");
      await pressAndAgree(page, "Leave the rest to your officers");
      await pressAndAgree(friend, "Break off");
      for (const each of [page, friend]) await see(each, / break off\.$/);
    });
  },
  { demo: 0 },
);
