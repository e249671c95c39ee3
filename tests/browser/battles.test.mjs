import assert from "node:assert/strict";
import { result } from "../support/dispute.mjs";
import { clubTest } from "./club.mjs";
import {
  action,
  assertFits,
  cellsOf,
  expand,
  field,
  gone,
  goToPage,
  panel,
  press,
  pressAction,
  pressAndAgree,
  see,
} from "./user-actions.mjs";

async function atKhartoum(club, ...seats) {
  await club.attackKhartoum();
  const pages = await Promise.all(seats.map((seat) => club.sit(seat)));
  for (const page of pages) await goToPage(page, "Battles");
  return pages;
}

const garrisonOf = (view) => view.empire.units.filter(({ position }) => position.box === "sudan_8");
const storyIn = (scope) => scope.locator(".story li:visible");

clubTest("two phones send plans, and both are told the story of a battle that changes the campaign", async (club) => {
  const [general, mahdi] = await atKhartoum(club, "general_egypt", "general_south_africa");

  const garrison = garrisonOf(await club.view()).map(({ id }) => id);
  const ours = await expand(mahdi, "quick_battle");
  await ours.getByLabel(/^Rush.*Wins \d+%/).check();
  assert.equal(await ours.getByLabel(/^Form square/).count(), 0);
  await field(ours, "Never").check();
  await press(ours, "Send my plan");
  await see(mahdi, "Our planRush");
  await see(mahdi, "We break offNever");
  await see(general, "Plan sent byDervishes");
  assert.equal(await general.getByText("Our plan", { exact: true }).count(), 0);
  await goToPage(mahdi, "Treasury");

  await goToPage(general, "Despatch box");
  const theirs = await expand(general, "quick_battle");
  await theirs.getByLabel(/^Form line/).check();
  await field(theirs, "Never").check();
  await pressAndAgree(theirs, "Send my plan");
  await see(general, "February 1875 ·");

  const { accounts, empire } = await club.view();
  const { entries } = (await club.seats.prime_minister.query({ kind: "log", before: 1000 })).result;
  const { text, details } = entries.find((entry) => entry.kind === "battle" && entry.details);
  assert.match(text, /^The battle at Khartoum.* ends in/);
  assert.ok(details.length > 2);
  const replaced = accounts.last_sheet.lines.find(({ expense }) => expense === "replacements")?.count ?? 0;
  const destroyed = garrison.filter((unit) => !empire.units.some(({ id }) => id === unit)).length;
  assert.ok(text.includes(`lost ${replaced + 20 * destroyed} of 40 figures for good`), text);
  for (const page of [general, mahdi]) {
    const despatch = panel(page, "The battle is over");
    await see(despatch, text);
    assert.deepEqual(await storyIn(despatch).allTextContents(), details);
    const { y } = await despatch.boundingBox();
    assert.ok(y >= 0 && y < 300, "the despatch is in sight");
    await assertFits(page, "the despatch");
    await press(despatch, "Put it away");
    await gone(despatch);
  }

  await goToPage(mahdi, "Gazette");
  await mahdi.getByRole("link", { name: "Watch the replay" }).click();
  await press(mahdi, "Skip to the end");
  await see(mahdi, "Plan of the DervishesRush");

  await general.reload();
  await see(panel(general, "Battles lately fought"), text);
  await goToPage(general, "Battles");
  assert.deepEqual(await storyIn(general).allTextContents(), details);
  await goToPage(general, "Log");
  assert.equal(await storyIn(general).count(), 0);
  await general.getByText("The story of the battle").click();
  assert.deepEqual(await storyIn(general).allTextContents(), details);
});

clubTest("an impossible report is refused and kept, and the mended one is confirmed", async (club) => {
  const [general, mahdi, onlooker] = await atKhartoum(club, "general_egypt", "general_south_africa", "general_india");
  const report = await expand(general, "report_battle");
  const egyptians = (fate) => report.getByLabel(new RegExp(`^Egyptian infantry.*: ${fate}`));
  await field(report, "Native victory").check();
  await egyptians("carried off").fill("9");
  await field(report, "Imperial victory").check();
  await gone(egyptians("carried off"));
  await egyptians("killed").fill("18");
  await egyptians("wounded").fill("3");
  for (const [fate, figures] of Object.entries({ killed: 4, wounded: 3, routed: 2, captured: 1, "carried off": 2 }))
    await field(report, `Infantry: ${fate}`).fill(`${figures}`);
  await press(report, "Send the report");
  await see(report.getByRole("alert"), "had 20 figures, so 21 cannot be");
  assert.equal(await egyptians("killed").inputValue(), "18");
  assert.equal(await field(report, "Infantry: routed").inputValue(), "2");
  assert.equal((await club.view()).battles[0].status, "unfought");

  await egyptians("killed").fill("8");
  await press(report, "Send the report");
  for (const page of [mahdi, onlooker]) {
    const reported = panel(page, /^Reported by/);
    assert.deepEqual(await cellsOf(reported, /^Egyptian infantry/), ["8", "3", "–", "–"]);
    assert.deepEqual(await cellsOf(reported, /^Infantry/), ["4", "3", "2", "1", "2"]);
    await assertFits(page, "the reported figures");
  }
  assert.equal(await action(onlooker, "confirm_battle").count(), 0);
  await pressAction(mahdi, "confirm_battle");
  await see(panel(general, "The battle is over"), "8 killed and 3 wounded, and lost 8 of 40 figures for good");
  await see(general, "February 1875 ·");
});

clubTest("a disputed report is settled by a member on neither side", async (club) => {
  const [general, mahdi, umpire] = await atKhartoum(club, "general_egypt", "general_south_africa", "general_india");
  const report = await expand(mahdi, "report_battle");
  await field(report, "Native victory").check();
  await field(report, "The loser surrendered").check();
  await press(report, "Send the report");
  await see(panel(general, /^Reported by/), "Native victory, and the loser surrendered");
  await field(general, "If it is wrong, say why").fill("Nobody surrendered");
  await pressAction(general, "dispute_battle");
  await see(mahdi, "Nobody surrendered");
  await pressAction(general, "withdraw_dispute");
  await gone(mahdi.getByText("Disputed by"));
  await pressAction(general, "dispute_battle");

  await goToPage(umpire, "Despatch box");
  const ruling = await expand(umpire, "settle_battle");
  assert.ok(await field(ruling, "Native victory").isChecked());
  await field(ruling, "The loser surrendered").uncheck();
  await field(ruling, "Draw").check();
  await pressAndAgree(ruling, "Settle it");
  await see(umpire, "February 1875 ·");
  assert.equal(garrisonOf(await club.view()).length, 2);
  await goToPage(general, "Log");
  await see(general, "General in India settled the dispute.");
});

clubTest("a neutral member answers a report for a side that has nobody present", async (club) => {
  const [neutral] = await atKhartoum(club, "general_india");
  const mahdi = club.seats.general_south_africa;
  const { battles } = await club.view();
  for (const officer of battles[0].engagement.imperial_commanders) {
    const seat = Object.values(club.seats).find(({ view }) => view.me === officer);
    await seat.play({ kind: "go_away", until: 4_000_000_000 });
  }
  await mahdi.play({ kind: "report_battle", battle: 1, result: { victor: "native", surrender: true } });
  await club.seats.general_india.play({ kind: "dispute_battle", battle: 1, reason: "Nobody saw this game." });

  await goToPage(neutral, "Despatch box");
  await see(neutral, "Disputed by General in India: “Nobody saw this game.”");
  await pressAction(neutral, "withdraw_dispute");
  await see(neutral, "That side has nobody present, so you may answer for it.");
  await pressAction(neutral, "confirm_battle");
  await see(neutral, "February 1875 ·");
  assert.equal(garrisonOf(await club.view()).length, 0);
});

clubTest("only the Imperial side is asked whether to merge, and a plan set aside can be sent again", async (club) => {
  const [general, mahdi] = await atKhartoum(club, "general_egypt", "general_south_africa");
  const plan = await expand(general, "quick_battle");
  await plan.getByLabel("Merge short units").check();
  await plan.getByLabel("Take cover").check();
  await press(general, "Send my plan");
  await see(general, "Our planTake cover");
  assert.equal((await club.view("general_egypt")).battles[0].merge_short_units, true);
  await (await expand(mahdi, "quick_battle")).getByLabel(/^Ambush/).waitFor();
  assert.equal(await mahdi.getByLabel("Merge short units").count(), 0);

  await club.seats.general_south_africa.play({ kind: "report_battle", battle: 1, result: result("draw") });
  await club.seats.general_egypt.play({ kind: "dispute_battle", battle: 1 });
  await see(plan, "Your plan was set aside");
  assert.equal(await general.getByText(/^(Your plan is in|Our plan)/).count(), 0);
  await press(general, "Send my plan");
  await see(general, "Our planTake cover");
});

clubTest("play at the table stays under one fold, and its end fills in an untouched report", async (club) => {
  const [general, mahdi] = await atKhartoum(club, "general_egypt", "general_south_africa");
  const report = await expand(general, "report_battle");
  assert.equal(await report.getByRole("radio", { checked: true }).count(), 0);
  await press(mahdi, "Play it on the table");
  await mahdi.waitForURL(/page=table&battle=1/);
  await general.getByRole("link", { name: "Play it on the table" }).waitFor();

  const seat = club.seats.general_south_africa;
  const enter = (turn, entry) => seat.play({ kind: "enter_at_table", battle: 1, turn, entry });
  for (const turn of [1, 2, 3]) await enter(turn, { kind: "end_turn" });
  await enter(4, { kind: "conclude", victor: "imperial", surrender: false });
  await field(report, "Imperial victory").and(general.locator(":checked")).waitFor();

  await goToPage(general, "Despatch box");
  await see(panel(general, "Since you last looked"), "is set out on the table");
  assert.equal(await general.getByText("Turn 2 begins").count(), 0);
  await goToPage(general, "Log");
  assert.equal(await general.getByText("Turn 2 begins").first().isVisible(), false);
  await general.getByText("Play at the table (4)").click();
  await see(general, "Turn 2 begins");
});
