import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { importClient } from "../client/source.mjs";
import { settings, Visitor } from "../support/visitor.mjs";
import { clubTest } from "./club.mjs";
import { assertFits, choose, expand, field, goToPage, panel, press, see, tapBox } from "./user-actions.mjs";

const { readUnits } = await importClient("features/order-of-battle/read-units.ts");
const regiment = '=1+1, "<b>Own</b>"';

clubTest("names are given on the order of battle, and reach the map, the battle and the Gazette", async (club) => {
  const mahdi = club.seats.general_south_africa;
  await mahdi.play({ ...mahdi.action("native_orders").suggestion, orders: [{ kind: "deploy", box: "sudan_8" }] });
  await club.playUntil("contact");
  const [general, emir] = [await club.sit("general_egypt"), await club.sit("general_south_africa")];

  await goToPage(general, "Order of battle");
  const naming = await expand(general, "name_unit");
  await choose(naming, "Regiment", "IX Sudanese");
  await field(naming, "Its name").fill("Bl\u0430ck  Watch");
  await press(naming, "Give it this name");
  await see(naming, "The name “Black Watch” is taken");
  await field(naming, "Its name").fill(regiment);
  await press(naming, "Give it this name");
  const theatre = (page) => panel(page, "Egypt and the Sudan");
  await see(theatre(general), regiment);
  await field(await expand(general, "name_general"), "Your general’s name").fill("Gordon ");
  await press(general, "Take this name");
  await see(theatre(general), "Officers: Gordon (");

  await goToPage(emir, "Order of battle");
  const force = await expand(emir, "name_force");
  await field(force, "Its name").fill("Black Flag");
  await field(force, "Its leader").fill("Osman Digna");
  await press(force, "Give it these names");
  await see(theatre(emir), "Force 1 (Black Flag, under Osman Digna) at Khartoum");
  await press(emir, "Hide secrets");
  await see(theatre(emir), "None has been seen.");
  assert.doesNotMatch(await emir.content(), /Osman/);
  await club.view();
  assert.doesNotMatch(JSON.stringify(club.seats.general_egypt.frames), /Black Flag|Osman/);
  // A refusal would tell that the name is in use.
  await club.seats.general_india.play({ kind: "name_general", name: "Osman Digna" });

  await mahdi.play({ ...mahdi.action("attack").suggestion, boxes: ["sudan_8"] });
  await club.playUntil("battles");
  await see(theatre(general), /Met at Khartoum .*\(Black Flag, under Osman Digna\)/);
  await goToPage(general, "Battles");
  for (const name of [regiment, "Osman Digna", "Under Gordon"]) await see(general.getByRole("main"), name);
  await goToPage(general, "Map");
  await tapBox(general, "egypt_9");
  await see(panel(general, "Marching order"), "Cameron Highlanders, 3rd Egyptians");

  const result = { victor: "imperial", imperial_losses: [{ unit: 18, losses: { killed: 2 } }] };
  await mahdi.play({ kind: "report_battle", battle: 1, result });
  await club.seats.general_egypt.play({ kind: "confirm_battle", battle: 1, result });
  await goToPage(general, "Gazette");
  await see(general, /Imperial troops under Gordon /);
  await see(general, /For the Empire: 5th Egyptians and .* For the Dervishes: Black Flag under Osman/);
  await goToPage(general, "Order of battle");
  await see(theatre(general), "1 battle, 1 won. Losses: 2 killed.");
  await see(theatre(general), "Honours: Khartoum, January 1875");
  await assertFits(general, "the order of battle");

  const [download] = await Promise.all([general.waitForEvent("download"), press(general, "Download as CSV")]);
  const csv = readFileSync(await download.path(), "utf8");
  assert.ok(csv.includes(`"'=1+1, ""<b>Own</b>""","Sudanese infantry","Khartoum (Sudan 8)",`), csv);
  const scenario = (await mahdi.query({ kind: "scenario" })).result;
  assert.deepEqual(
    readUnits(csv, scenario).units.map(({ name, troop, box }) => [name, troop, box]),
    (await club.view()).empire.units.map(({ name, troop, position }) => [name, troop, position.box]),
  );
});

clubTest("a name cannot be made to pass for another", async (club) => {
  const { general_egypt: general, general_india: rival } = club.seats;
  const [{ name: rivalsName }] = rival.view.members.filter(({ seat }) => seat === rival.view.me);
  const refusalOf = async (seat, name) => (await seat.command({ kind: "name_general", name })).message;
  await general.play({ kind: "name_general", name: "O’Connor" });
  assert.match(await refusalOf(rival, "O'CONNOR"), /too much like “O’Connor”/);
  assert.match(await refusalOf(rival, "0’C\u043Ennor"), /too much like/);
  assert.match(await refusalOf(general, rivalsName.replace("a", "\u0430")), /too much like/);
  assert.match(await refusalOf(general, "Gor\u202Edon"), /U\+202E/);
  assert.match(await refusalOf(general, "x".repeat(41)), /the most is 40/);

  // A name that is still to be given out is spelt as it is listed, and so is not given again.
  await general.play({ kind: "name_unit", unit: 17, name: "royal  fusi1iers" });
  assert.equal((await club.view()).empire.units.find(({ id }) => id === 17).name, "Royal Fusiliers");
});

clubTest(
  "a position's names are held to the same rules",
  async (club) => {
    const owner = await Visitor.signUp(club.server, club.server.ownerToken, "Owner");
    const form = { name: "Ours", settings, organiser_plays: true, set_up: true };
    const seat = await owner.sit((await owner.ok("POST", "/api/campaigns", form)).campaign);
    const announce = (...names) => {
      const units = names.map((name) => ({ troop: "british_cavalry", box: "england", name }));
      return seat.command({ kind: "announce_position", window: seat.view.calendar.window_id, opening: { units } });
    };
    assert.match((await announce("Camel Corps", "C\u0430mel Corps")).message, /too much like “Camel Corps”/);
    assert.match((await announce("Camel\u202E Corps")).message, /U\+202E/);
    assert.equal((await announce(undefined, undefined, "life  guards")).type, "accepted");
    await seat.barrier();
    assert.deepEqual(
      seat.view.empire.units.map(({ name }) => name),
      ["Life Guards", "10th Hussars", "17th Lancers"],
    );
  },
  { demo: 0 },
);
