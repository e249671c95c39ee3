import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { after } from "node:test";
import { MailServer } from "../support/mail.mjs";
import { Seat } from "../support/seat.mjs";
import { settings, tokenOf } from "../support/visitor.mjs";
import { begin, fill } from "./companion-actions.mjs";
import { actionRows, ballotRow, entryRows, musterRow } from "./form-rows.mjs";
import { stopClock, Traffic, tryForm } from "./form-trial.mjs";
import { foundedTest } from "./founded.mjs";
import { lobbyRows } from "./lobby-form-rows.mjs";
import { action } from "./user-actions.mjs";

const sources = new URL("../../web-client/src/", import.meta.url);
const sourceOf = (file) => readFileSync(new URL(file, sources), "utf8");

/** The kinds to which a registry in the client's source gives a form. */
const kindsIn = (file) => Array.from(sourceOf(file).matchAll(/^ {2}(\w+): (?!undefined)/gm), ([, kind]) => kind).sort();

/** The components that draw a Form and are not the form of an action. */
function otherForms() {
  const ofActions = [...sourceOf("app/action-forms.ts").match(/\w+/g), "Actions", "CorrectionForm"];
  return readdirSync(sources, { recursive: true })
    .filter((file) => file.endsWith(".tsx"))
    .flatMap((file) => sourceOf(file).split(/^(?:export )?(?:function|const) /m))
    .filter((declaration) => /<Form\s/.test(declaration))
    .map((declaration) => declaration.match(/\w+/)[0])
    .filter((component) => !ofActions.includes(component));
}

const goTo = (page, address) => page.evaluate((hash) => location.assign(hash), `#${address}`);

/** Leaves the page and comes back, so that the form is drawn afresh. */
async function showAction(page, campaign, kind, { at: [, place], only, find }) {
  await goTo(page, `campaign=${campaign}&page=log`);
  await page.getByRole("main", { name: "Log" }).waitFor();
  await goTo(page, `campaign=${campaign}&page=${place}`);
  if (find) return find(page);
  const form = action(page, kind).filter({ hasText: only }).first();
  await form.waitFor();
  await form.getByText("Sending for the page").waitFor({ state: "detached" });
  await form.locator(".collapsible > [aria-expanded=false]").evaluateAll(([handle]) => handle?.click());
  return form;
}

const mail = await MailServer.start();
after(() => mail.stop());

foundedTest(
  "every form sends what was meant, once",
  async (club, open, t) => {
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
    const { organiser } = club.visitors;
    const third = await organiser.found("Three");
    const outside = lobbyRows({ invitation: third.seats[1].link.split("#")[1], mail });

    await t.test("each form has a row", () => {
      const names = Object.keys({ ...rows, ...outside, cast_ballot: ballotRow, enter_forces: musterRow });
      assert.deepEqual(names.filter((name) => /^[a-z]/.test(name)).sort(), kindsIn("app/action-forms.ts"));
      assert.deepEqual(new Set(names.flatMap((name) => name.match(/^[A-Z]\w+/) ?? [])), new Set(otherForms()));
      assert.deepEqual(Object.keys(entryRows).sort(), kindsIn("features/companion/registry.tsx"));
    });

    for (const [kind, row] of Object.entries(rows)) {
      await t.test(kind, async () => {
        await row.prepare?.();
        const { page, traffic } = await phoneOf(row.at[0]);
        const show = () => showAction(page, club.campaign, kind, row);
        await tryForm(row, { show, traffic, disturb: remarkBy(club.seats.general_china) });
      });
    }

    const { page, traffic } = await phoneOf("organiser");
    await t.test("a second Enter does not restart the clock that the first stopped", async () => {
      const pause = (await showAction(page, club.campaign, "set_paused", { at: ["organiser", "club"] })).getByRole(
        "button",
      );
      const before = traffic.sent.length;
      await stopClock(page);
      await traffic.answerTo(() => pause.press("Enter"));
      await pause.getByText(/^Restart/).waitFor();
      await page.clock.fastForward(900);
      await pause.press("Enter");
      await page.clock.resume();
      await traffic.updatedBy(remarkBy(club.seats.general_china));
      assert.deepEqual(traffic.sent.slice(before), [{ kind: "set_paused", paused: true }]);
    });

    await t.test("cast_ballot", async () => {
      const show = () => showAction(page, third.campaign, "cast_ballot", { at: ["organiser", "desk"] });
      await tryForm(ballotRow, { show, traffic, disturb: remarkBy(await organiser.sit(third.campaign)) });
    });

    await t.test("enter_forces", async () => {
      const form = { name: "Four", settings, organiser_plays: true, set_up: true };
      const { campaign } = await organiser.ok("POST", "/api/campaigns", form);
      const seat = await organiser.sit(campaign);
      await seat.play({ ...seat.action("announce_position").suggestion, opening: musterRow.opening });
      const show = () => showAction(page, campaign, "enter_forces", { at: ["organiser", "desk"], only: "Dervishes" });
      await tryForm(musterRow, { show, traffic, disturb: remarkBy(seat) });
    });

    const newcomer = await phoneOf("general_egypt");
    await newcomer.page.context().clearCookies();
    for (const [name, row] of Object.entries(outside)) {
      await t.test(name, async () => {
        const phone = row.forOrganiser ? { page, traffic } : newcomer;
        if (row.signedOut) await phone.page.context().clearCookies();
        const address = typeof row.at === "string" ? row.at : await row.at();
        const show = async () => {
          await phone.page.goto("about:blank");
          await phone.page.goto(`${club.server.url}/#${address}`);
          return row.find(phone.page);
        };
        await tryForm(row, { show, traffic: phone.traffic });
      });
    }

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
  },
  { args: mail.options },
);
