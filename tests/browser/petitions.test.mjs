import assert from "node:assert/strict";
import { foundedTest, grant } from "./founded.mjs";
import { assertFits, button, choose, field, gone, goToPage, panel, press, see } from "./user-actions.mjs";

const reason = "Your reason, which everyone will read";

async function correct(page, what, fill) {
  await choose(page, "What to correct", what);
  await fill();
  await field(page, reason).fill(`A slip: ${what}`);
  await assertFits(page, what);
  await press(page, "Make the correction");
  await press(page, "Yes, go ahead");
  await see(page, `The reason given: A slip: ${what}`);
}

foundedTest(
  "the organiser makes every kind of correction, and a ruinous one becomes a petition",
  async (club, open) => {
    const page = await open("organiser", "page=club");
    const before = await club.view();
    const [first, second] = before.empire.units.filter(({ position }) => position.box === "sudan_8");
    const numbered = ({ id }) => new RegExp(`no\\. ${id}\\b`);
    await press(page, "Correct a public fact");
    await correct(page, "The Treasury", () => field(page, "Sum (£)").fill("250"));
    assert.equal((await club.view()).accounts.estimate.balance, before.accounts.estimate.balance + 250);
    await correct(page, "strength or place", async () => {
      await choose(page, "Unit", numbered(first));
      await field(page, "Figures").fill("2");
      await choose(page, "Move it to", "Cairo");
    });
    await correct(page, "Remove a unit", () => choose(page, "Unit", numbered(second)));
    await correct(page, "Add a unit", async () => {
      await choose(page, "Troops", "British");
      await choose(page, "At", "Khartoum");
    });
    await correct(page, "level or independence", async () => {
      await choose(page, "Area", "Afghanistan");
      await field(page, "Level").fill("2");
    });
    await correct(page, "tracks", async () => {
      await choose(page, "Area", "Sudan");
      await field(page, "Domination").fill("3");
    });
    await correct(page, "points", async () => {
      await choose(page, "Member", before.members[1].name);
      await field(page, "Points").fill("7");
    });
    const { empire, politics, members } = await club.view();
    const unit = ({ id }) => empire.units.find((each) => each.id === id);
    assert.deepEqual([unit(first).figures, unit(first).position.box, unit(second)], [2, "egypt_9", undefined]);
    assert.equal(empire.units.filter(({ position }) => position.box === "sudan_8").length, 1);
    assert.equal(politics.find(({ area }) => area === "afghanistan").level, 2);
    assert.equal(politics.find(({ area }) => area === "sudan").rising.domination, 3);
    assert.equal(members[1].points, 7);

    await correct(page, "Treasury", async () => {
      await field(page, "Take money away").check();
      await field(page, "Sum (£)").fill("9000000");
    });
    const petition = panel(page, "Petition");
    await see(petition, "Take £9,000,000 from the Treasury");
    await press(petition, "Withdraw the petition");
    await press(petition, "Yes, go ahead");
    await gone(petition);
    assert.equal((await club.view()).calendar.window, "native_orders");
  },
);

foundedTest("the club grants a rewind, and names and dismisses an umpire", async (club, open) => {
  await club.playUntil("sitting");
  const organiser = await open("organiser", "page=club");
  const member = await open("general_egypt", "page=desk");

  const ask = async (page, words) => {
    await field(page, reason).fill(words);
    await press(page, "Ask the club");
  };

  await press(organiser, "Ask the club to rewind");
  await choose(organiser, "Go back to the start of", "Native orders");
  await ask(organiser, "The Mahdi’s orders were lost.");
  await member.getByRole("link", { name: "Answer a petition: Rewind" }).click();
  const petition = panel(member, "Petition");
  await see(petition, "The Mahdi’s orders were lost.");
  await press(petition, "Yea");
  await press(petition, "Yes, go ahead");
  await button(petition, "Yea").and(member.locator("[aria-pressed=true]")).waitFor();
  await grant(club);
  await see(member, "January 1875 · Native orders");
  await see(panel(member, "Club news"), "The game goes back");

  await press(member, "Ask the club to name an umpire");
  await field(member, "The name of the umpire’s account").fill("Referee");
  await ask(member, "We quarrel.");
  await grant(club);
  await panel(member, "Organiser and umpire").getByText("Referee", { exact: true }).waitFor();
  await ask(member, "We have made it up.");
  await see(petition, "Dismiss the umpire");
  await grant(club);
  await gone(panel(member, "Organiser and umpire").getByText("Referee", { exact: true }));
  await goToPage(member, "Despatch box");
  await panel(member, "Nothing waits on you").waitFor();
});
