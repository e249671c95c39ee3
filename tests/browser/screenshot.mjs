// Usage: node screenshot.mjs FOLDER
// Plays a practice month and pictures it for the README.
import { join } from "node:path";
import { Club, largeRising } from "./club.mjs";
import { button, choose, goToPage, item, panel, press, pressAction, see, tapBox } from "./user-actions.mjs";

const picture = (page, name) => page.screenshot({ path: join(process.argv[2], `${name}.png`) });

const club = await Club.start(largeRising);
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
  await see(premier, "Dongola 22½d");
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
} finally {
  await club.close();
}
