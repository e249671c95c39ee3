// What a player does at the table companion.
import { assertFits, button, choose, field, gone, panel, press, see } from "./user-actions.mjs";

export const sheet = (page) => page.getByRole("dialog");
export const latest = (page) => panel(page, "Latest result");
export const card = (page, name) => button(page, /./).filter({ has: page.getByText(name, { exact: true }) });

/** Opens the form for one of a piece's offers, or for one of the game's if `piece` is null. */
export async function begin(page, piece, offer) {
  if (piece) await card(page, piece).click();
  await press(piece ? sheet(page) : page, offer);
  await field(sheet(page), "Our own dice").waitFor();
  return sheet(page);
}

/** Fills in fields by their labels. `true` ticks one. */
export async function fill(form, fields) {
  for (const summary of await form.locator("summary").all()) {
    if (!(await summary.evaluate(({ parentElement }) => parentElement.open))) await summary.click();
  }
  for (const [label, value] of Object.entries(fields)) {
    if (typeof value === "boolean") await field(form, label).setChecked(value);
    else await field(form, label).fill(`${value}`);
  }
}

/** A few targets are buttons, and many are a list. */
export async function aimAt(form, name) {
  const option = form.getByRole("radio", { name: `${name} (` });
  if (await option.count()) await option.check();
  else await choose(form, "Target", `${name} (`);
}

export async function tapDice(form, faces) {
  for (const face of faces) await press(form, `${face}`);
}

/** Gives the highest face to each die that is still wanted, however many the scenario's tables make that. */
export async function rollHigh(form) {
  const highest = form.locator(".faces button:enabled").last();
  const outcome = form.locator(".headline:not(.quiet)");
  for (;;) {
    await highest.or(outcome).waitFor();
    if (await outcome.count()) return;
    await highest.click();
  }
}

export async function send(page) {
  await assertFits(page, "The companion");
  await press(sheet(page), /^(Roll|Enter it)$/);
  await gone(sheet(page));
}

/** Makes a whole entry, with `dice` of the player's own if any are given, and waits to read `result`. */
export async function enterAt(page, piece, offer, { dice, ...fields }, result) {
  const form = await begin(page, piece, offer);
  await fill(form, { ...fields, "Our own dice": Boolean(dice) });
  if (dice) {
    await tapDice(form, dice);
    await rollHigh(form);
  }
  await send(page);
  await see(latest(page), result);
}

export const endTurn = (page, turn) => enterAt(page, null, `End turn ${turn}`, {}, `Turn ${turn + 1} begins.`);
