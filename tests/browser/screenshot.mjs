// Usage: node screenshot.mjs FOLDER
// Plays a battle and two campaigns, and pictures them for the README.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { Visitor } from "../support/visitor.mjs";
import { Club, largeRising } from "./club.mjs";
import { replayButton, roundOver, staffButton } from "./field-actions.mjs";
import { button, choose, field, goToPage, item, panel, press, pressAction, see, tapBox } from "./user-actions.mjs";

const wide = { viewport: { width: 1280, height: 760 }, reducedMotion: "reduce" };
const fileOf = (path) => readFileSync(new URL(`../../${path}`, import.meta.url)).toString("base64");

/** Most members' devices have the text face, Charter, and a build machine has not. Charis is a free cut of it. */
const charter = [
  ["400", "normal"],
  ["700", "normal"],
  ["400", "italic"],
].map(([weight, style]) => ({
  ...{ weight, style },
  file: fileOf(`node_modules/@fontsource/charis-sil/files/charis-sil-latin-${weight}-${style}.woff2`),
}));

const setInCharter = (page) =>
  page.evaluate(async (faces) => {
    for (const { file, ...cut } of faces) {
      const bytes = Uint8Array.from(atob(file), (letter) => letter.charCodeAt(0));
      document.fonts.add(await new FontFace("Charter", bytes, cut).load());
    }
  }, charter);

async function picture(page, name) {
  await setInCharter(page);
  await page.evaluate(() => {
    document.activeElement?.blur();
    scrollTo(0, 0);
  });
  await page.mouse.move(0, 0);
  // A map's rivers are fetched after it is drawn.
  await page.waitForFunction(() =>
    [...document.querySelectorAll(".chart > .atlas, .still-map")].every((map) => map.querySelector(".stream[d^=M]")),
  );
  await page.screenshot({ path: join(process.argv[2], `${name}.png`), animations: "disabled" });
}

const ownerOf = ({ server }) => Visitor.signUp(server, server.ownerToken, "Prime Minister");

/** Squares and skirmishers firing on a host, from the replay of a battle left to the staff. */
async function pictureBattle(club) {
  const owner = await ownerOf(club);
  const { imperial, native, arms } = await owner.ok("GET", "/api/tables/forces");
  const army = (people, ...figures) => figures.map((each, arm) => ({ people, arm: arms[arm].id, figures: each }));
  const dervishes = native.find(({ name }) => name.includes("Dervish")).id;
  const online = {
    ...{ imperial: army(imperial[0].id, 140, 24), native: army(dervishes, 300, 50) },
    ...{ attacker: "native", rough: true, river: true, bot: "native" },
  };
  const links = await owner.ok("POST", "/api/tables", { name: "The wells of Abu Kru", online });
  const general = await club.visit(links.imperial, wide);
  for (let round = 0; ; round++) {
    await staffButton(general).or(replayButton(general)).waitFor();
    if (await replayButton(general).count()) break;
    await staffButton(general).press("Enter");
    await roundOver(general, round);
  }
  await field(general, "Turn").fill("2");
  await general.locator(".fighting .shots").first().waitFor({ state: "attached" });
  await picture(general, "battle");
}

/** A relief column being planned, on the close map of the Sudan. */
async function pictureMap(club) {
  const owner = await ownerOf(club);
  const { campaign, seats } = await owner.ok("POST", "/api/campaigns", {
    name: "Fire and Sword in the Sudan",
    settings: { months: 12, fog: "hidden", members: 6 },
    organiser_plays: true,
    scenario: fileOf("core/scenarios/sudan_1883.json"),
  });
  for (const { seat } of seats.slice(1)) await owner.ok("POST", `/api/campaigns/${campaign}/seats/${seat}/bot`);
  const premier = await owner.sit(campaign);
  await premier.play({ ...premier.action("cast_ballot").suggestion, candidates: [seats[0].seat], posts: [] });
  for (;;) {
    await premier.barrier();
    const { suggestion } = await premier.until((seat) => seat.awaited());
    if (premier.view.calendar.window === "sitting") break;
    await premier.play(suggestion);
  }
  const page = await club.chromium.newPage(wide);
  const [name, value] = owner.cookie.split("=");
  await page.context().addCookies([{ name, value, url: club.server.url }]);
  await page.goto(`${club.server.url}/#campaign=${campaign}`);
  // The face changes the menu's width, which would undo the zoom.
  await setInCharter(page);
  await goToPage(page, "Map");
  await choose(page, "Theatre", "The whole");
  await choose(page, "Find a place", "Suakin");
  await choose(page, "Send it to", "Khartoum");
  await button(page, /this motion$/).waitFor();
  await page.mouse.move(520, 750);
  await page.mouse.wheel(0, -480);
  await see(page.locator(".scale-bar"), "100 miles");
  await picture(page, "map");
}

/** The first month of a demo, on a phone. */
async function pictureMonth(club) {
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

  await club.playUntil("sitting");
  const { prime_minister: premier, general_south_africa: mahdi } = club.seats;
  const units = (await club.view()).empire.units.filter(({ position }) => position.box === "egypt_9");
  const measures = [{ kind: "march", units: units.map(({ id }) => id), to: "sudan_2" }];
  await premier.play({ ...premier.action("table_motion").suggestion, measures });
  const votes = { prime_minister: "yea", general_egypt: "yea", general_south_africa: "nay", general_india: "nay" };
  for (const [seat, vote] of Object.entries(votes)) await club.seats[seat].play({ kind: "cast_vote", motion: 1, vote });
  const member = await club.sit("general_china", { reducedMotion: "reduce" });
  await see(item(member, "Motion 1"), "left in");
  await member.locator(".motion-map .route").first().waitFor({ state: "attached" });
  await picture(member, "despatch-box");

  await club.carry();
  await club.playUntil("contact");
  await mahdi.play({ ...mahdi.action("attack").suggestion, boxes: ["sudan_8"] });
  await club.playUntil("sitting");
  await goToPage(member, "Gazette");
  await member.locator(".month-map .counter").first().waitFor();
  await picture(member, "gazette");
}

for (const [take, options] of [
  [pictureBattle, { demo: 0, seed: "Abu Kru" }],
  [pictureMap, { demo: 0 }],
  [pictureMonth, largeRising],
]) {
  const club = await Club.start(options);
  try {
    await take(club);
  } finally {
    await club.close();
  }
}
