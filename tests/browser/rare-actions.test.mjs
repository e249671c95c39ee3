import assert from "node:assert/strict";
import { run } from "../scenario/files.mjs";
import { tokenOf, Visitor } from "../support/visitor.mjs";
import { clubTest } from "./club.mjs";
import {
  action,
  assertFits,
  choose,
  createCampaign,
  expand,
  field,
  goToPage,
  item,
  panel,
  press,
  pressAction,
  see,
  submitCredentials,
  tickOnly,
} from "./user-actions.mjs";

/** The built-in scenario with a deck of one card, and unrest on every total that a die can reach. */
async function scenarioWith({ effects, budget }) {
  const scenario = JSON.parse((await run("scenario", "export")).stdout);
  const { tables, cards } = scenario;
  tables.politics.fill({ level: 1, envoy_attacked: false, attacks: "none" }, 0, -1);
  for (const cause of Object.keys(tables.modifiers)) tables.modifiers[cause] = 0;
  tables.budget = tables.budget.map(() => budget);
  scenario.cards = [{ id: cards[0].id, title: "The only card", text: "It never rains.", modifiers: {}, effects }];
  scenario.map.sea_lanes = scenario.map.sea_lanes.filter(({ opened_by }) => !opened_by);
  return { name: "ours.json", mimeType: "application/json", buffer: Buffer.from(JSON.stringify(scenario)) };
}

/** A club of two: the owner, who is elected, in a browser, and a friend by socket. */
async function clubOfTwo(club, scenario, setUp) {
  const page = await club.visit(club.server.ownerLink);
  await submitCredentials(page, "Owner", "Create the owner’s account");
  await field(page, "Members").fill("2");
  await field(page, "Your own scenario").setInputFiles(await scenarioWith(scenario));
  await setUp?.(page);
  const links = await createCampaign(page, "Two of us");
  assert.equal(links.length, 1);
  const visitor = await Visitor.signUp(club.server, tokenOf(links[0]), "Friend");
  const friend = await visitor.sit(page.url().match(/roll=([\w-]+)/)[1]);
  await page.getByRole("link", { name: "Back to my despatch box" }).click();
  await page.getByRole("link", { name: "Open" }).click();

  const ballot = action(page, "cast_ballot");
  await ballot.waitFor();
  const remove = ballot.getByRole("button", { name: /^Remove/ });
  while (await remove.count()) await remove.first().click();
  await choose(ballot, "Add a candidate", "Owner");
  await press(ballot, "Cast my ballot");
  const owner = friend.view.members.find(({ name }) => name === "Owner").seat;
  await friend.play({ ...friend.action("cast_ballot").suggestion, candidates: [owner], posts: ["general_china"] });

  const offered = async (kind) => (await friend.until((seat) => seat.action(kind))).suggestion;
  const carry = async (...wording) => {
    const vote = await offered("cast_vote");
    const motion = item(page, `Motion ${vote.motion}`);
    for (const words of wording) await see(motion, words);
    await assertFits(page, `motion ${vote.motion}`);
    await friend.play({ ...vote, vote: "yea" });
    await press(motion, "Yea");
    await friend.until((seat) => seat.action("cast_vote")?.suggestion.motion !== vote.motion);
  };
  const adjourn = async () => {
    await friend.play(await offered("done"));
    await goToPage(page, "Despatch box");
    await pressAction(page, "done");
  };
  return { page, friend, offered, carry, adjourn };
}

const measure = (builder, number) => builder.getByRole("group", { name: `Measure ${number}` });

clubTest(
  "a poor government annexes, ransoms, bribes, borrows, repays and resigns, and the House ends the campaign",
  async (club) => {
    const effects = [
      { kind: "annexation", area: "burma", add: 3 },
      { kind: "envoy_captured", area: "sudan", ransom: 5000 },
      { kind: "send_units", units: 1, to: "gibraltar", months: 6 },
    ];
    const { page, friend, offered, carry, adjourn } = await clubOfTwo(club, { effects, budget: 50_000 });
    const followTodo = async (window) => {
      await see(page, `January 1875 · ${window}`);
      await assertFits(page, window);
      await page.getByRole("link", { name: "The lobbies and the debate" }).click();
    };
    await followTodo("Division");
    await carry(/Annex Burma/i);

    await see(page, "January 1875 · Sitting");
    const builder = await expand(page, "table_motion");
    await choose(builder, "Kind of measure", "Ransom");
    await choose(builder, "Add another measure", "Pay a bribe");
    await choose(measure(builder, 2), "Area", "Tibet");
    await choose(builder, "Add another measure", "the card calls for");
    await tickOnly(builder, "Units, at most 1", ["British infantry no. 3 (Royal Scots)"]);
    await choose(builder, "Add another measure", /^Force/);
    await choose(measure(builder, 4), "Area", "China");
    await see(panel(builder, "Preview"), /Force the issue in China/);
    await assertFits(page, "four measures");
    await press(builder, "Table the motion");
    await carry(/ransom.*Sudan/i, /Bribe.*Tibet/i, /Gibraltar/);
    await adjourn();

    // £50,000, less the deployment's £39,000, the ransom, the bribe and one passage.
    await see(panel(page, "How things stand"), "After this month−£4,500");
    await followTodo("Emergency");
    const loan = page.getByRole("article").filter({ hasText: "Two-thirds to refuse" });
    await see(loan, "£100,000");
    await assertFits(page, "the emergency loan");
    await press(loan, "Yea");
    await see(page, "February 1875 · Sitting");
    await friend.barrier();
    assert.equal(friend.view.empire.units.find(({ id }) => id === 3).duty.box, "gibraltar");
    await goToPage(page, "Treasury");
    await see(page, "£100,000, taken in 1875");

    await goToPage(page, "House");
    await expand(page, "table_motion");
    await choose(builder, "Kind of measure", "Repay");
    await field(builder, "Sum (£)").fill("4000");
    await choose(builder, "Add another measure", "Stop forcing");
    await assertFits(page, "a repayment");
    await press(builder, "Table the motion");
    await carry("£4,000", "China");
    await choose(builder, "Kind of measure", "Resign");
    await choose(builder, "Successor", "Friend");
    await press(builder, "Table the motion");
    await carry(/resign.*Friend/i);
    await goToPage(page, "Treasury");
    await see(page, "£96,000, taken in 1875");
    await adjourn();

    await see(page, "March 1875 · Sitting");
    await see(page, "As Member and General in China");
    await goToPage(page, "House");
    const floor = await expand(page, "propose_motion");
    await choose(floor, "Kind of measure", "End the campaign");
    await press(floor, "Propose the motion");
    await friend.play(await offered("call_motion"));
    await carry("It needs 2 votes of 2");
    await goToPage(page, "Despatch box");
    await see(panel(page, "The campaign has ended"), "The club has voted to end the campaign.");
    await assertFits(page, "the ending");
  },
  { demo: 0 },
);

clubTest(
  "with counters and paid raising, the House sees where the natives are and pays for a new unit",
  async (club) => {
    const war = {
      effects: [{ kind: "rolls_at_least", area: "sudan", total: 10 }],
      budget: 500_000,
    };
    const { page, friend } = await clubOfTwo(club, war, async (lobby) => {
      await choose(lobby, "Native forces", "Counters");
      await field(lobby, "New units must be paid for").check();
      await assertFits(lobby, "the settings");
    });
    await see(page, "January 1875 · Sitting");
    await goToPage(page, "House");
    const builder = await expand(page, "table_motion");
    await choose(builder, "Kind of measure", /^Raise/);
    await choose(builder, "Kind of unit", "British cavalry");
    await field(builder, "Number of units").fill("1");
    // Twelve figures at £75, and twelve months of upkeep at £1,500.
    await see(panel(builder, "Preview"), "Cost£18,900");

    await goToPage(page, "Map");
    await choose(page, "Theatre", "Egypt and the Sudan");
    await page.getByRole("img", { name: "Campaign map" }).locator(".counter.native").first().waitFor();
    await assertFits(page, "the counters");
    await press(page, "Show as a list");
    await see(page, /Dervishes (are here|hold the walls)/);
    await friend.barrier();
    const { counters } = friend.view.politics.find(({ area }) => area === "sudan").rising;
    assert.equal(await page.getByText(/Dervishes (are here|hold the walls)/).count(), new Set(counters).size);
  },
  { demo: 0 },
);

clubTest("a report gives the victor a gun, and merges the loser's short units", async (club) => {
  await club.attackKhartoum([{ kind: "raise", troop: "sudanese_infantry", count: 4 }]);
  const [general, mahdi] = [await club.sit("general_egypt"), await club.sit("general_south_africa")];
  for (const page of [general, mahdi]) await goToPage(page, "Battles");
  const report = await expand(general, "report_battle");
  await field(report, "Native victory").check();
  for (const index of [0, 1])
    await report
      .getByLabel(/^Sudanese infantry.*: killed/)
      .nth(index)
      .fill("10");
  await field(report, "Guns taken by the victor").fill("1");
  await report.getByLabel("Merge short units").check();
  await assertFits(general, "the report");
  await press(report, "Send the report");
  await see(panel(mahdi, /^Reported by/), "Guns taken1");
  await pressAction(mahdi, "confirm_battle");

  await see(mahdi, "February 1875 ·");
  const { units } = (await club.view()).empire;
  assert.equal(units.filter(({ troop }) => troop === "sudanese_infantry").length, 4, "two of the five became one");
});
