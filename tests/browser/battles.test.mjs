import assert from "node:assert/strict";
import { clubTest } from "./club.mjs";
import { field, panel, press, see, take, turnTo, unfold } from "./hands.mjs";

async function atKhartoum(club, ...seats) {
  await club.attackKhartoum();
  const pages = await Promise.all(seats.map((seat) => club.sit(seat)));
  for (const page of pages) await turnTo(page, "Battles");
  return pages;
}

clubTest("two plans fight a quick battle", async (club) => {
  const [general, mahdi] = await atKhartoum(club, "general_egypt", "general_south_africa");
  await field(await unfold(mahdi, "quick_battle"), "Bold").check();
  await press(mahdi, "Send my plan");
  await see(mahdi, "Our stanceBold");
  await see(general, "Plans sent byDervishes");
  assert.equal(await general.getByText("Our stance").count(), 0);
  await press(await unfold(general, "quick_battle"), "Send my plan");
  await see(general, "February 1875 ·");
});

clubTest("a disputed report is settled by a member on neither side", async (club) => {
  const [general, mahdi, umpire] = await atKhartoum(club, "general_egypt", "general_south_africa", "general_india");
  const report = await unfold(mahdi, "report_battle");
  await field(report, "Native victory").check();
  await field(report, "The loser surrendered").check();
  await press(report, "Send the report");
  await see(panel(general, /^Reported by/), "Native victory, and the loser surrendered");
  await take(general, "dispute_battle");

  const ruling = await unfold(umpire, "settle_battle");
  await field(ruling, "The loser surrendered").uncheck();
  await field(ruling, "Draw").check();
  await press(ruling, "Settle it");
  await see(umpire, "February 1875 ·");
  const garrison = (await club.view()).empire.units.filter(({ position }) => position.box === "sudan_8");
  assert.equal(garrison.length, 2);
  await turnTo(general, "Log");
  await see(general, "General in India settled the dispute.");
});

clubTest("only the Imperial side is asked whether to merge its short units", async (club) => {
  const [general, mahdi] = await atKhartoum(club, "general_egypt", "general_south_africa");
  await (await unfold(general, "quick_battle")).getByLabel("Merge short units").check();
  await press(general, "Send my plan");
  await see(general, "Our stanceSteady");
  assert.equal((await club.view("general_egypt")).battles[0].merge_short_units, true);
  await field(await unfold(mahdi, "quick_battle"), "Bold").waitFor();
  assert.equal(await mahdi.getByLabel("Merge short units").count(), 0);
});
