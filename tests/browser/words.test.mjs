import assert from "node:assert/strict";
import { romanText } from "../scenario/files.mjs";
import { playUntil, settle } from "../support/seat.mjs";
import { tokenOf, Visitor } from "../support/visitor.mjs";
import { clubTest } from "./club.mjs";
import { goToPage, pages, see } from "./user-actions.mjs";

const victorian = /.{0,40}(Prime Minister|Parliament|Westminster|\bHouse\b|£|\b[Pp]ounds\b).{0,40}/g;
const assertRoman = (text, where) => assert.deepEqual(text.match(victorian) ?? [], [], where);

/** Every seat has a person, so that every action is worded. */
async function foundRome(club) {
  const owner = await Visitor.signUp(club.server, club.server.ownerToken, "Owner");
  const scenario = JSON.parse(romanText);
  // Every roll is war, so that there are battles to word.
  for (const row of scenario.tables.politics) Object.assign(row, { level: 4, attacks: "any" });
  const { campaign, seats } = await owner.ok("POST", "/api/campaigns", {
    name: "Rome",
    settings: { months: 5, members: 3, fog: "hidden", extra_budget: 1_000_000 },
    organiser_plays: true,
    scenario: Buffer.from(JSON.stringify(scenario)).toString("base64"),
  });
  const people = {};
  club.seats = {};
  for (const { seat, link } of seats) {
    people[seat] = link ? await Visitor.signUp(club.server, tokenOf(link), `Citizen of ${seat}`) : owner;
    club.seats[seat] = await people[seat].sit(campaign);
  }
  return { owner, campaign, people };
}

/** Sends what is offered, and what is offered to others, which is refused. */
async function tryEverything(seats) {
  const all = Object.values(seats);
  const harmless = /motion|vote$|appoint|say|annotate|spy|search|attack|native_orders|correct/;
  for (const seat of all) {
    await settle(seats);
    for (const { kind, suggestion, offers = [] } of seat.view.actions.filter(({ kind }) => harmless.test(kind))) {
      for (const sender of all.filter((each) => each !== seat)) await sender.command(suggestion);
      if (!/withdraw|decline/.test(kind)) await seat.command(suggestion);
      for (const offer of offers)
        await seat.query({ kind: "preview", measures: [offer.suggestion], consequences: true });
    }
    for (const kind of ["borrow", "repay"]) await seat.query({ kind: "preview", measures: [{ kind, sum: 9_999_999 }] });
    for (const { id: battle } of seat.view.battles) await seat.query({ kind: "briefing", battle, party: "imperial" });
  }
}

async function assertEveryPageRoman(page) {
  for (const name of pages.map((each) => (each === "House" ? "Senate" : each))) {
    await goToPage(page, name);
    await page.locator("main [aria-expanded=false]").evaluateAll((folded) => {
      for (const handle of folded) handle.click();
    });
    await page.getByRole("status").filter({ hasText: "Sending for" }).first().waitFor({ state: "detached" });
    assertRoman(await page.content(), name);
  }
}

clubTest(
  "Rome has no Prime Minister, Parliament or pounds in any frame or on any page",
  async (club) => {
    const { owner, campaign, people } = await foundRome(club);
    const { seats } = club;
    const [first] = Object.values(seats);
    const open = async (seat) => {
      const { token } = await people[seat].ok("POST", `/api/campaigns/${campaign}/token`);
      return club.visit(`${club.server.url}/#campaign=${campaign}&token=${token}`);
    };
    const page = await open("seat_1");
    await assertEveryPageRoman(page);

    const seen = new Set();
    while (!first.view.outcome) {
      const last = first.view.calendar.window_id;
      const { window } = first.view.calendar;
      await tryEverything(seats);
      if (window === "sitting" && first.view.accounts.last_sheet && !seen.has("pages")) {
        seen.add("pages");
        await assertEveryPageRoman(page);
      }
      await playUntil(seats, (view) => view.calendar.window_id !== last);
    }
    await owner.ok("POST", `/api/campaigns/${campaign}/spectators`);
    await people.seat_3.ok("DELETE", `/api/campaigns/${campaign}/seat`);
    await goToPage(page, "Treasury");
    await see(page.getByRole("definition"), /\d sesterces/);
    await goToPage(page, "Help");
    for (const chapter of await page.getByLabel("Chapter").locator("option").allTextContents()) {
      await page.getByLabel("Chapter").selectOption({ label: chapter });
      await page.getByRole("region", { name: chapter }).waitFor();
      assertRoman(await page.content(), chapter);
    }

    const frames = JSON.stringify(Object.values(seats).map((seat) => seat.frames));
    assertRoman(frames, "frames");
    assert.ok(seen.has("pages"));
    for (const expected of ["Only the Consul", "has left the Senate", "1 to [\\d,]+ sesterces", "The battle at"])
      assert.match(frames, new RegExp(expected));
  },
  { demo: 0 },
);
