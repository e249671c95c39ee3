import assert from "node:assert/strict";
import { clubTest } from "./club.mjs";
import { assertFits, button, field, goToPage, item, press, see } from "./user-actions.mjs";

async function openBriefing(club, seat, options) {
  const page = await club.sit(seat, options);
  await goToPage(page, "Battles");
  await page.getByRole("link", { name: "Print the briefing" }).click();
  return page;
}

const pagesIn = (pdf) => pdf.toString("latin1").match(/\/Type \/Page\b/g).length;
const boxesOf = (sheet, unit, kind) => sheet.getByRole("row", { name: unit }).locator(`.ticks${kind} i`).count();

clubTest("a briefing opens on one's own side, and lists the force for each set of rules", async (club) => {
  await club.attackKhartoum();
  const mahdi = await openBriefing(club, "general_south_africa");
  await see(item(mahdi, /^Briefing for the Dervishes/), "Egyptian infantry: 20 figures");

  const general = await openBriefing(club, "general_egypt");
  const sheet = item(general, /^Briefing for the Imperial force/);
  for (const words of ["The battle at Khartoum", "AttackerThe Dervishes", "Fortifications", "River", "Success dice"])
    await see(sheet, words);
  assert.equal(await boxesOf(sheet, /^5th Egyptians/, ""), 20);

  await field(general, "Gilder").check();
  await see(sheet, "200 men");
  const { result } = await club.seats.general_egypt.query({
    kind: "briefing",
    battle: 1,
    party: "imperial",
    style: "gilder",
  });
  const { ammunition } = result.roster.find(({ name }) => name.startsWith("5th Egyptians"));
  assert.equal(await boxesOf(sheet, /^5th Egyptians/, ".round"), ammunition);
  await assertFits(general, "the briefing");

  await field(general, "Fire and Fury").check();
  await see(sheet, "Your force (Fire and Fury)");
  const stands = await boxesOf(sheet, /^5th Egyptians/, ".stand");
  assert.ok(stands >= 12 && stands <= 15, `a battalion has 12 to 15 stands, not ${stands}`);

  await field(general, "Dervishes").check();
  await see(item(general, /^Briefing for the Dervishes/), "Your force (Fire and Fury)");

  await club.playUntil("sitting");
  await see(general, "That battle is not among this month’s.");
  assert.equal(await general.getByRole("article").count(), 0);
});

clubTest("a briefing prints black on white, on one page and without the navigation", async (club) => {
  await club.attackKhartoum();
  const page = await openBriefing(club, "general_egypt", { colorScheme: "dark" });
  await button(page, "Print").waitFor();
  for (const format of ["A4", "Letter"]) assert.equal(pagesIn(await page.pdf({ format })), 1, format);

  await page.emulateMedia({ media: "print" });
  const sheet = page.getByRole("article");
  assert.equal(await page.locator("body").innerText(), await sheet.innerText());
  assert.equal(await button(page, "Print").count(), 0);
  const inks = await sheet.evaluate((paper) => [
    getComputedStyle(paper).color,
    getComputedStyle(paper).backgroundColor,
  ]);
  assert.deepEqual(inks, ["rgb(0, 0, 0)", "rgb(255, 255, 255)"]);
  await sheet.getByRole("columnheader", { name: "Wounded" }).waitFor();

  await page.emulateMedia({ media: "screen" });
  await page.evaluate(() => addEventListener("beforeprint", () => document.body.classList.add("printed")));
  await press(page, "Print");
  await page.locator("body.printed").waitFor();
});
