// Usage: node screenshot.mjs FOLDER
// Plays a practice month and pictures it for the README.
import { join } from "node:path";
import { Visitor } from "../support/visitor.mjs";
import { Club, largeRising } from "./club.mjs";
import { roundOver, staffButton } from "./field-actions.mjs";
import { button, choose, goToPage, item, panel, press, pressAction, see, tapBox } from "./user-actions.mjs";

const picture = (page, name) => page.screenshot({ path: join(process.argv[2], `${name}.png`) });

const club = await Club.start(largeRising);

/** A column in rough country, a few turns after it has met the enemy. */
async function pictureBattle() {
  const owner = await Visitor.signUp(club.server, club.server.ownerToken, "Owner");
  const { imperial, native, arms } = await owner.ok("GET", "/api/tables/forces");
  const army = (people, ...figures) => figures.map((each, arm) => ({ people, arm: arms[arm].id, figures: each }));
  const dervishes = native.find(({ name }) => name.includes("Dervish")).id;
  const online = {
    ...{ imperial: army(imperial[0].id, 100, 24), native: army(dervishes, 280, 50) },
    ...{ attacker: "native", rough: true, river: true, bot: "native" },
  };
  const links = await owner.ok("POST", "/api/tables", { name: "The wells of Abu Kru", online });
  const general = await club.visit(links.imperial, { viewport: { width: 1280, height: 860 }, reducedMotion: "reduce" });
  for (const round of [0, 1]) {
    await staffButton(general).press("Enter");
    await roundOver(general, round);
  }
  await general.locator(".army.imperial").getByRole("button").last().click();
  await choose(general, "Send it to", "Forward 12″");
  await see(general, /^Go 12″.* turns?\.$/);
  await general.evaluate(() => scrollTo(0, 0));
  await picture(general, "battle");
}

try {
  const commander = await club.sit("general_south_africa", { colorScheme: "dark" });
  await goToPage(commander, "Natives");
  await tapBox(commander, "sudan_11");
  await press(commander, "Muster the new men here");
  await panel(commander, "Marching order").waitFor();
  await tapBox(commander, "sudan_8");
  await button(commander, "March there").waitFor();
  await picture(commander, "natives");
  await press(commander, "March there");
  await see(commander, "Force 1 at Khartoum");
  await pressAction(commander, "done");

  const premier = await club.sit("prime_minister", { viewport: { width: 1280, height: 860 } });
  await goToPage(premier, "Map");
  await choose(premier, "Theatre", "Egypt");
  await tapBox(premier, "egypt_9");
  await tapBox(premier, "sudan_2");
  await see(premier, /Dongola \d+½?d/);
  await button(premier, "Table this motion").waitFor();
  await picture(premier, "map");
  await press(premier, "Table this motion");

  const member = await club.sit("general_china");
  await see(item(member, "Motion 1"), "left in");
  await picture(member, "despatch-box");
  await club.carry();
  await club.playUntil("contact");
  const mahdi = club.seats.general_south_africa;
  await mahdi.play({ ...mahdi.action("attack").suggestion, boxes: ["sudan_8"] });
  await club.playUntil("sitting");
  await goToPage(member, "Gazette");
  await picture(member, "gazette");
  await pictureBattle();
} finally {
  await club.close();
}
