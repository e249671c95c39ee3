import assert from "node:assert/strict";
import { battlefields } from "./sizes.mjs";

const daysInMonth = 30;
const marchers = (view) => view.empire.units.filter(({ position }) => !battlefields.includes(position.box));

/** A march for each unit to a far box: one of its own, as long as any is left that is over a month away. */
async function farMarches(seat, units) {
  const taken = new Set();
  const marches = [];
  for (const { id } of units) {
    const { result } = await seat.query({ kind: "unit_reach", units: [id], overland: false });
    const places = result.boxes.filter(({ box }) => !box.startsWith("sudan")).sort((a, b) => b.days - a.days);
    const { box: to } = places.find(({ box, days }) => days > daysInMonth && !taken.has(box)) ?? places[0];
    taken.add(to);
    marches.push({ kind: "march", units: [id], to, overland: false, outside: false });
  }
  return marches;
}

/** The most measures that a motion may hold: twenty units, each bound for another's destination. */
export function twentyMarches(view, shift) {
  const units = view.empire.units.filter(({ march, troop }) => march && troop.startsWith("british"));
  const others = view.empire.units.filter((unit) => unit.march && !units.includes(unit));
  return [...units.slice(-20), ...others].slice(0, 20).map(({ id }, at, chosen) => {
    const { to } = chosen[(at + 1 + shift) % chosen.length].march;
    return { kind: "march", units: [id], to, overland: false, outside: false };
  });
}

export function assertAllMarching({ view }) {
  const idle = marchers(view).filter(({ march }) => !march);
  assert.deepEqual(idle, [], "Some units are not marching.");
}

/** Has the House carry a march for every unit. */
export async function carryMarches(club) {
  const marches = await farMarches(club.premier, marchers(club.view));
  const [premier, ...members] = Object.keys(club.people);
  const { window_id: window } = club.view.calendar;
  // By turns, since there is a limit to one member's wording.
  const proposals = [];
  while (marches.length) {
    const mover = members[proposals.length % members.length];
    proposals.push([mover, [{ kind: "propose_motion", window, measures: marches.splice(0, 20) }]]);
  }
  await club.inBulk(proposals);
  const each = (command) => club.view.motions.map(({ id }) => ({ ...command, motion: id }));
  const votes = [premier, ...members].map((seat) => [seat, each({ kind: "cast_vote", vote: "yea" })]);
  await club.inBulk([[premier, each({ kind: "call_motion" })], ...votes], ["motion_closed"]);
}

/** Plays from the election to the second month's native orders, by when the army is on the march. */
export async function setMarching(club) {
  await club.playUntil("sitting");
  await carryMarches(club);
  const done = { kind: "done", window: club.view.calendar.window_id };
  await club.inBulk(Object.keys(club.people).map((seat) => [seat, [done]]));
  await club.playUntil("native_orders");
  assertAllMarching(club);
}

export const ballotFor = (club, seat) => ({ ...seat.action("cast_ballot").suggestion, candidates: [club.view.me] });
