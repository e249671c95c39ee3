// What surrounds every page of a campaign, and what follows one person from device to device.
import assert from "node:assert/strict";
import { eventually } from "../support/signal.mjs";
import { smallestPhone } from "./chromium.mjs";
import { foundedTest } from "./founded.mjs";
import { button, field, gone, goToPage, panel, press, say, see, tapsApart } from "./user-actions.mjs";

/** The messages that can be read whole, without scrolling. */
const inSight = (page) =>
  page.getByRole("log").evaluate((log) => {
    const { top, bottom } = log.getBoundingClientRect();
    const isWhole = (edges) => edges.top >= top - 1 && edges.bottom <= Math.min(bottom, innerHeight) + 1;
    return [...log.querySelectorAll(".words")]
      .filter((each) => isWhole(each.closest("li").getBoundingClientRect()))
      .map((each) => each.textContent);
  });

foundedTest("the frame, talk and the notebook", async (club, open, t) => {
  const path = `/api/campaigns/${club.campaign}`;
  const speak = (text) => club.seats.prime_minister.play({ kind: "say", channel: "house", text });
  const phone = await open("general_egypt", "page=log", { viewport: smallestPhone });
  const laptop = await open("general_egypt", "page=log");

  await t.test("the masthead and the tab have the campaign's name, and follow a change in it", async () => {
    await see(phone.getByRole("banner"), "Thursday night");
    await club.visitors.organiser.ok("PUT", `${path}/name`, { name: "<i>Friday</i>" });
    await see(phone.getByRole("banner"), "<i>Friday</i>");
    await eventually(async () => (await phone.title()) === "Log · <i>Friday</i>");
  });

  await t.test("Back closes the menu, and takes no extra press once it has been closed otherwise", async () => {
    const more = button(phone, /^More/);
    await goToPage(phone, "Treasury");
    await tapsApart(phone);
    await more.click();
    await phone.goBack();
    await phone.getByRole("link", { name: "Gazette" }).waitFor({ state: "hidden" });
    assert.match(phone.url(), /page=treasury/);
    await more.press("Enter");
    await more.press("Escape");
    await phone.goBack();
    await phone.getByRole("main", { name: "Log" }).waitFor();
  });

  await t.test("Back closes a sheet of the companion, and leaves the table open", async () => {
    const table = await club.visit((await club.visitors.organiser.ok("POST", "/api/tables", { name: "Tamai" })).native);
    await table.getByRole("main").getByRole("button").first().click();
    await table.getByRole("dialog").waitFor();
    await table.goBack();
    await gone(table.getByRole("dialog"));
    await see(table, "Native player");
    await table.close();
  });

  await t.test("what he has read on one device is not news on another", async () => {
    await speak("Old news.");
    await goToPage(phone, "Despatch box");
    await see(panel(phone, "Since you last looked"), "Old news.");
    await goToPage(phone, "Map");
    const { number } = await club.seats.general_egypt.until(({ entries }) =>
      entries.find(({ text }) => text === "Old news."),
    );
    await eventually(async () => (await club.visitors.general_egypt.ok("GET", `${path}/visit`)).looked === number);
    await speak("Fresh news.");
    await laptop.reload();
    await goToPage(laptop, "Despatch box");
    await see(panel(laptop, "Since you last looked"), "Fresh news.");
    assert.doesNotMatch(await panel(laptop, "Since you last looked").textContent(), /Old news/);
  });

  await t.test("talk on the smallest phone opens at the first unread, and goes to what he then says", async () => {
    for (let count = 1; count <= 40; count++) await speak(`No. ${count}`);
    await club.seats.general_egypt.play({ kind: "mark_read", channel: "house", through: 2 + 10 });
    await see(phone.getByRole("navigation"), "30 unread");
    await goToPage(phone, "Talk");
    await phone.getByRole("link", { name: "The House" }).click();
    await see(phone.getByRole("log"), "No. 11");
    assert.deepEqual((await inSight(phone)).slice(0, 4), ["No. 11", "No. 12", "No. 13", "No. 14"]);
    await say(phone, "I have read enough.");
    await eventually(async () => (await inSight(phone)).at(-1) === "I have read enough.");
  });

  await t.test("an organiser who does not play speaks to the House", async () => {
    await say(await open("organiser", "page=talk"), "We meet on Friday.");
    await see(phone.getByRole("log"), "The organiser: We meet on Friday.");
  });

  const notes = (page) => field(page, "Your notes");
  const stored = async () => (await club.visitors.general_egypt.ok("GET", `${path}/notebook`)).text;
  const storedIs = (text) => eventually(async () => (await stored()) === text);
  const cutOff = (page) => page.route("**/notebook", (route) => route.abort());

  await t.test("a notebook follows him, and Hide secrets shuts it", async () => {
    await goToPage(phone, "Notebook");
    await notes(phone).fill("Hold Suakin.\nTrust nobody.");
    await goToPage(phone, "Log");
    await storedIs("Hold Suakin.\nTrust nobody.");
    await goToPage(laptop, "Notebook");
    assert.equal(await notes(laptop).inputValue(), "Hold Suakin.\nTrust nobody.");
    await press(laptop, "Hide secrets");
    await gone(notes(laptop));
    await tapsApart(laptop);
    await press(laptop, "Show secrets");
  });

  await t.test("what he writes with no signal outlasts the page, and joins what he wrote elsewhere", async () => {
    await goToPage(phone, "Notebook");
    await cutOff(phone);
    await notes(phone).fill("Hold Suakin.\nTrust nobody.\nBuy camels.");
    await see(phone, "Kept on this device");
    await notes(laptop).fill("Give up Suakin.\nTrust nobody.");
    await storedIs("Give up Suakin.\nTrust nobody.");
    await phone.reload();
    await phone.unrouteAll();
    await phone.reload();
    await storedIs("Give up Suakin.\nTrust nobody.\nBuy camels.");
    await see(phone, /^Saved/);
    assert.doesNotMatch(await phone.evaluate(() => JSON.stringify(localStorage)), /camels/);
  });

  await t.test("a line that he changed on both devices is kept both ways", async () => {
    await notes(laptop).fill("Give up Suakin.\nTrust Gordon.");
    await notes(phone).fill("Give up Suakin.\nTrust Baring.\nBuy camels.");
    const both = ["Buy camels.", "Give up Suakin.", "Trust Baring.", "Trust Gordon."].join();
    await eventually(async () => (await stored()).split("\n").sort().join() === both);
  });

  await t.test("past its limit it says so, and keeps the words until he shortens it", async () => {
    await phone.reload();
    await notes(phone).fill("x".repeat(15002));
    await see(phone, "Too long by 2 characters");
    await phone.reload();
    await see(phone, "15,002 of 15,000");
    await notes(phone).fill("Brief.");
    await storedIs("Brief.");
  });

  await t.test("unsaved words never reach the next person to sign in on that device", async () => {
    const [name, value] = club.visitors.general_india.cookie.split("=");
    await phone.context().addCookies([{ name, value, url: club.server.url }]);
    await notes(phone).fill("India must not know.");
    await see(phone, "Somebody else is signed in");
    await phone.reload();
    assert.equal(await notes(phone).inputValue(), "");
  });
});
