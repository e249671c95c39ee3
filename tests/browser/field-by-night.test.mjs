import assert from "node:assert/strict";
import { attackKhartoum } from "../support/dispute.mjs";
import { chart, roundOver, tally, tapBody } from "./field-actions.mjs";
import { foundedTest } from "./founded.mjs";
import { inspect } from "./inspection.mjs";
import { panel, press, see, tapsApart } from "./user-actions.mjs";

const opening = {
  forts: { sudan_8: "large" },
  units: [
    { troop: "british_infantry", box: "sudan_8", count: 3 },
    { troop: "large_gunboat", box: "sudan_8" },
  ],
};
const boatParties = [2, 3];

/** The fort's garrison has two small bodies at its river end. The Dervishes come by night, and lie still. */
async function deploy(general, mahdi) {
  const sightOf = (seat) => seat.until(({ view }) => view.fields[0]?.sight);
  const send = (seat, orders) => seat.play({ kind: "battle_orders", battle: 1, round: 0, orders });
  for (const seat of [general, mahdi]) await seat.play({ kind: "fight_online", battle: 1, live: true });
  const { x, y } = (await sightOf(general)).layout.imperial_zone.centre;
  const boatParty = (across) => ({ ranks: [10], at: { x: x + across, y }, formation: "skirmish" });
  await send(general, {
    plan: { tactic: "line", break_off: "never" },
    deployment: [{ ranks: [40], at: { x, y } }, boatParty(48), boatParty(64)],
  });
  await send(mahdi, {
    plan: { tactic: "ambush", break_off: "never" },
    bodies: (await sightOf(mahdi)).own.bodies.map(({ id }) => ({ body: id, task: "hold" })),
  });
}

foundedTest(
  "by night, two bodies leave a fort for the gunboat, and can be told apart aboard and on the same bank",
  async (club, open) => {
    const general = club.seats.general_egypt;
    const mahdi = await attackKhartoum(club.seats);
    await deploy(general, mahdi);
    const page = await open("general_egypt", "page=field&battle=1", { reducedMotion: "reduce" });
    const sight = () => general.view.fields[0].sight;
    const marker = (body) => sight().markers.find(({ id }) => id === body);
    const playTurn = async () => {
      const { round } = sight();
      await press(page, /^(Send the|Accept the staff’s) orders$/);
      await mahdi.play({ kind: "battle_orders", battle: 1, round, orders: {} });
      await general.until(() => sight().round > round);
      await roundOver(page, round);
    };
    const orderBoth = async (task) => {
      for (const body of boatParties) {
        await tapBody(page, body);
        await press(panel(page, marker(body).name), task);
      }
    };
    await page.locator(".night .field-ground .parapet").waitFor();
    await see(page, "No enemy is in sight. It is dark");
    await see(chart(page), "1 boat");

    await orderBoth("Embark");
    while (boatParties.some((body) => marker(body).posture !== "aboard")) await playTurn();
    await orderBoth("Land");
    await inspect(page, "Aboard by night");
    await playTurn();

    assert.deepEqual(marker(2).at, marker(3).at, "they land on the same spot");
    for (const body of boatParties) {
      await tapsApart(page);
      await page.locator(`.body[data-body="${body}"]:not(.intended) > :is(.extent, .block)`).click({ force: true });
      await panel(page, marker(body).name).waitFor();
    }
    const [one, other] = await Promise.all(boatParties.map((body) => tally(page, body).boundingBox()));
    assert.ok(Math.abs(one.x - other.x) >= one.width || Math.abs(one.y - other.y) >= one.height);
  },
  { opening },
);
