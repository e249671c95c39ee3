import assert from "node:assert/strict";
import { Visitor } from "../support/visitor.mjs";
import { desktop } from "./chromium.mjs";
import { clubTest } from "./club.mjs";
import { aimAt, begin, card, endTurn, enterAt, fill, latest, send, sheet } from "./companion-actions.mjs";
import { assertFits, button, choose, field, gone, panel, press, see } from "./user-actions.mjs";

const [company, secondCompany] = ["British infantry 1", "British infantry 2"];
const [band, secondBand] = ["Dervish infantry 1", "Dervish infantry 2"];
const gun = "Imperial gun 1";

async function muster(page, side, people, figures, result) {
  const form = await begin(page, null, `Muster ${side} troops`);
  await choose(form, "People", people);
  await fill(form, { Figures: figures });
  await send(page);
  await see(latest(page), result);
}

/** A test of a game of 60 British foot against 50 Dervishes, each side on its own phone. */
function gameTest(name, body) {
  const play = async (club) => {
    const owner = await Visitor.signUp(club.server, club.server.ownerToken, "Owner");
    const links = await owner.ok("POST", "/api/tables", { name: "The wells" });
    const [imperial, native] = await Promise.all([club.visit(links.imperial), club.visit(links.native)]);
    await panel(native, "Set out the table").waitFor();
    await muster(imperial, "Imperial", "British", 60, "60 figures in 3 units.");
    await muster(native, "native", "Dervish", 50, "50 figures in 3 units.");
    await body({ imperial, native, club, links });
  };
  clubTest(name, play, { demo: 0 });
}

async function rounds(page, piece) {
  return Number((await card(page, piece).locator(".ammunition").textContent()).match(/^\d+/)[0]);
}

gameTest(
  "a machine gun jams and is cleared, and rapid fire is made good from the mules",
  async ({ imperial, native }) => {
    await enterAt(imperial, null, "Bring up Imperial guns", {}, "brings up 1 gun.");
    await press(imperial, "Begin the game");
    await gone(panel(imperial, "Set out the table"));
    await enterAt(imperial, gun, "Amend", { Machine: true }, "type machine");
    const burst = { "Range in inches": 18, "Rounds in the burst": 8, dice: [10, 7, 1] };
    await enterAt(imperial, gun, "Fire", burst, "fires as 7 figures and jams");
    await see(card(native, gun), "jammed in turn 1");

    const full = await rounds(imperial, company);
    const form = await begin(imperial, company, "Fire");
    await fill(form, { "Rapid fire": true, "It will fight this target this turn": true });
    await see(form, "No unit fires rapidly at an enemy that it will fight this turn.");
    await press(form, "Back");
    await press(sheet(imperial), "Close");
    const rapid = { "Rapid fire": true, "Figures firing": 4, dice: [10, 6] };
    await enterAt(imperial, company, "Fire", rapid, "Rapid fire doubles that");
    assert.equal(await rounds(imperial, company), full - 3);

    const mules = "Imperial pack train 1";
    await enterAt(imperial, null, "Add pack animals or a wagon", { Animals: 3 }, "comes up with 360 rounds");
    await see(card(imperial, mules), "2 handlers");
    await enterAt(imperial, mules, "Amend", { Handlers: 1 }, "handlers 1");
    await see(card(imperial, mules), "out of control");
    await enterAt(imperial, mules, "Give it an escort", {}, `keeps pace with ${company}`);

    await endTurn(native, 1);
    await enterAt(imperial, mules, "Amend", { "Soldiers detailed to lead it": 1 }, "troops leading it 1");
    await enterAt(imperial, gun, "Clear the jam", { dice: [2] }, "is still jammed");
    await enterAt(imperial, company, "Draw ammunition", {}, "until the end of turn 3");
    await endTurn(imperial, 2);
    await enterAt(imperial, gun, "Clear the jam", { dice: [2] }, "is cleared");
    assert.equal(await rounds(imperial, company), full - 3);
    await endTurn(imperial, 3);
    assert.deepEqual([await rounds(imperial, company), await rounds(imperial, mules)], [full, 357]);
  },
);

gameTest("the ground is laid out, and troops and boats move over it", async ({ imperial, native }) => {
  const ground = { "A river": true, "Outposts built in the area": 29, "Boxes in the area": 10 };
  await enterAt(native, null, "Lay out the ground", ground, "The ground is laid out.");
  await see(panel(imperial, "The table"), "2 for the Imperial side");

  const form = await begin(imperial, company, "Move");
  await see(form, `${company} moves up to 6″.`);
  await fill(form, { "Form column": true });
  await see(form, `${company} forms column and moves up to 4½″.`);
  await fill(form, { "Move before the drill": true, "Turns to face": 1 });
  await see(form, `${company} moves up to 2″ and forms column.`);
  await choose(form, "A second drill", "Form square");
  await send(imperial);
  await see(card(native, company), "in square");
  await enterAt(imperial, secondCompany, "Move", { "Over rough ground": true }, "moves up to 3″.");
  await enterAt(native, band, "Move", { Pursued: true, dice: [4] }, "moves up to 10″.");

  const [steamer, barge] = ["Imperial steamer 1", "Imperial barge 1"];
  await enterAt(imperial, null, "Add a boat", { Steamer: true }, `${steamer} is on the river.`);
  await enterAt(imperial, null, "Add a boat", { Barge: true }, `${barge} is on the river.`);
  await enterAt(imperial, barge, "Take it in tow", {}, `${steamer} takes ${barge} in tow.`);
  await enterAt(imperial, secondCompany, "Go aboard", {}, `goes aboard ${steamer}`);
  await enterAt(native, null, "Roll for the current", { dice: [4] }, "The current runs at 2d6.");
  // The company has marched this turn, and so cannot be carried as well.
  await endTurn(native, 1);
  // Six dice make 24, less 3 for the tow and 5 for the current.
  await enterAt(imperial, steamer, "Sail", { Upstream: true, dice: [4, 4, 4, 4, 4, 4, 2, 3] }, "makes 16″ upstream.");
  await enterAt(imperial, barge, "Cast off", {}, "is cast off.");
  await enterAt(imperial, barge, "Take it off the roster", {}, "is taken off the roster.");
  await gone(card(native, barge));
});

gameTest("support fire at a large body counts in the first round of its melee", async ({ imperial, native }) => {
  const support = { "The target has charged another unit this turn": true };
  const form = await begin(imperial, secondCompany, "Fire");
  await aimAt(form, secondBand);
  await fill(form, support);
  await see(form, `${secondBand} will be in melee. Only a native body of more than 100 figures`);
  await press(form, "Back");
  await press(sheet(imperial), "Close");

  await muster(native, "native", "Dervish", 120, "120 figures in 6 units.");
  // The other bands have rifles.
  for (const number of [2, 4, 5, 6, 7]) {
    await enterAt(native, `Dervish infantry ${number}`, "Join another band", {}, `${number} joins ${band}`);
  }
  await enterAt(imperial, secondCompany, "Fire", { ...support, dice: [10] }, "counts towards the first round");
  await enterAt(imperial, company, "Fight a round of melee", {}, /^Support fire adds \d+ men/);
});

gameTest("a band is flanked, beaten and cornered in a fort", async ({ imperial, native, club, links }) => {
  await enterAt(native, null, "Lay out the ground", { "Small fort": true, Native: true }, "The ground is laid out.");
  await enterAt(native, secondBand, "Join another band", {}, `joins ${band}, which now has 34 figures.`);
  await enterAt(native, band, "Enter losses", { "Casualties in men": 29, dice: [9] }, "loses 3 figures");
  await field(native, "Show Fire and Fury stands").check();
  await see(card(native, band), /^31 of 34 figures, \d+ stands$/);
  await enterAt(native, band, "Test reaction", { dice: [6, 6] }, `${band} stands.`);
  const form = await begin(imperial, company, "Fight a round of melee");
  await form.getByRole("group", { name: "Taken in the flank" }).getByLabel("Native").check();
  await see(form, "and 2 native figures may fight");
  await press(form, "Back");
  await press(sheet(imperial), "Close");

  await enterAt(imperial, null, "End the game", { "Imperial victory": true }, "the Imperial side has won");
  await enterAt(native, band, "See if it is cornered", { "Inches to the nearest enemy": 5 }, "gets away");
  await enterAt(native, band, "See if it is cornered", { "Inches to the nearest enemy": 4 }, `${band} surrenders.`);
  const captured = panel(imperial, "The game is over").getByRole("row", { name: band }).getByRole("cell").last();
  await see(captured, "31");
  await assertFits(imperial, "The casualties");

  const laptop = await club.visit(links.imperial, { viewport: desktop });
  await laptop.getByText("The whole log").click();
  await see(panel(laptop, "Earlier entries"), "British infantry muster 60 figures");
  await assertFits(laptop, "The companion");
});

gameTest("what one phone does spoils nothing that the other has begun", async ({ imperial, native }) => {
  await fill(await begin(imperial, company, "Amend"), { Name: "<b>A Company</b>" });
  await enterAt(native, company, "Amend", { Prepared: true }, "cover prepared");
  await endTurn(native, 1);
  await see(sheet(imperial), "It is now turn 2");
  await send(imperial);
  await see(card(native, "<b>A Company</b>"), "in prepared cover");

  await begin(imperial, null, "End turn 2");
  await endTurn(native, 2);
  await see(sheet(imperial), "Turn 2 is no longer being played.");
  assert.equal(await button(sheet(imperial), "Enter it").count(), 0);
});

clubTest(
  "a link to no game says so",
  async (club) => {
    const page = await club.visit(`${club.server.url}/#table=nowhere&token=none`);
    await panel(page, "This game cannot be opened").waitFor();
  },
  { demo: 0 },
);
