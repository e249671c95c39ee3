import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { romanText, runOn } from "../scenario/files.mjs";
import { desktop } from "./chromium.mjs";
import { clubTest } from "./club.mjs";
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
  tapBox,
  tapsApart,
} from "./user-actions.mjs";

const follow = (scope, name) => scope.getByRole("link", { name }).click();
const goToTab = (page, name) => follow(page.getByRole("navigation"), name);
const tick = (scope, name) => scope.getByRole("checkbox", { name, exact: true }).check();
const sound = (page) => see(page.locator(".editor-bar"), "No faults");
const openItem = (page) => page.locator("article:has(> [aria-expanded=true])").last();

/** Counts a click as a tap, a choice from a list as two, and going to a field to type as one. */
function countTaps() {
  const count = (taps) => sessionStorage.setItem("taps", Number(sessionStorage.getItem("taps")) + taps);
  let typingIn;
  addEventListener("click", () => count(1), true);
  addEventListener("change", ({ target }) => target.matches("select") && count(2), true);
  addEventListener(
    "input",
    ({ target }) => {
      if (target.matches("[type=text], textarea") && target !== typingIn) count(1);
      typingIn = target;
    },
    true,
  );
}

async function addDatedCard(page, title, month, effect) {
  await press(page, "Add a card");
  await field(item(page, "New card"), "Title").fill(title);
  const card = item(page, title);
  await choose(card, "Falls in", month);
  await choose(card, "Add an effect", effect);
  return card;
}

async function makeOneTheatre(page) {
  await follow(page, "Scenario editor");
  await press(item(page, "The Sun Never Sets"), "Start from this");
  await tick(page, "Egypt and the Sudan");
  await press(page, "Keep only these");
  await see(page, /Removed: .*7 areas/);
  await field(page, "Scenario name").fill("The Nile");
  await field(page, "Year").fill("1884");

  await goToTab(page, "Map");
  await press(page, "Add a box");
  const khartoum = page.locator("[data-box=sudan_8] .box");
  await khartoum.scrollIntoViewIfNeeded();
  await tapsApart(page);
  const { x, y } = await khartoum.boundingBox();
  await page.mouse.click(x - 12, y - 22);
  await field(page, "Name").waitFor();
  await page.keyboard.type("Abu Klea");
  await see(page.getByRole("img", { name: "Campaign map" }), "Abu Klea");
  await assertFits(page, "the map");

  await goToTab(page, "Cards");
  const sent = await addDatedCard(page, "Gordon is sent", "January", "Named units land");
  await choose(sent, "Place", "Abu Klea");
  await see(panel(sent, "Preview"), /January 1884/);
  await see(panel(sent, "Preview"), /Abu Klea/);
  await assertFits(page, "a card");
  const rising = await addDatedCard(page, "The tribes come in", "March", "Natives gain");
  await choose(rising, "Area", "Sudan");
  await field(rising, "infantry").fill("60");
  const relief = await addDatedCard(page, "The relief", "August", "Units must be sent");
  await choose(relief, "Place", "Khartoum");

  await goToTab(page, "Posts");
  await press(page, "Add a post");
  await page.keyboard.type("Osman Digna");
  await choose(openItem(page), "Kind of post", "Native only");
  await tick(openItem(page), "Dervishes");

  await goToTab(page, "Opening");
  await press(page, /^Areas and wars/);
  await press(page, /^Sudan/);
  await choose(page, "Political level", "4:");
  await sound(page);
}

clubTest(
  "on a phone, an organiser makes a one-theatre campaign of his own, tries it and opens it at war",
  async (club) => {
    const page = await club.visit(club.server.ownerLink);
    const scripts = [];
    page.on("request", (request) => request.resourceType() === "script" && scripts.push(request.url()));
    await submitCredentials(page, "Owner", "Create the owner’s account");
    await field(page, "Campaign name").waitFor();
    const beforeEditor = scripts.length;
    await page.evaluate(countTaps);
    await makeOneTheatre(page);
    assert.ok(scripts.length > beforeEditor, "the editor is fetched when it is opened");

    await goToTab(page, "Try it");
    await field(page, "Months in each").fill("2");
    await press(page, "Let the bots play");
    await page.getByText("100 of 100 played").waitFor({ timeout: 240_000 });
    await page.getByRole("meter", { name: "Osman Digna" }).waitFor();
    await see(page, /Battles a year/);
    await assertFits(page, "the trial");

    await press(page, "Start a campaign with it");
    await press(page, "Create the campaign");
    for (const number of [2, 3, 4, 5]) {
      await pressAndAgree(item(page, `Seat ${number}`), "Give to a bot");
      await gone(button(item(page, `Seat ${number}`), "Give to a bot"));
    }
    await follow(page, "Back to my despatch box");
    await follow(item(page, "The Nile"), "Open");
    await press(page, "Cast my ballot");
    await gone(button(page, "Cast my ballot"));
    console.log(`It took ${await page.evaluate(() => sessionStorage.getItem("taps"))} taps.`);
    await see(page, "January 1884");
    await see(panel(page, "Gordon is sent"), "Abu Klea");
    await goToPage(page, "Map");
    await see(page.getByRole("img", { name: "Campaign map" }), "war (4)");
  },
  { demo: 0 },
);

clubTest(
  "the editor opens a faulty file, shows a fault beside its field, undoes, keeps a draft and downloads it",
  async (club) => {
    const page = await club.visit(club.server.ownerLink, { viewport: desktop });
    await submitCredentials(page, "Owner", "Create the owner’s account");
    await field(page, "Members").fill("5");
    await see(page, "Recommended for 5");
    await follow(page, "Scenario editor");
    const buffer = Buffer.from(`// Ours\n${romanText.replace('"capital": "mattium"', '"capital": "matium"')}`);
    await field(page, "Or open a file").setInputFiles({ name: "ours.json", mimeType: "application/json", buffer });
    await see(panel(page, "Faults in the file"), 'did you mean "mattium"?');
    await sound(page);

    await goToTab(page, "Map");
    await press(page, "River");
    for (const box of ["deva", "camulodunum"]) await tapBox(page, box);
    await press(page, "Choose");
    await tapBox(page, "camulodunum");
    assert.ok(await page.getByRole("group", { name: "To Deva" }).getByLabel("River").isChecked());
    await page.getByLabel("City", { exact: true }).uncheck();
    await press(page, "1 fault");
    await follow(page, "Areas › Britannia › Capital");
    await see(field(page, "Capital").locator("../../.."), "the capital must be a box with a city");
    await press(page, "Undo");
    await sound(page);

    await field(page, "Natives win a war at").fill("");
    await field(page, "Natives win a war at").pressSequentially("5000");
    await see(item(page, "Britannia"), "expected from 1 to 1000, but found 5000");
    await page.reload();
    await see(item(page, "Britannia"), "but found 5000");
    await press(page, "Save");
    await button(page, "Saved").waitFor();
    await press(page, "Close");
    await see(panel(page, "My scenarios"), "Has faults");
    await press(page, "Edit");
    await goToTab(page, "Natives");
    assert.equal(await field(page, "Natives win a war at").inputValue(), "5000");
    await field(page, "Natives win a war at").fill("30");
    await sound(page);

    const [download] = await Promise.all([page.waitForEvent("download"), press(page, "Download")]);
    const bytes = readFileSync(await download.path());
    assert.equal((await runOn(bytes, "scenario", "check")).status, 0);
    const { areas, map } = JSON.parse(bytes);
    assert.equal(areas[0].independence, 30);
    assert.ok(map.boxes.find(({ id }) => id === "deva").rivers.includes("camulodunum"));

    await goToTab(page, "Cards");
    const card = await addDatedCard(page, "The summons", "December", "A deadline");
    await see(panel(card, "Preview"), /just beaten/);
    assert.equal(await field(card, "Points").inputValue(), "10");
    await field(card, "Year").fill("1");
    await see(card.getByRole("button", { expanded: true }), "Never falls");
    await see(panel(card, "Preview"), "It will never fall");
    await field(card, "Year").fill("19000");
    await see(card.getByRole("button", { expanded: true }), "Fault");
    await field(card, "Year").fill("1900");
    await see(card.getByRole("button", { expanded: true }), "December 1900");
    await gone(card.getByText(/never fall/i).first());
    await sound(page);

    await goToTab(page, "Try it");
    await field(page, "Months in each").fill("48");
    await press(page, "Let the bots play");
    await press(page, "Stop");
    await gone(button(page, "Stop"));
    await see(page, /^\d\d? of 100 played/);
    await pressAndAgree(page, "Close");
    await pressAndAgree(panel(page, "My scenarios"), "Delete");
    await gone(panel(page, "My scenarios"));
  },
  { demo: 0 },
);
