import assert from "node:assert/strict";
import { clubTest } from "./club.mjs";
import {
  action,
  cellsOf,
  choose,
  expand,
  field,
  goToPage,
  item,
  panel,
  press,
  pressAction,
  see,
  tickOnly,
} from "./user-actions.mjs";

const amountOf = (text) => Number(text.replace("−", "-").replace(/[£,]/g, ""));

async function hideAndMove(mahdi) {
  await goToPage(mahdi, "Natives");
  await choose(mahdi, "Muster at", "El Obeid");
  await press(mahdi, "Deploy");
  await choose(item(mahdi, "Force 1"), "March to", "Khartoum");
  await press(item(mahdi, "Force 1"), "March");
  await see(mahdi, "Force 1 at Khartoum");
  await pressAction(mahdi, "done");
}

async function tableAndCarry(club, premier, builder) {
  await press(builder, "Table the motion");
  await press(action(premier, "cast_vote"), "Yea");
  await premier.getByRole("button", { name: "Yea", pressed: true }).waitFor();
  const { id } = await club.carry();
  await see(item(premier, `Motion ${id}`), "Carried");
}

async function spyOnTwoTowns(club, premier) {
  await goToPage(premier, "House");
  const builder = await expand(premier, "table_motion");
  await choose(builder, "Kind of measure", "Spy on the Dervishes");
  await press(builder, "Add a question");
  for (const [spy, town] of [
    ["Spy 1", /Khartoum/],
    ["Spy 2", /El Obeid/],
  ]) {
    const question = builder.getByRole("group", { name: spy });
    await choose(question, "Question", "Is anyone in");
    await tickOnly(question, "Boxes", [town]);
  }
  await see(panel(builder, "Preview"), "Cost£1,000");
  await tableAndCarry(club, premier, builder);
  await goToPage(premier, "Intelligence");
  const answer = (town) => premier.getByRole("listitem").filter({ hasText: town }).locator("strong").textContent();
  assert.deepEqual([await answer("Khartoum"), await answer("El Obeid")], ["Yes", "No"]);
}

async function marchFromCairo(club, premier) {
  const { id } = (await club.view()).empire.units.find(
    (unit) => unit.troop === "british_infantry" && unit.position.box === "egypt_9",
  );
  await goToPage(premier, "House");
  const builder = await expand(premier, "table_motion");
  await choose(builder, "Kind of measure", /^March/);
  await tickOnly(builder, "Units", [new RegExp(`^British infantry no. ${id} `)]);
  await choose(builder, "Destination", "Wadi Halfa");
  // One box by rail and three of clear ground.
  await see(
    panel(builder, "Preview"),
    "Cairo → Asyut → Luxor → Aswan → Wadi Halfa. 17½ days, arriving in January 1875.",
  );
  await tableAndCarry(club, premier, builder);
}

async function fightAtKhartoum(mahdi, general) {
  await tickOnly(action(mahdi, "attack"), /^Where to attack/, [/Khartoum/]);
  await press(mahdi, "Give the order");
  await see(mahdi, "Attacking atKhartoum");
  await pressAction(mahdi, "done");

  await goToPage(general, "Battles");
  const report = await expand(general, "report_battle");
  await field(report, "Imperial victory").check();
  await report.getByLabel(/Egyptian infantry.*: killed/).fill("7");
  await field(report, "Infantry: killed").fill("12");
  await press(report, "Send the report");

  await goToPage(mahdi, "Battles");
  const reported = panel(mahdi, /^Reported by/);
  await see(reported, "Imperial victory");
  assert.deepEqual(await cellsOf(reported, /Egyptian infantry/), ["7", "–", "–", "–"]);
  assert.deepEqual(await cellsOf(reported, /^Infantry/), ["12", "–", "–", "–", "–"]);
  await pressAction(mahdi, "confirm_battle");
}

async function readSheet(page) {
  const sheet = page.getByRole("table", { name: "Expenses of January 1875" });
  await sheet.waitFor();
  const rows = (part) =>
    sheet.locator(`${part} tr:not(.blank)`).evaluateAll((all) => all.map((row) => row.lastChild.textContent));
  const [total, previous, balance] = (await rows("tfoot")).map(amountOf);
  return { lines: (await rows("tbody")).map(amountOf), total, previous, balance };
}

clubTest("a month of war: hidden march, spy, column, battle and accounts", async (club) => {
  const mahdi = await club.sit("general_south_africa");
  const premier = await club.sit("prime_minister");
  const { accounts } = await club.view();

  await hideAndMove(mahdi);
  await see(premier, "January 1875 · Sitting");
  for (const page of [mahdi, premier]) {
    await goToPage(page, "Map");
    await press(page, "Show as a list");
    await item(page, "Khartoum (Sudan 8)").waitFor();
  }
  assert.match(await item(mahdi, "Khartoum (Sudan 8)").innerText(), /Dervishes/);
  assert.doesNotMatch(await item(premier, "Khartoum (Sudan 8)").innerText(), /Dervishes/);

  await spyOnTwoTowns(club, premier);
  await marchFromCairo(club, premier);
  await club.playUntil("contact");
  await goToPage(premier, "Map");
  await see(item(premier, "Wadi Halfa (Sudan 1)"), "British infantry");

  await goToPage(mahdi, "Natives");
  await fightAtKhartoum(mahdi, await club.sit("general_egypt"));
  await see(premier, "February 1875 ·");

  await goToPage(premier, "Treasury");
  await choose(premier, "Month", "January 1875");
  const { lines, total, previous, balance } = await readSheet(premier);
  const deployment = 39_000;
  const [war, combatPay, spies, replacements] = [1000, 3 * 100, 2 * 500, 7 * 50];
  assert.equal(total, deployment + war + combatPay + spies + replacements);
  assert.equal(
    lines.reduce((sum, amount) => sum + amount),
    total,
  );
  assert.equal(previous, accounts.budget);
  assert.equal(balance, previous - total);
});

clubTest("the ending shows every member's score, and earlier accounts and entries can be read", async (club) => {
  await club.playUntil("ended");
  const { members, outcome } = await club.view();
  const page = await club.sit("prime_minister");
  const rows = panel(page, "The campaign has ended").locator("tbody tr");
  await rows.first().waitFor();
  const expected = members.map(
    ({ seat, name, points }) => `${name} ${outcome.winners.includes(seat) ? "Winner" : ""}${points}`,
  );
  assert.deepEqual((await rows.allTextContents()).sort(), expected.sort());

  await goToPage(page, "Treasury");
  await choose(page, "Month", "January 1875");
  await see(page, "Expenses of January 1875");

  await goToPage(page, "Log");
  const shown = page.getByRole("listitem");
  const { entries } = club.seats.prime_minister;
  assert.equal(await shown.count(), 100);
  for (let count = 100; count < entries.length; count += 100) {
    await press(page, "Show older entries");
    await shown.nth(count).waitFor();
  }
  assert.deepEqual(await page.locator(".words").allTextContents(), entries.map(({ text }) => text).reverse());
});
