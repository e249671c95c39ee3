import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { Seat } from "../support/seat.mjs";
import { tokenOf } from "../support/visitor.mjs";
import { begin, fill } from "./companion-actions.mjs";
import { actionRows, ballotRow, entryRows } from "./form-rows.mjs";
import { Traffic, tryForm } from "./form-trial.mjs";
import { foundedTest } from "./founded.mjs";
import { action, field, panel } from "./user-actions.mjs";

/** The kinds to which a registry in the client's source gives a form. */
function kindsIn(file) {
  const source = readFileSync(new URL(`../../web-client/src/${file}`, import.meta.url), "utf8");
  return Array.from(source.matchAll(/^ {2}(\w+): (?!undefined)/gm), ([, kind]) => kind).sort();
}

const goTo = (page, address) => page.evaluate((hash) => location.assign(hash), `#${address}`);

/** Leaves the page and comes back, so that the form is drawn afresh. */
async function showAction(page, campaign, place, kind, only) {
  await goTo(page, `campaign=${campaign}&page=log`);
  await page.getByRole("main", { name: "Log" }).waitFor();
  await goTo(page, `campaign=${campaign}&page=${place}`);
  const form = action(page, kind).filter({ hasText: only }).first();
  await form.waitFor();
  await form.locator(".collapsible > [aria-expanded=false]").evaluateAll(([handle]) => handle?.click());
  return form;
}

foundedTest("every form sends what was meant, once", async (club, open, t) => {
  const phones = new Map();
  async function phoneOf(who) {
    if (!phones.has(who)) {
      const page = await open(who, "page=log", { timezoneId: "UTC" });
      phones.set(who, { page, traffic: new Traffic(page) });
      await page.reload();
    }
    return phones.get(who);
  }
  let remarks = 0;
  const remarkBy = (seat) => () => seat.play({ kind: "say", channel: "house", text: `Remark ${++remarks}` });
  const rows = actionRows(club);

  await t.test("each form in a registry has a row", () => {
    assert.deepEqual([...Object.keys(rows), "cast_ballot"].sort(), kindsIn("app/action-forms.ts"));
    assert.deepEqual(Object.keys(entryRows).sort(), kindsIn("features/companion/registry.tsx"));
  });

  for (const [kind, row] of Object.entries(rows)) {
    await t.test(kind, async () => {
      await row.prepare?.();
      const { page, traffic } = await phoneOf(row.at[0]);
      const show = () => showAction(page, club.campaign, row.at[1], kind, row.only);
      await tryForm(row, { show, traffic, disturb: remarkBy(club.seats.general_china) });
    });
  }

  const { organiser } = club.visitors;
  const { page, traffic } = await phoneOf("organiser");
  const atHome = (title) => () => goTo(page, "page=lobby").then(() => panel(page, title));

  await t.test("a new campaign", async () => {
    const show = async () => {
      const form = await atHome("New campaign")();
      await form.getByRole("button").click();
      return form;
    };
    const row = { blank: true, vanishes: true, submit: "Create the campaign", sends: { settings: { months: 12 } } };
    await tryForm({ ...row, fill: (form) => fill(form, { "Campaign name": "Two", Months: 12 }) }, { show, traffic });
  });

  await t.test("cast_ballot", async () => {
    const { campaign } = await organiser.found("Three");
    const show = () => showAction(page, campaign, "desk", "cast_ballot");
    await tryForm(ballotRow, { show, traffic, disturb: remarkBy(await organiser.sit(campaign)) });
  });

  await t.test("a one-off battle", async () => {
    const row = { blank: true, submit: "Create the battle", sends: { name: "The wells" } };
    const show = atHome("One-off battle");
    await tryForm({ ...row, fill: (form) => field(form, "Battle name").fill("The wells") }, { show, traffic });
  });

  const links = await organiser.ok("POST", "/api/tables", { name: "The ford" });
  const opponent = await Seat.open(club.server, { campaign: links.table, token: tokenOf(links.native) });
  const enter = (entry) => opponent.play({ kind: "enter_at_table", battle: 1, turn: 1, entry });
  const { offers } = (await opponent.query({ kind: "table_offers", battle: 1 })).result;
  const natives = offers.find(({ label }) => label === "Muster native troops");
  await enter({
    ...natives.suggestion,
    people: natives.peoples.find(({ name }) => /Dervish/.test(name)).id,
    figures: 70,
  });
  const { id: piece } = opponent.view.tables[0].pieces.at(-1).piece;
  await page.goto(links.imperial);
  for (const [kind, row] of Object.entries(entryRows)) {
    await t.test(`${kind}, in the companion`, async () => {
      if (kind === "sail") await enter({ kind: "roll_current" });
      const trial = {
        fill: row.fill ?? ((form) => fill(form, row.values ?? {})),
        submit: /^(Roll|Enter it)$/,
        sends: { entry: { kind, ...row.sends } },
      };
      const disturb = () => enter({ kind: "amend", piece, name: `Reserve ${++remarks}` });
      await tryForm(trial, { show: () => begin(page, ...row.of), traffic, disturb });
    });
  }
});
