// The chamber, the month's strip, a general's searches and the Treasury's loans.
import assert from "node:assert/strict";
import { clubTest } from "./club.mjs";
import { button, field, gone, goToPage, item, panel, press, see } from "./user-actions.mjs";

const middleOf = async (locator) => {
  const { x, width } = await locator.boundingBox();
  return x + width / 2;
};

clubTest("the desk", async (club, t) => {
  const { prime_minister: premier, general_south_africa: mahdi, general_india: rebel } = club.seats;
  const page = await club.sit("general_egypt", { reducedMotion: "reduce" });
  const strip = panel(page, "The month");
  const motion = item(page, "Motion 1");

  await t.test("the strip has the step that the month is at, and whom it waits on", async () => {
    await see(strip.locator("[aria-current=step]"), /^Orders/);
    await see(strip, "General in South Africa and Second Officer of Indian Auxiliaries");
    await mahdi.play({ ...mahdi.action("native_orders").suggestion, orders: [{ kind: "deploy", box: "sudan_9" }] });
    await mahdi.play(mahdi.action("done").suggestion);
    await see(strip.locator("[aria-current=step]"), /^Sitting/);
    await strip.getByText("You and 9 others").click();
    await see(strip, "Officer of Natal Auxiliaries");
    await strip.getByText("You and 9 others").click();
  });

  await t.test("a motion is one line, a map and its cost, and then the buttons, all above the menu", async () => {
    const { empire } = await club.view();
    const units = empire.units.filter(({ position }) => position.box === "egypt_9").map(({ id }) => id);
    const measures = [{ kind: "march", units, to: "sudan_1", overland: true, outside: false }];
    await premier.play({ ...premier.action("table_motion").suggestion, measures });
    await see(motion, "March 4 units to Wadi Halfa.");
    await see(motion, "left in");
    await motion.getByRole("img", { name: "Map of motion 1" }).waitFor();
    await page.evaluate(() => scrollTo(0, 0));
    const [cost, yea, menu] = await Promise.all(
      [button(motion, "Cost"), button(motion, "Yea"), page.getByRole("navigation")].map((each) => each.boundingBox()),
    );
    assert.ok(cost.y < yea.y && yea.y + yea.height <= menu.y, JSON.stringify({ cost, yea, menu }));
    assert.equal(await motion.getByText("Cairo → Asyut").isVisible(), false);
    await motion.getByText("The wording, routes and sums").click();
    await see(motion, "Cairo → Asyut");
  });

  await t.test("members cross to their lobbies, and walk only for those who allow motion", async () => {
    const picture = motion.locator(".chamber svg");
    const mine = picture.locator(".mine > rect");
    const walking = () => picture.evaluate((svg) => svg.getAnimations({ subtree: true }).length);
    const lobbyOf = async (counter) => {
      const { x, width } = await picture.boundingBox();
      return ["yea", "benches", "benches", "nay"][Math.floor((4 * ((await middleOf(counter)) - x)) / width)];
    };
    assert.equal(await lobbyOf(mine), "benches");
    await premier.play({ kind: "cast_vote", motion: 1, vote: "yea" });
    await rebel.play({ kind: "cast_vote", motion: 1, vote: "abstain" });
    await press(motion, "Nay");
    const label =
      /^Yea: Prime Minister \(3 votes\)\. Nay: General in Egypt and the Sudan\. Abstain: General in India\./;
    await motion.getByRole("img", { name: label }).waitFor();
    await see(motion, "Yea 3 7 yet to vote Nay 1");
    assert.deepEqual([await lobbyOf(mine), await lobbyOf(picture.getByText("PM")), await walking()], ["nay", "yea", 0]);
    await picture.getByText("GI").click();
    await see(motion, "General in India: Abstain.");

    await page.emulateMedia({ reducedMotion: "no-preference" });
    await picture.evaluate((svg) => {
      const isCrossing = ({ target }) => target.matches(".mine.yea");
      svg.addEventListener("animationend", (event) => isCrossing(event) && svg.setAttribute("data-crossed", ""));
    });
    await press(motion, "Yea");
    await motion.locator("[data-crossed]").waitFor();
    assert.equal(await lobbyOf(mine), "yea");
    await premier.play({ kind: "withdraw_motion", motion: 1 });
  });

  await t.test("the Treasury moves to borrow, and then to repay", async () => {
    const chancellor = await club.sit("prime_minister");
    const loans = panel(chancellor, "Loans");
    for (const [verb, sum, owed] of [
      ["Borrow", "30000", "£30,000"],
      ["Repay", "4000", "£26,000"],
    ]) {
      await goToPage(chancellor, "Treasury");
      await press(loans, `${verb}…`);
      await field(loans, "Sum (£)").fill(sum);
      await press(loans, `Table a motion to ${verb.toLowerCase()}`);
      await chancellor.getByRole("main", { name: "House" }).waitFor();
      await club.carry();
      await goToPage(chancellor, "Treasury");
      await see(loans, `${owed}, taken in 1875`);
    }
    await chancellor.close();
  });

  await t.test("the desk says what became of a division that closed while he looked", async () => {
    await see(page, /^Motion 3: \d+ for, 0 against\. Carried\.$/);
  });

  await t.test("a general is told that he may search, and what came of it", async () => {
    const searches = panel(page, "The search for the Dervishes");
    await see(searches, "No search is ordered. You may order one without a vote. On a throw of 5 or more");
    await press(searches, /^Search at .*Khartoum/);
    await see(searches, /Troops search each month at .*Khartoum/);
    await press(page, "Hide secrets");
    await gone(searches);
    await press(page, "Show secrets");
    await club.playUntil("native_orders");
    await club.view();
    const { text } = premier.entries.find(({ facts }) => facts?.what === "searched" && facts.box === "sudan_8");
    // The Dervishes are at El Obeid, so a 5 or a 6 proves Khartoum empty.
    const outcome = /die [56]/.test(text) ? "Nobody there" : "Learnt nothing";
    await page.reload();
    await see(searches, "What came of it in January 1875");
    await see(searches, `Khartoum${outcome}`);
  });
});
