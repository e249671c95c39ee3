// What a player with two minutes and a poor signal can count on.
import assert from "node:assert/strict";
import { clubTest } from "./club.mjs";
import { foundedTest, tableMotion } from "./founded.mjs";
import { action, button, expand, field, gone, goToPage, item, panel, press, see, tapBox } from "./user-actions.mjs";

const link = (scope, name) => scope.getByRole("link", { name });

/** Counts the taps made on a page from now on. */
async function countTaps(page) {
  await page.evaluate(() => {
    window.taps = 0;
    addEventListener("click", () => window.taps++, true);
  });
  return () => page.evaluate(() => window.taps);
}

async function assertInSight(locator) {
  await locator.waitFor();
  const { y, height } = await locator.boundingBox();
  const menu = await locator.page().getByRole("navigation").boundingBox();
  assert.ok(y >= 0 && y + height <= menu.y, `it lies from ${y} to ${y + height}, and the menu starts at ${menu.y}`);
}

foundedTest("a notice's link and one more tap cast a vote, with no scrolling", async (club, open) => {
  await club.playUntil("sitting");
  await tableMotion(club);
  await tableMotion(club);
  const motion = await tableMotion(club);
  const page = await open("general_china", `page=house&motion=${motion}`);
  for (const id of [1, 2, 3]) await see(item(page, `Motion ${id}`), "left in");
  const nay = button(item(page, `Motion ${motion}`), "Nay");
  await assertInSight(nay);
  await nay.click();
  const voter = club.seats.general_china;
  await voter.until(({ view }) => view.motions.at(-1).votes[view.me] === "nay");
});

foundedTest("from home, five taps muster the new men and march them, and one hides them", async (club, open) => {
  const page = await open("general_south_africa", "page=desk");
  await page.goto(club.server.url);
  const summary = item(page, "Thursday night");
  await see(summary, "The month waits onYou");
  const taps = await countTaps(page);
  await link(panel(summary, "As commander of the Dervishes"), "Give the Dervishes their orders").click();
  await tapBox(page, "sudan_9");
  await assertInSight(button(page, "Muster the new men here"));
  await press(page, "Muster the new men here");
  await see(page.getByRole("img", { name: "Campaign map" }), "Khartoum 5d");
  await tapBox(page, "sudan_8");
  await see(panel(page, "Marching order"), "El Obeid → Khartoum");
  await assertInSight(button(page, "March there"));
  await press(page, "March there");
  await item(page, "Force 1").getByText("at Khartoum").waitFor();
  assert.equal(await taps(), 5);
  assert.deepEqual((await club.view("general_south_africa")).sides[0].sheet.orders, [
    { kind: "deploy", box: "sudan_9" },
    { kind: "march", force: 1, to: "sudan_8" },
  ]);

  const secrets = /Force 1|force 1|on a throw of|changes the orders|Give the Dervishes/;
  const showing = async () => {
    const shown = [];
    for (const name of ["Natives", "Map", "Log", "Gazette", "Despatch box"]) {
      await goToPage(page, name);
      const drawn = await page.locator(".chart .counter.own").count();
      if (drawn > 0 || secrets.test(await page.locator("main").innerText())) shown.push(name);
    }
    return shown;
  };
  assert.deepEqual(await showing(), ["Natives", "Map", "Log", "Gazette", "Despatch box"]);
  await press(page, "Hide secrets");
  assert.deepEqual(await showing(), []);
  await page.goto(club.server.url);
  await see(summary, "Waits on you");
  assert.doesNotMatch(await summary.textContent(), secrets);
});

foundedTest("home tells what has happened since I last looked, and then forgets it", async (club, open) => {
  await club.playUntil("sitting");
  const page = await open("general_china", "page=desk");
  await see(panel(page, "Since you last looked"), "take up arms");
  await page.goto(club.server.url);
  const summary = item(page, "Thursday night");
  await see(summary, "Nothing has happened since you last looked.");
  await tableMotion(club);
  await see(summary, "tables motion 1");
  await link(panel(summary, /^As Member/), "Vote on motion 1").click();
  await item(page, "Motion 1").waitFor();
  await page.goBack();
  await summary.waitFor();
});

clubTest(
  "the first load is at most 250 kB, all from the server, and the second fetches only the page",
  async (club) => {
    const page = await club.chromium.newPage({ serviceWorkers: "block" });
    const devtools = await page.context().newCDPSession(page);
    await devtools.send("Network.enable");
    const addresses = new Map();
    let fetched = [];
    let socketBytes = 0;
    devtools.on("Network.requestWillBeSent", ({ requestId, request }) =>
      addresses.set(requestId, new URL(request.url)),
    );
    devtools.on("Network.loadingFinished", ({ requestId, encodedDataLength: bytes }) => {
      if (bytes > 0) fetched.push({ path: addresses.get(requestId).pathname, bytes });
    });
    devtools.on("Network.webSocketFrameReceived", ({ response }) => {
      socketBytes += Buffer.byteLength(response.payloadData);
    });
    const load = async () => {
      fetched = [];
      await page.goto("about:blank");
      await page.goto(`${club.server.demoLink("prime_minister")}&page=map`);
      await see(page.getByRole("img", { name: "Campaign map" }), "war (4)");
      // The coasts and the lettering come last, and count too.
      await page.locator(".ground .stream[d^=M]").waitFor({ state: "attached" });
      await page.evaluate(() => document.fonts.ready.then(() => true));
    };
    await club.playUntil("sitting");
    await load();
    const total = fetched.reduce((sum, { bytes }) => sum + bytes, socketBytes);
    console.log(`The first load took ${total} bytes, ${socketBytes} of them by the socket.`);
    assert.ok(fetched.some(({ path }) => path === "/app.js") && total <= 250_000, `${total} bytes`);
    assert.deepEqual([...new Set([...addresses.values()].map(({ origin }) => origin))], [club.server.url]);
    await load();
    assert.deepEqual(
      fetched.filter(({ bytes }) => bytes > 1000),
      [],
    );
  },
);

clubTest("it can be installed, and a half-written motion outlasts a reload while the server is away", async (club) => {
  await club.playUntil("sitting");
  const page = await club.sit("prime_minister");
  await goToPage(page, "House");
  const devtools = await page.context().newCDPSession(page);
  const { installabilityErrors } = await devtools.send("Page.getInstallabilityErrors");
  // Every test's browser is private, which alone forbids installing.
  assert.deepEqual(
    installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito"),
    [],
  );
  assert.deepEqual((await devtools.send("Page.getAppManifest")).errors, []);

  const words = field(await expand(page, "table_motion"), "Words of the resolution");
  await words.fill("That this House has been cut o");
  await page.evaluate(() => navigator.serviceWorker.ready);
  await club.server.stop();
  await page.reload();
  await see(page, "Offline. Reconnecting…");
  await club.server.start();
  await gone(page.getByText("Offline. Reconnecting…"));
  assert.equal(await words.inputValue(), "That this House has been cut o");
});

clubTest("an update does not move the field that is being typed in", async (club) => {
  await club.playUntil("sitting");
  const page = await club.sit("general_china");
  await goToPage(page, "House");
  // As in Safari, which has no scroll anchoring of its own.
  await page.evaluate(() => document.body.style.setProperty("overflow-anchor", "none"));
  const speech = action(page, "say").getByRole("textbox");
  await speech.fill("I rise to");
  const before = await speech.boundingBox();
  await tableMotion(club);
  await see(item(page, "Motion 1"), "left in");
  await page.keyboard.type(" object");
  assert.equal(await speech.inputValue(), "I rise to object");
  assert.ok(Math.abs((await speech.boundingBox()).y - before.y) <= 2);
});

clubTest("what cannot be taken back asks first", async (club) => {
  await club.playUntil("sitting");
  await tableMotion(club);
  const page = await club.sit("general_china");
  await item(page, "Motion 1").waitFor();
  await press(page, /^Say that you are done/);
  await see(page.getByRole("alert"), "You will abstain on 1 motion.");
  await press(page, "Cancel");
  assert.deepEqual((await club.view()).motions[0].votes, {});

  await goToPage(page, "House");
  const builder = await expand(page, "propose_motion");
  const warning = async () => {
    await press(page, /^Say that you are done/);
    return action(page, "done").locator(".confirm").textContent();
  };
  await field(builder, "Words of the resolution").fill("Tea");
  assert.match(await warning(), /The motion that you are writing has not been sent/);
  await press(builder, "Propose the motion");
  await see(builder, "It is on the order paper.");
  assert.doesNotMatch(await warning(), /has not been sent/);
});
