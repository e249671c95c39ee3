import assert from "node:assert/strict";
import { clubTest, largeRising } from "./club.mjs";
import {
  aimAt,
  begin,
  card,
  endTurn,
  enterAt,
  fill,
  latest,
  rollHigh,
  send,
  sheet,
  tapDice,
} from "./companion-actions.mjs";
import { action, assertFits, field, panel, press, pressAction, see } from "./user-actions.mjs";

const sum = (numbers) => numbers.reduce((a, b) => a + b, 0);
const standing = ({ piece: { body } }) => body.mustered - body.fallen - body.routed - body.captured;

async function troops(club, party) {
  const [{ pieces }] = (await club.view("general_egypt")).tables;
  return pieces.filter(({ piece }) => piece.party === party && piece.body.kind === "troops");
}

async function dervishes(club) {
  const { sides } = await club.view("general_south_africa");
  return sum(sides.flatMap(({ army }) => army.forces).flatMap(({ strength }) => Object.values(strength)));
}

async function chargeWhileTheOtherAims(general, mahdi, garrison, band) {
  const aiming = await begin(general, garrison, "Fire");
  await aimAt(aiming, band);
  await press(aiming, "9″");
  const range = field(aiming, "Range in inches");
  const place = await range.boundingBox();
  await enterAt(mahdi, band, "Move", { Charge: true }, `${band} charges up to 15″.`);
  await see(general, `${band} charges up to 15″.`);
  assert.equal(await range.inputValue(), "9");
  assert.deepEqual(await range.boundingBox(), place);
}

async function fireAndTakeItBack(general, mahdi, garrison, band) {
  await send(general);
  await see(latest(mahdi), `${garrison} fires at ${band}`);
  await see(latest(mahdi), /^At 9″.* The d10 shows \d+/);
  await see(card(mahdi, garrison), "has fired");
  assert.doesNotMatch(await latest(mahdi).textContent(), /own dice/);
  await press(mahdi, "Take back");
  await press(mahdi, "Yes, go ahead");
  await see(latest(general), `${band} charges`);
}

async function tryForASecondThrow(general, garrison) {
  const form = await begin(general, garrison, "Fire");
  await fill(form, { "Our own dice": true });
  await tapDice(form, [10]);
  await see(form, "those dice stand");
  await press(form, "Back");
  await press(sheet(general), "Close");
}

async function fireWithOwnDice(club, general, mahdi, unit) {
  const form = await begin(general, unit, "Fire");
  await fill(form, { "Figures firing": 2, "Our own dice": true });
  await tapDice(form, [1]);
  await see(form, "it misses");
  await press(form, "Correct the last die");
  await tapDice(form, [10]);
  await see(form, /^Random factor for .* \(d6\)$/);
  await rollHigh(form);
  await send(general);
  await see(latest(mahdi), "The d10 shows 10: a hit.");
  const { name } = (await club.view()).members.find(({ seat }) => seat === "general_egypt");
  await see(latest(mahdi), `Turn 1 · ${name} · own dice`);
  await general.reload();
  assert.ok(await field(await begin(general, null, "End turn 1"), "Our own dice").isChecked());
  await press(sheet(general), "Close");
}

async function breakTheNatives(club, general, mahdi) {
  for (const unit of (await troops(club, "native")).filter((each) => standing(each) > 1)) {
    const losses = { "Figures routed": standing(unit) - 1 };
    await enterAt(mahdi, unit.piece.name, "Enter losses", losses, `${unit.piece.name} loses`);
  }
  await see(panel(general, "Native losses"), "must test");
  assert.doesNotMatch(await panel(general, "Imperial losses").textContent(), /must test/);
  await enterAt(mahdi, null, "End turn 2", { dice: [1, 1] }, "the Imperial side has won");
}

clubTest(
  "a battle played from two phones is reported, and changes the campaign",
  async (club) => {
    await club.attackKhartoum();
    const risen = await dervishes(club);
    const [{ id }] = (await club.view()).battles;
    const [general, mahdi] = await Promise.all([club.sit("general_egypt"), club.sit("general_south_africa")]);
    await see(general, "January 1875 · Battles");
    const address = `${general.url()}&page=table&battle=${id}`;
    for (const page of [general, mahdi]) await page.goto(address);
    await press(general, /^Open the table companion/);
    for (const [page, first] of [
      [general, "Imperial roster"],
      [mahdi, "Native roster"],
    ]) {
      assert.equal(
        await panel(page, /roster$/)
          .first()
          .getAttribute("aria-label"),
        first,
      );
    }

    const setOut = [...(await troops(club, "imperial")), ...(await troops(club, "native"))];
    const [garrison, reserve] = setOut.map(({ piece }) => piece.name);
    const band = setOut.find(({ piece }) => piece.party === "native" && piece.name.includes("infantry")).piece.name;
    await chargeWhileTheOtherAims(general, mahdi, garrison, band);
    await fireAndTakeItBack(general, mahdi, garrison, band);
    assert.deepEqual(await troops(club, "imperial"), setOut.slice(0, 2));
    await tryForASecondThrow(general, garrison);
    await fireWithOwnDice(club, general, mahdi, reserve);

    const firstRank = { "Figures in the Imperial front rank": 3, dice: [] };
    await enterAt(mahdi, band, "Fight a round of melee", firstRank, "3 Imperial and 3 native figures may fight");
    await see(card(general, garrison), `in melee with ${band}, after round 1`);
    await endTurn(general, 1);
    await enterAt(general, garrison, "Fight a round of melee", { dice: [1, 1] }, /^Round 2: /);
    await enterAt(general, reserve, "Enter losses", { "Figures routed": 3 }, "loses 3 figures, and has 17 left");
    await breakTheNatives(club, general, mahdi);

    const ending = panel(general, "The game is over");
    await see(ending, "Imperial victory");
    assert.deepEqual(await ending.getByRole("row", { name: reserve }).getByRole("cell").allTextContents(), [..."0030"]);
    await assertFits(general, "The casualties");
    // The victor's wounded return to the ranks (§11.5).
    const gone = async (party) => sum((await troops(club, party)).map(({ casualties: c }) => c.killed + c.routed));
    const [imperialGone, nativeGone] = [await gone("imperial"), await gone("native")];
    await ending.getByRole("link", { name: "Check and send the report" }).click();
    assert.ok(await field(action(general, "report_battle"), "Imperial victory").isChecked());
    await press(general, "Send the report");
    await mahdi.getByRole("link", { name: "See the report" }).click();
    await pressAction(mahdi, "confirm_battle");
    await see(general, "February 1875 ·");

    const { lines } = (await club.view()).accounts.last_sheet;
    assert.equal(
      sum(lines.filter(({ expense }) => expense === "replacements").map(({ count }) => count)),
      imperialGone,
    );
    assert.ok((await dervishes(club)) <= risen - nativeGone);
    await general.goto(address);
    await see(general, "This battle has been decided");
  },
  largeRising,
);
