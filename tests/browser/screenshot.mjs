// Usage: node screenshot.mjs FILE
// Plays part of a practice month and pictures its map.
import { Club } from "./club.mjs";
import { choose, turnTo } from "./hands.mjs";

const club = await Club.start({ demo: 10 });
try {
  await club.findLargeRising();
  const { general_south_africa: mahdi, prime_minister: premier } = club.seats;
  const orders = [
    { kind: "deploy", box: "sudan_9" },
    { kind: "split", force: 1, strength: { infantry: 20 } },
    { kind: "march", force: 2, to: "sudan_7" },
  ];
  await mahdi.play({ ...mahdi.action("native_orders").suggestion, orders });
  await mahdi.play(mahdi.action("done").suggestion);
  const units = (await club.view()).empire.units
    .filter(({ position }) => position.box === "egypt_9")
    .map(({ id }) => id);
  await premier.play({
    ...premier.action("table_motion").suggestion,
    measures: [{ kind: "march", units, to: "sudan_2" }],
  });
  await club.carry();

  const page = await club.sit("general_south_africa", { viewport: { width: 1200, height: 1000 } });
  await turnTo(page, "Map");
  await choose(page, "Theatre", "Egypt");
  await choose(page, "Tap a box, or find one", "Khartoum");
  await page.getByText("Key", { exact: true }).click();
  await page.screenshot({ path: process.argv[2], clip: { x: 0, y: 0, width: 1200, height: 902 } });
} finally {
  await club.close();
}
