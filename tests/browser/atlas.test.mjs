import assert from "node:assert/strict";
import { desktop } from "./chromium.mjs";
import { clubTest } from "./club.mjs";
import { choose, field, gone, goToPage, panel, press, see, tapBox } from "./user-actions.mjs";

const theMap = (page) => page.getByRole("img", { name: "Campaign map" });
const theatreOn = (page) => field(page, "Theatre").locator("option:checked").textContent();

/** How far the nearest of these counters is from a town's dot. */
async function gapBetween(page, counters, box) {
  const dot = await page.locator(`[data-box=${box}] .box`).boundingBox();
  const [x, y] = [dot.x + dot.width / 2, dot.y + dot.height / 2];
  const edges = await page
    .locator(counters)
    .evaluateAll((all) => all.map((each) => each.getBoundingClientRect().toJSON()));
  return Math.min(
    ...edges.map(({ left, right, top, bottom }) =>
      Math.hypot(Math.max(left - x, 0, x - right), Math.max(top - y, 0, y - bottom)),
    ),
  );
}

clubTest("the map fills the screen, opens on the war, and plays last month as each member knew it", async (club, t) => {
  const mahdi = club.seats.general_south_africa;
  const orders = [
    { kind: "deploy", box: "sudan_9" },
    { kind: "march", force: 1, to: "sudan_8" },
  ];
  await mahdi.play({ ...mahdi.action("native_orders").suggestion, orders });
  await mahdi.play(mahdi.action("done").suggestion);
  await club.playUntil("sitting");
  const premier = club.seats.prime_minister;
  const unit = (await club.view()).empire.units.find(({ position }) => position.box === "egypt_9").id;
  const measures = [
    { kind: "march", units: [unit], to: "sudan_1" },
    { kind: "move_fleet", to: "malta" },
  ];
  await premier.play({ ...premier.action("table_motion").suggestion, measures });
  await club.carry();
  await club.playUntil("native_orders");
  const page = await club.sit("prime_minister", { viewport: desktop });
  await goToPage(page, "Map");

  await t.test("it opens on the war, from the menu to the screen's edges", async () => {
    assert.equal(await theatreOn(page), "Egypt and the Sudan");
    const [map, main] = [await theMap(page).boundingBox(), await page.getByRole("main").boundingBox()];
    assert.deepEqual(
      [map.x, map.x + map.width, Math.round(map.y + map.height)],
      [main.x, desktop.width, desktop.height],
    );
  });

  await t.test("counters touch their towns, and links are drawn only for what is picked up", async () => {
    for (const box of ["egypt_9", "sudan_1", "sudan_8"])
      assert.ok((await gapBetween(page, ".counter.imperial", box)) < 12, box);
    assert.equal(await theMap(page).locator(".road, .lane").count(), 0);
    await tapBox(page, "sudan_1");
    await theMap(page).locator(".road").waitFor();
    await page.goBack();
    await gone(theMap(page).locator(".road"));
  });

  await t.test("a drag leaves a town under the pointer that dragged it", async () => {
    const dot = page.locator("[data-box=sudan_9] .box");
    const { x, y } = await dot.boundingBox();
    await page.mouse.move(x, y);
    await page.mouse.down();
    await page.mouse.move(x + 120, y - 80, { steps: 3 });
    await page.mouse.up();
    const after = await dot.boundingBox();
    assert.ok(Math.hypot(after.x - x - 120, after.y - y + 80) < 2, `${after.x - x}, ${after.y - y}`);
    await choose(page, "Theatre", /^India/);
    await see(theMap(page), "Calcutta");
  });

  await t.test("the House sees its own marches, and only the natives' commander sees theirs", async () => {
    await press(page, "Play last month");
    const moves = panel(page, "Last month’s moves");
    await see(moves, "Cairo → Wadi Halfa");
    await see(moves, "The fleet: England → Malta");
    assert.equal(await moves.getByRole("listitem").count(), 2);
    assert.equal(await page.locator(".counter.own, .arrow.own").count(), 0);
    await gone(page.locator(".traveller").first());

    const his = await club.sit("general_south_africa", { reducedMotion: "reduce" });
    await goToPage(his, "Map");
    await press(his, "Play last month");
    await see(his, "force 1: formed, and now at Khartoum");
    const back = [{ kind: "march", force: 1, to: "sudan_9" }];
    await mahdi.play({ ...mahdi.action("native_orders").suggestion, orders: back });
    await mahdi.play(mahdi.action("done").suggestion);
    await club.playUntil("sitting");
    await club.playUntil("native_orders");
    await see(his, "force 1: Khartoum → El Obeid");
    await see(moves, "The moves of February 1875");
    assert.doesNotMatch(await moves.textContent(), /El Obeid/);
    await press(his, "Hide secrets");
    await gone(his.getByText("Khartoum → El Obeid"));
    assert.equal(await his.locator(".counter.own, .arrow.own").count(), 0);
    await his.goBack();
    await gone(panel(his, "Last month’s moves"));
    await theMap(his).waitFor();
  });
});
