import assert from "node:assert/strict";
import { foundAndDispute } from "../support/dispute.mjs";
import { eventually } from "../support/signal.mjs";
import { tokenOf, Visitor } from "../support/visitor.mjs";
import { clubTest } from "./club.mjs";
import {
  assertFits,
  choose,
  createCampaign,
  expand,
  field,
  gone,
  goToPage,
  item,
  pages,
  panel,
  press,
  pressAndAgree,
  see,
  submitCredentials,
} from "./user-actions.mjs";

const empty = { demo: 0 };
const open = (scope) => scope.getByRole("link", { name: "Open" }).click();

/** The owner, both at the HTTP routes and in the lobby. */
async function owner(club) {
  const visitor = await Visitor.signUp(club.server, club.server.ownerToken, "Owner");
  const page = await club.visit(club.server.url);
  await submitCredentials(page, "Owner", "Sign in");
  await panel(page, "My campaigns").waitFor();
  return { visitor, page };
}

clubTest(
  "an organiser who does not play is called from the lobby, looks round, and settles a dispute",
  async (club) => {
    const { visitor, page } = await owner(club);
    const { seats } = await foundAndDispute(visitor);
    await page.reload();
    await see(item(page, "Thursday night"), "Waits on you");
    await open(page);
    await see(page, "As organiser you see only what is public");
    for (const name of pages) {
      await goToPage(page, name);
      await assertFits(page, name);
    }

    await goToPage(page, "Despatch box");
    const ruling = await expand(page, "settle_battle");
    await field(ruling, "The loser surrendered").uncheck();
    await field(ruling, "Draw").check();
    await pressAndAgree(ruling, "Settle it");
    await see(page, "February 1875 ·");
    const general = seats.general_egypt;
    await general.until(({ entries }) => entries.some(({ text }) => /a draw.*The organiser settled/.test(text)));
    // The surrender that was reported would have cost Khartoum its garrison.
    assert.equal(general.view.empire.units.filter(({ position }) => position.box === "sudan_8").length, 2);

    await page.getByRole("link", { name: "all my campaigns" }).click();
    await see(item(page, "Thursday night"), "February 1875");
    assert.equal(await page.getByText("Waits on you").count(), 0);
  },
  empty,
);

clubTest(
  "a new campaign takes the club's style of roster",
  async (club) => {
    const { visitor, page } = await owner(club);
    await choose(page, "Rosters in briefings", "Fire and Fury");
    await createCampaign(page, "Stands");
    const [{ campaign }] = (await visitor.ok("GET", "/api/campaigns")).campaigns;
    assert.equal((await visitor.sit(campaign)).view.settings.rosters, "fire_and_fury");
  },
  empty,
);

clubTest(
  "a one-off battle is made, opened, given new links and deleted in the lobby",
  async (club) => {
    const name = "<b>Abu</b> <img src=x> Klea";
    const { page } = await owner(club);
    await field(page, "Battle name").fill(name);
    await press(page, "Create the battle");
    const battle = item(page, name);
    const link = () => field(battle, "Native side’s link").inputValue();
    const first = await link();
    await assertFits(page, "The lobby");
    const guest = await club.visit(first);
    await see(guest, name);
    await open(battle);
    await see(page.getByRole("heading", { level: 1 }), name);
    for (const each of [page, guest]) assert.equal(await each.locator("img[src=x], h1 b").count(), 0);

    await page.goBack();
    await press(battle, "New links");
    await press(battle, "Yes, go ahead");
    await see(guest, "this token was revoked");
    await eventually(async () => (await link()) !== first);
    await guest.goto(await link());
    await see(guest, name);

    await press(battle, "Delete");
    await press(battle, "Yes, go ahead");
    await gone(battle);
    await see(guest, "This battle has been deleted.");
  },
  empty,
);

clubTest(
  "a campaign is renamed, hidden, shown again and deleted in the lobby",
  async (club) => {
    const { page, visitor } = await owner(club);
    await visitor.found("A mistake");
    const { seats } = await visitor.found("Played");
    await Visitor.signUp(club.server, tokenOf(seats[1].link), "Alice");
    await page.reload();
    const unfold = (scope, text) => scope.getByText(text).click();

    await unfold(item(page, "A mistake"), "Rename, hide or delete");
    await field(item(page, "A mistake"), "New name").fill("<i>Trial</i>");
    await press(item(page, "A mistake"), "Rename");
    const trial = item(page, "<i>Trial</i>");
    await press(trial, "Hide from my home page");
    await assertFits(page, "The lobby");
    await press(trial, "Yes, go ahead");
    await unfold(page, "Hidden campaigns (1)");
    await press(trial, "Show again");
    await gone(page.getByText("Hidden campaigns (1)"));

    for (const campaign of [item(page, "Played"), trial]) {
      await unfold(campaign, "Rename, hide or delete");
      await press(campaign, "Delete the campaign");
      await press(campaign, "Yes, go ahead");
    }
    await see(item(page, "Played"), "the club must vote to delete it");
    await gone(trial);
  },
  empty,
);
