import assert from "node:assert/strict";
import { tokenOf, Visitor } from "../support/visitor.mjs";
import { foundedTest, grant } from "./founded.mjs";
import { assertFits, choose, goToPage, pages, panel, press, see } from "./user-actions.mjs";

async function lookRound(page) {
  let seen = "";
  for (const name of pages) {
    await goToPage(page, name);
    await assertFits(page, name);
    assert.equal(await page.locator("[data-action], textarea").count(), 0, name);
    seen += await page.getByRole("main").textContent();
  }
  return seen;
}

foundedTest(
  "a spectator and an umpire can read every page, and only the umpire sees secrets and plays a card",
  async (club, open) => {
    const { prime_minister: premier, general_south_africa: mahdi } = club.seats;
    const invite = async (place) =>
      (await club.visitors.organiser.ok("POST", `/api/campaigns/${club.campaign}/${place}`)).link;
    await premier.play({
      kind: "open_petition",
      request: { kind: "name_umpire", name: "Referee" },
      reason: "Fair play",
    });
    await grant(club);
    club.visitors.umpire = await Visitor.signUp(club.server, tokenOf(await invite("umpire")), "Referee");
    await premier.play({ kind: "say", channel: "letter", to: mahdi.view.me, text: "Between ourselves" });
    await premier.play({ kind: "say", channel: "house", text: "For all to hear" });
    await mahdi.play({ ...mahdi.action("native_orders").suggestion, orders: [{ kind: "deploy", box: "sudan_8" }] });
    const [order] = (await club.view("general_south_africa")).sides[0].wording;

    const spectator = await club.visit(await invite("spectators"));
    const umpire = await open("umpire", "page=desk");
    await see(spectator, "You are watching");
    await see(umpire, "As umpire you see every secret");
    const [publicly, secretly] = [await lookRound(spectator), await lookRound(umpire)];
    assert.deepEqual([publicly.includes(order), secretly.includes(order)], [false, true]);
    for (const seen of [publicly, secretly]) {
      assert.match(seen, /For all to hear/);
      assert.doesNotMatch(seen, /Between ourselves/);
    }

    await club.attackKhartoum();
    await mahdi.play(mahdi.action("quick_battle").suggestion);
    await goToPage(umpire, "Despatch box");
    await see(panel(umpire, "The umpire’s papers"), "Dervishes at Khartoum");
    await see(spectator, "January 1875 · Battles");
    assert.doesNotMatch(await lookRound(spectator), /Breaking off|Our plan/);

    const { title } = (await premier.query({ kind: "scenario" })).result.cards[0];
    await choose(umpire, "Card", title);
    await press(umpire, "Play it");
    await goToPage(spectator, "Despatch box");
    await see(panel(spectator, "How things stand"), title);
    await club.playUntil("native_orders");
    await see(panel(spectator, title), "The umpire’s card");
  },
);
