// Politics, Intelligence, the Treasury, the Gazette, the projector's view, and help.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { Visitor } from "../support/visitor.mjs";
import { desktop } from "./chromium.mjs";
import { clubTest } from "./club.mjs";
import { tableMotion } from "./founded.mjs";
import {
  button,
  choose,
  expand,
  field,
  goToPage,
  item,
  panel,
  papersOf,
  press,
  pressAction,
  see,
  submitCredentials,
  tapBox,
  tickOnly,
} from "./user-actions.mjs";

const link = (scope, name) => scope.getByRole("link", { name });
const theMap = (page) => page.getByRole("img", { name: "Campaign map" });

clubTest("a spy is sent in three taps, and his answer narrows the dossier", async (club) => {
  await club.playUntil("sitting");
  const page = await club.sit("prime_minister");
  await goToPage(page, "Intelligence");
  const dossier = panel(page, "Dossier: the Dervishes");
  const { sides } = (await club.seats.prime_minister.query({ kind: "scenario" })).result;
  const sum = (strength) => Object.values(strength).reduce((a, b) => a + b);
  const cadres = sides.find(({ id }) => id === "dervish").mobilisation.map(sum);
  const [least, most] = [Math.min(...cadres), 6 * Math.max(...cadres)];
  await see(dossier, `${least} to ${most} figures`);
  await press(dossier, "Table a motion to ask it");
  await club.carry();
  await page.goBack();
  const half = Math.floor((least + most) / 2);
  const truth = sum((await club.view("general_south_africa")).sides[0].army.forces[0].strength);
  await see(dossier, truth > half ? `${half + 1} to ${most} figures` : `${least} to ${half} figures`);
});

clubTest("Politics gives the chances and both tracks, and each term leads to its rule", async (club) => {
  const page = await club.sit("general_china");
  await goToPage(page, "Politics");
  await see(panel(page, "Sudan"), "Independence: 0 of 25");
  await see(panel(page, "Sudan"), "Domination: 0 of 30");
  // At peace and within the norms, only a 6 brings unrest. With one added, a 5 does too.
  await button(page, "Egypt Peace 17% risk of unrest").waitFor();
  const egypt = await papersOf(page, "Egypt");
  const cells = await egypt.getByRole("cell").allTextContents();
  assert.deepEqual(cells.slice(0, 8), ["83%", "17%", "–", "–", "67%", "33%", "–", "–"]);
  await press(egypt, "Norms");
  await link(egypt, "Read the rule").click();
  await page.locator("h2:focus", { hasText: "Politics (§6)" }).waitFor();
  await page.goBack();
  await egypt.waitFor();
});

clubTest("the House is warned before a motion bankrupts the Empire, and the Treasury after", async (club) => {
  await club.playUntil("sitting");
  const premier = club.seats.prime_minister;
  const page = await club.sit("general_china");
  await goToPage(page, "House");
  const { balance } = (await premier.query({ kind: "forecast" })).result.months.at(-1);
  // A British battalion costs £12,000 a year, and the Treasury can borrow £100,000.
  const count = Math.floor((balance + 100_000) / 12_000) + 1;
  const troop = "british_infantry";
  const measures = [20, count - 20]
    .filter((some) => some > 0)
    .map((some, at) => ({ kind: "raise", troop, count: Math.min(some, count), to: at ? "ireland" : undefined }));
  await premier.play({ ...premier.action("table_motion").suggestion, measures });
  await see(item(page, "Motion 1"), "Bankrupt in December 1875");
  await press(page, "Speak on this motion");
  await field(page, "Your speech on motion 1").fill("Ruin!");
  await press(page, "Speak");
  await see(item(page, "Motion 1").getByRole("listitem"), "Ruin!");
  await club.carry();
  await goToPage(page, "Treasury");
  await see(page, "Bankruptcy in December 1875.");
});

clubTest(
  "the accounts download as a CSV in which no name is a formula",
  async (club) => {
    const scenario = JSON.parse(readFileSync(new URL("../../core/scenarios/sun_never_sets.json", import.meta.url)));
    const names = ['=HYPERLINK("x","é, £")', "-1+1", "@a;=1+1"];
    for (const [at, name] of names.entries()) scenario.upkeep[at].name = name;
    const owner = await Visitor.signUp(club.server, club.server.ownerToken, "Owner");
    const { campaign, seats } = await owner.ok("POST", "/api/campaigns", {
      name: "Books",
      settings: { months: 1, members: 2, fog: "hidden" },
      organiser_plays: true,
      scenario: Buffer.from(JSON.stringify(scenario)).toString("base64"),
    });
    await owner.ok("POST", `/api/campaigns/${campaign}/seats/${seats[1].seat}/bot`);
    club.seats = { owner: await owner.sit(campaign) };
    await club.playUntil("ended");
    const page = await club.visit(
      `${club.server.url}/#campaign=${campaign}&token=${(await owner.ok("POST", `/api/campaigns/${campaign}/token`)).token}`,
    );
    await goToPage(page, "Treasury");
    const [download] = await Promise.all([page.waitForEvent("download"), press(page, "Download the accounts (CSV)")]);
    const rows = readFileSync(await download.path(), "utf8").split("\r\n");
    assert.equal(rows[0], '\uFEFF"Year","Month","Entry","Item","Number","Price (£)","Amount (£)"');
    assert.ok(rows.includes('1875,"January","Expense","Generals",5,200,1000'));
    for (const cell of [`"'=HYPERLINK(""x"",""é, £"")"`, `"'-1+1"`, `"'@a =1+1"`]) {
      assert.ok(
        rows.some((row) => row.startsWith(`1875,"January","Expense",${cell},`)),
        cell,
      );
    }
    assert.equal(rows.at(-2), `1875,"January","Balance","","","",${club.seats.owner.view.accounts.last_sheet.balance}`);
  },
  { demo: 0 },
);

clubTest("the Gazette shows a past month as I knew it, prints no secret, and opens all at the end", async (club) => {
  await club.attackKhartoum([{ kind: "move_fleet", to: "malta" }]);
  await club.playUntil("sitting");
  const [mahdi, premier] = [await club.sit("general_south_africa"), await club.sit("prime_minister")];
  const knownMap = (page) => page.locator('[aria-label="The map of that month"]');
  const january = (page) => item(page, "The Gazette, January 1875");
  for (const page of [mahdi, premier]) {
    await goToPage(page, "Gazette");
    await see(january(page), /^(Victory|Reverse|Drawn battle) at Khartoum$/);
    await see(january(page), "Carried, ");
    await press(page, "The map as you knew it");
    await choose(page, "Find a place", "Malta");
    await see(knownMap(page), /^The fleet/);
  }
  const secret = (page) => january(page).getByText(/^The Dervishes gain/);
  assert.deepEqual([await secret(mahdi).isVisible(), await secret(premier).count()], [true, 0]);
  await mahdi.emulateMedia({ media: "print" });
  assert.deepEqual([await secret(mahdi).isVisible(), await knownMap(mahdi).isVisible()], [false, false]);
  await press(premier, "The month after");
  await item(premier, "The Gazette, February 1875").waitFor();

  await club.playUntil("ended");
  await premier.goBack();
  await choose(premier, "Month", "January 1875");
  await secret(premier).waitFor();
  await see(january(premier), "Now it can be told");
});

clubTest("the projector follows the play, and is sent no secret though a commander opens it", async (club) => {
  const mahdi = club.seats.general_south_africa;
  await mahdi.play({ ...mahdi.action("native_orders").suggestion, orders: [{ kind: "deploy", box: "sudan_9" }] });
  const page = await club.chromium.newPage({ viewport: desktop });
  const frames = [];
  page.on("websocket", (socket) => socket.on("framereceived", ({ payload }) => frames.push(JSON.parse(payload))));
  await page.goto(`${club.server.demoLink("general_south_africa")}&page=night`);
  await see(theMap(page), "Khartoum");
  await club.playUntil("sitting");
  const premier = club.seats.prime_minister;
  await premier.play({
    ...premier.action("table_motion").suggestion,
    measures: [{ kind: "move_fleet", to: "india_40" }],
  });
  await see(theMap(page), "Bombay");
  await mahdi.play({ kind: "cast_vote", motion: 1, vote: "nay" });
  await see(item(page, "Motion 1"), "Nay 1");
  assert.deepEqual([frames[0].view.me, frames[0].view.sides], ["spectator", []]);
  assert.deepEqual(
    frames.filter(({ sections, entries }) => sections?.sides || entries?.some(({ secret }) => secret)),
    [],
  );
});

clubTest("an officer marches from the map without a vote, and a member adds a march to his motion", async (club) => {
  await club.playUntil("sitting");
  const general = await club.sit("general_egypt");
  await link(general, "Order a march in Sudan").click();
  await tapBox(general, "sudan_8");
  await tapBox(general, "sudan_9");
  await press(general, "Order this march");
  await see(panel(general, "Field orders: Sudan"), "to El Obeid (Sudan 9)");

  await tapBox(general, "egypt_9");
  await tapBox(general, "sudan_1");
  await press(general, "Add to a longer one");
  const builder = await expand(general, "propose_motion");
  await see(panel(builder, "Preview"), "to Wadi Halfa (Sudan 1)");
  await tableMotion(club);
  await press(builder, "Propose the motion");
  await see(item(general, "Motion 2"), "Outside the norms: Egypt");
});

clubTest(
  "a first visit offers a guided month, which a newcomer can follow to its end",
  async (club) => {
    const page = await club.visit(club.server.ownerLink);
    await submitCredentials(page, "Newcomer", "Create the owner’s account");
    await press(page, "Start the guided month");
    const guide = page.getByRole("complementary", { name: "Guide" });
    await link(guide, "Go to your army").click();
    await see(guide, "Raise your army");
    await tapBox(page, "sudan_9");
    await press(page, "Muster the new men here");
    await see(guide, "March on the Empire");
    await tapBox(page, "sudan_8");
    await press(page, "March there");
    await see(guide, "Seal your orders");
    const steps = {
      "Seal your orders": () => pressAction(page, "done"),
      Vote: () => button(page.locator("[data-action=cast_vote]:not(:has([aria-pressed=true]))").first(), "Yea").click(),
      "Take your seat": () => pressAction(page, "done"),
      "Attack, or wait": async () => {
        if (await button(page, "Give the order").count()) {
          await tickOnly(page, /^Where to attack/, [/Khartoum/]);
          await press(page, "Give the order");
          await see(page, "Attacking atKhartoum");
        }
        await pressAction(page, "done");
      },
      "Give battle": async () => {
        await press(await expand(page, "quick_battle"), "Send my plan");
        await press(page, "Yes, go ahead");
      },
    };
    const taken = [];
    while (true) {
      await page.locator("[aria-disabled=true]").waitFor({ state: "detached" });
      const title = (await guide.locator("strong").textContent()).slice(0, -1);
      if (title === "How to win") break;
      assert.ok(steps[title] && taken.push(title) < 30, `${taken}, and then ${title}`);
      if (await guide.getByRole("link").count()) {
        await guide.getByRole("link").click();
        await guide.getByRole("link").waitFor({ state: "detached" });
      }
      await steps[title]();
    }
    assert.ok(taken.includes("Take your seat"), `${taken}`);
    await link(guide, "Read the Gazette").click();
    await item(page, "The Gazette, January 1875").waitFor();
    await page.goto(club.server.url);
    await panel(page, "My campaigns").getByRole("article").waitFor();
    assert.equal(await panel(page, "New here?").count(), 0);
  },
  { demo: 0 },
);
