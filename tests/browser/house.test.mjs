import assert from "node:assert/strict";
import { clubTest } from "./club.mjs";
import {
  action,
  choose,
  expand,
  field,
  goToPage,
  inTheHouse,
  item,
  panel,
  papersOf,
  press,
  pressAction,
  pressAndAgree,
  see,
  tickOnly,
} from "./user-actions.mjs";

const measure = (builder, number) => builder.getByRole("group", { name: `Measure ${number}` });

clubTest("motions from the floor are called, declined, seconded and withdrawn", async (club) => {
  const [mover, premier, friend] = await inTheHouse(club, "general_india", "prime_minister", "general_china");
  const builder = await expand(mover, "propose_motion");
  for (const [index, text] of ["Tea", "Cake", "Port"].entries()) {
    await field(builder, "Words of the resolution").fill(text);
    await press(builder, "Propose the motion");
    await see(item(mover, `Motion ${index + 1}`), text);
    await see(builder, "It is on the order paper.");
  }
  await pressAction(item(premier, "Motion 1"), "call_motion");
  await pressAction(item(premier, "Motion 2"), "decline_motion");
  await see(item(friend, "Motion 2"), "Declined");
  await pressAction(item(friend, "Motion 2"), "second_motion");
  await see(item(mover, "Motion 2"), "Seconded by");
  await press(item(friend, "Motion 1"), "Nay");
  await item(mover, "Motion 1").getByText("The division list").click();
  await see(item(mover, "Motion 1"), "Nay 1General in China");
  await pressAction(item(mover, "Motion 3"), "withdraw_motion");
  await see(item(premier, "Motion 3"), "Withdrawn");
  assert.deepEqual(
    (await club.view()).motions.map(({ status }) => status),
    ["open", "open", "withdrawn"],
  );

  const office = action(premier, "appoint").filter({ hasText: "Secretary" });
  await office.getByRole("combobox").selectOption({ label: "General in India" });
  await press(office, "Appoint");
  await action(mover, "annotate").getByRole("textbox").fill("Uproar");
  await press(mover, "Enter it");
  await see(friend.getByRole("log"), "Minute General in India: Uproar");

  await goToPage(friend, "Despatch box");
  await press(friend, /^Call time/);
  await see(friend, "Call time?");
  assert.deepEqual((await club.view()).calendar.calling_time, []);
  await press(friend, "Yes, go ahead");
  await see(friend, "Calling timeGeneral in China");
});

clubTest("one motion raises, disbands, moves the fleet and forces the issue", async (club) => {
  const [premier] = await inTheHouse(club, "prime_minister");
  const builder = await expand(premier, "table_motion");
  await choose(builder, "Kind of measure", /^Raise/);
  await choose(builder, "Kind of unit", "Egyptian cavalry");
  await field(builder, "Number of units").fill("2");
  await choose(builder, "Then send to", "Suez");
  await choose(builder, "Add another measure", /^Disband/);
  await tickOnly(measure(builder, 2), "Units", ["British infantry no. 2 (Coldstream Guards)"]);
  await choose(builder, "Add another measure", /fleet/);
  await choose(builder, "Port", "Malta");
  await choose(builder, "Add another measure", /^Force/);
  await choose(builder, "Area", "China");
  await see(panel(builder, "Preview"), "Force the issue in China");
  await press(builder, "Table the motion");
  assert.deepEqual((await club.carry()).measures, [
    { kind: "raise", troop: "egyptian_cavalry", count: 2, to: "egypt_5" },
    { kind: "disband", units: [2] },
    { kind: "move_fleet", to: "malta" },
    { kind: "force_issue", area: "china" },
  ]);

  await club.playUntil("contact");
  await goToPage(premier, "Map");
  await press(premier, "Show as a list");
  await see(item(premier, "Malta"), "The fleet");
  assert.equal(await item(premier, "Suez (Egypt 5)").getByText("Egyptian cavalry").count(), 2);
  assert.equal(await item(premier, "England").getByText("British infantry").count(), 6);
  await goToPage(premier, "Politics");
  await see(await papersOf(premier, "China"), "Is forcing the issue");
});

clubTest("an officer with spies of his own asks set questions, and one that the natives must answer", async (club) => {
  const [premier, general, mahdi] = await inTheHouse(club, "prime_minister", "general_egypt", "general_south_africa");
  const builder = await expand(premier, "table_motion");
  await choose(builder, "Kind of measure", "Give an officer spies");
  await choose(builder, "Officer", "General in Egypt");
  await field(builder, "Number of questions").fill("4");
  await press(builder, "Table the motion");
  await club.carry();

  await goToPage(general, "Intelligence");
  const form = action(general, "ask_spy");
  const report = (words) => panel(general, "Dossier: the Dervishes").getByRole("listitem").filter({ hasText: words });
  const ask = async (kind, fillIn, wording) => {
    await choose(form, "Question", kind);
    await fillIn();
    await pressAndAgree(form, "Send the spy");
    await report(wording).waitFor();
  };
  await ask("more than", () => field(form, "Figures").fill("19"), "more than 19 figures in all");
  await ask("one arm", () => choose(form, "Arm", "Infantry"), "any infantry");
  await ask("any guns", () => choose(form, "Where", "Siwa"), "any guns at Siwa");
  await ask("own words", () => form.getByRole("textbox").fill("Are they fasting?"), "Are they fasting?");
  await see(report("more than 19"), "Yes");
  await see(report("fasting"), "Unanswered");

  await goToPage(mahdi, "Despatch box");
  await mahdi.getByRole("link", { name: "Answer a spy" }).click();
  await see(action(mahdi, "answer_spy"), "Are they fasting?");
  await pressAndAgree(mahdi, "No");
  await see(report("fasting").locator("strong"), "No");
});

clubTest("a general marches and searches inside his area without a vote", async (club) => {
  const [general] = await inTheHouse(club, "general_egypt");
  const orders = panel(general, "Field orders: Sudan");
  const march = await expand(orders, "order_march");
  await tickOnly(march, "Units", [/^Sudanese infantry/]);
  await choose(march, "Destination", "Berber");
  await see(panel(march, "Preview"), "Khartoum → Berber. 5 days");
  await press(march, "Order the march");
  await see(orders, /Sudanese infantry no. \d+ \(IX Sudanese\) to Berber \(Sudan 5\), by order of/);

  const search = await expand(orders, "order_search");
  await tickOnly(search, "Boxes to search each month", [/Berber/, /Khartoum/]);
  await press(search, "Order the search");
  await see(orders, "SearchesBerber (Sudan 5) and Khartoum (Sudan 8)");

  await club.playUntil("contact");
  const unit = (await club.view()).empire.units.find(({ troop }) => troop === "sudanese_infantry");
  assert.equal(unit.position.box, "sudan_5");
});
