import assert from "node:assert/strict";
import { clubTest, largeRising } from "./club.mjs";
import { button, choose, gone, goToPage, item, panel, press, see } from "./user-actions.mjs";

clubTest(
  "two commanders share a sheet: split, merge, occupy, remove and the suggested orders",
  async (club) => {
    const [mahdi, khalifa] = [await club.sit("general_south_africa"), await club.sit("auxiliary_india_2")];
    for (const page of [mahdi, khalifa]) await goToPage(page, "Natives");
    const orders = async () => (await club.view("auxiliary_india_2")).sides[0].sheet.orders;

    await choose(mahdi, "Muster at", "El Obeid");
    await press(mahdi, "Deploy");
    await see(khalifa, "Last changed by General in South Africa");

    const host = item(khalifa, "Force 1");
    await press(host, "Split…");
    await host.getByLabel(/^Infantry/).fill("9");
    await press(host, "Split them off");
    await see(host.getByRole("alert"), "at least 10 figures");
    await host.getByLabel(/^Infantry/).fill("20");
    await press(host, "Split them off");

    await press(item(mahdi, "Force 2"), "Merge into force 1");
    await gone(item(mahdi, "Force 2"));
    await press(item(mahdi, "Force 1"), "Occupy");
    await see(host, "Inside the walls");
    assert.deepEqual(await orders(), [
      { kind: "deploy", box: "sudan_9" },
      { kind: "split", force: 1, strength: { infantry: 20 } },
      { kind: "merge", force: 2, into: 1 },
      { kind: "occupy", force: 1 },
    ]);

    await button(item(khalifa, "Order sheet"), "Remove").nth(2).click();
    await see(item(mahdi, "Force 2"), "20 infantry");
    assert.deepEqual(
      (await orders()).map(({ kind }) => kind),
      ["deploy", "split", "occupy"],
    );

    await choose(mahdi, "Muster at", "Khartoum");
    await press(mahdi, "Change the muster");
    await see(mahdi, "Others hold Khartoum");
    await press(item(mahdi, "Force 2"), "Merge into force 1");
    await gone(item(mahdi, "Force 2"));
    await button(item(mahdi, "Order sheet"), "Remove").nth(2).click();
    await gone(mahdi.getByText("Inside the walls"));
    await press(mahdi, "Change the muster");
    await see(khalifa, "Force 1 at Khartoum");
    assert.deepEqual(
      (await orders()).map(({ kind }) => kind),
      ["deploy", "split", "merge"],
    );
    await button(item(mahdi, "Order sheet"), "Remove").nth(1).click();
    await see(mahdi, "goes with it: Force 2 joins force 1.");
    await press(mahdi, "Yes, go ahead");
    await gone(khalifa.getByText("Force 2 joins force 1."));
    assert.deepEqual(await orders(), [{ kind: "deploy", box: "sudan_8" }]);

    const { suggestion } = club.seats.auxiliary_india_2.action("native_orders");
    await press(mahdi, "Use the suggested orders");
    await press(mahdi, "Yes, go ahead");
    await see(khalifa, "Last changed by General in South Africa");
    assert.deepEqual(await orders(), suggestion.orders);

    await goToPage(khalifa, "Log");
    await see(khalifa.getByRole("listitem"), "Secret");
  },
  largeRising,
);

clubTest("the map jumps to a theatre, and a tap tells what is in a box", async (club) => {
  const page = await club.sit("prime_minister");
  await goToPage(page, "Map");
  await choose(page, "Theatre", "Egypt and the Sudan");
  const map = page.getByRole("img", { name: "Campaign map" });
  await map.getByText("Khartoum").click();
  await see(panel(page, "Khartoum (Sudan 8)"), "Sudanese infantry");
  await see(map, "war (4)");
  assert.equal(await map.getByText("Calcutta").count(), 0);
  await choose(page, "Theatre", /^India/);
  await see(map, "Calcutta");
});
