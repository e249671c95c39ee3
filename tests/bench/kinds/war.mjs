import assert from "node:assert/strict";
import { result } from "../../support/dispute.mjs";
import { rounds } from "./sitting.mjs";
import { battlefields } from "./sizes.mjs";

export const aRound = "working out a round";
export const manyBattles = "fighting hundreds of battles";

const sidesOf = (club) => [club.holderOf("general_south_africa"), club.holderOf("general_egypt")];

/** Musters the levy on the first battlefield, and sends a detachment to each of the others. */
export async function timeNativeOrders(club, watch) {
  const [mahdi] = sidesOf(club);
  const force = mahdi.view.sides[0].army.last_force + 1;
  for (const round of rounds) {
    const detachments = battlefields.slice(1).flatMap((to, at) => [
      { kind: "split", force, strength: { infantry: 10 + round } },
      { kind: "march", force: force + 1 + at, to },
    ]);
    await watch.act(mahdi, "native_orders", { orders: [{ kind: "deploy", box: battlefields[0] }, ...detachments] });
    await watch.query(mahdi, { kind: "force_reach", area: "sudan", force });
  }
  await watch.act(mahdi, "done", {}, "closing native orders");
}

export async function timeContact(club, watch) {
  const [mahdi] = sidesOf(club);
  for (const round of rounds) await watch.act(mahdi, "attack", { boxes: battlefields.slice(0, round + 2) });
  for (const round of rounds) await watch.act(mahdi, "name_force", { name: `Banner ${round}`, leader: "Osman Digna" });
  await watch.act(mahdi, "done", {}, "closing contact");
}

async function fillTable(club, battle) {
  const [mahdi] = sidesOf(club);
  const entry = { kind: "add_train", party: "imperial", load: "small_arms", animals: 2, wagon: false };
  const wanting = Math.max(club.size.pieces - mahdi.view.tables[0].pieces.length, 0);
  await club.inBulk([[mahdi.view.me, Array(wanting).fill({ kind: "enter_at_table", battle, turn: 1, entry })]]);
}

async function timeTable(club, watch, battle) {
  await watch.command(sidesOf(club)[0], { kind: "open_table", battle });
  await fillTable(club, battle);
  const [mahdi, general] = sidesOf(club);
  for (const round of rounds) {
    const { id: piece } = mahdi.view.tables[0].pieces[round].piece;
    await watch.query(general, { kind: "briefing", battle, party: "imperial" });
    const { offers } = await watch.query(mahdi, { kind: "table_offers", battle, piece });
    const entry = offers.find(({ kind }) => kind === "move").suggestion;
    await watch.query(mahdi, { kind: "table_preview", battle, entry, dice: [] });
    await watch.command(mahdi, { kind: "enter_at_table", battle, turn: 1, entry });
    const last = Math.max(...mahdi.view.tables[0].journal.map(({ number }) => number));
    await watch.command(mahdi, { kind: "take_back", battle, entry: last });
  }
}

async function timeOnline(club, watch, battle) {
  const [mahdi, general] = sidesOf(club);
  await watch.query(general, { kind: "battle_odds", battle }, manyBattles);
  await watch.command(mahdi, { kind: "fight_online", battle });
  await watch.command(general, { kind: "fight_online", battle }, aRound);
  for (const seat of [mahdi, general]) await watch.command(seat, { kind: "fight_live", battle, live: true });
  for (const _ of rounds) {
    const { orders } = mahdi.action("battle_orders").suggestion;
    await watch.query(mahdi, { kind: "battle_route", battle, orders });
    await watch.act(mahdi, "battle_orders");
    await watch.act(general, "battle_orders", {}, aRound);
    await watch.query(general, { kind: "battle_replay", battle });
  }
  await watch.command(mahdi, { kind: "divide_bodies", battle, holders: [{ body: 9, seat: mahdi.view.me }] });
  await watch.command(mahdi, { kind: "leave_to_officers", battle, leave: true });
  await general.play({ kind: "leave_to_officers", battle, leave: true });
}

/** One battle is fought online, one is set out on the table and fought quickly, one confirmed, and one disputed. */
export async function timeBattles(club, watch) {
  const battleAt = (box) => club.view.battles.find(({ engagement }) => engagement.box === box)?.id;
  const [fought, confirmed, disputed, online] = battlefields.map(battleAt);
  assert.ok(fought && confirmed && disputed && online, "There are not four battles.");
  await timeOnline(club, watch, online);
  await timeTable(club, watch, fought);
  const [mahdi, general] = sidesOf(club);
  const plan = (seat) =>
    seat.view.actions.find(({ suggestion: s }) => s.kind === "quick_battle" && s.battle === fought);
  await watch.command(mahdi, plan(mahdi).suggestion);
  await watch.command(general, plan(general).suggestion, "fighting it");

  const draw = result("draw");
  await watch.command(mahdi, { kind: "report_battle", battle: confirmed, result: draw });
  await watch.command(general, { kind: "confirm_battle", battle: confirmed, result: draw });
  await watch.command(mahdi, { kind: "report_battle", battle: disputed, result: draw });
  for (const kind of ["dispute_battle", "withdraw_dispute", "dispute_battle"]) {
    await watch.command(general, { kind, battle: disputed });
  }
  await watch.command(club.premier, { kind: "settle_battle", battle: disputed, result: draw }, "closing the month");
}
