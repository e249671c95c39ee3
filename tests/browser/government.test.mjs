import assert from "node:assert/strict";
import { clubTest } from "./club.mjs";
import { choose, expand, field, goToPage, inTheHouse, item, papersOf, press, see } from "./user-actions.mjs";

clubTest("the House borrows and builds, and the map and the accounts show it", async (club) => {
  const [premier] = await inTheHouse(club, "prime_minister");
  const builder = await expand(premier, "table_motion");
  await choose(builder, "Kind of measure", "Borrow");
  await field(builder, "Sum (£)").fill("30000");
  await choose(builder, "Add another measure", "Build a fort");
  await choose(builder, "Site", "Aswan");
  await field(builder, "Large").check();
  await choose(builder, "Add another measure", "Build outposts");
  await choose(builder, "Region", "Egypt");
  await field(builder, "Number of outposts").fill("2");
  await choose(builder, "Add another measure", "Extend a railway");
  await choose(builder, "Line", "Asyut to Luxor");
  await choose(builder, "Add another measure", "Build gunboats");
  await choose(builder, "Kind of unit", /small/i);
  await press(builder, "Table the motion");
  await club.carry();
  await club.playUntil("contact");

  await goToPage(premier, "Treasury");
  await see(premier, "£30,000, taken in 1875");
  await see(premier.getByRole("row", { name: "Received" }), "£30,000");
  await goToPage(premier, "Politics");
  await see(await papersOf(premier, "Egypt"), "2 in Egypt");
  await goToPage(premier, "Map");
  await choose(premier, "Find a place", "Luxor");
  await see(premier, "By railAsyut");
  await press(premier, "Show as a list");
  await see(item(premier, "Aswan (Egypt 8)"), "Large fort");
  await see(premier, /Small gunboat no\. \d+/);
});

clubTest("a motion of no confidence names a successor and says what majority it needs", async (club) => {
  const [rebel] = await inTheHouse(club, "general_india");
  const builder = await expand(rebel, "propose_motion");
  await choose(builder, "Kind of measure", "No confidence");
  await choose(builder, "Successor", "General in China");
  await press(builder, "Propose the motion");
  await see(item(rebel, "Motion 1"), "Two-thirds to carry");
  assert.deepEqual((await club.view()).motions[0].measures, [{ kind: "no_confidence", successor: "general_china" }]);
});
