import assert from "node:assert/strict";
import { romanWith } from "../scenario/files.mjs";
import { playUntil } from "../support/seat.mjs";
import { tokenOf, Visitor } from "../support/visitor.mjs";
import { clubTest } from "./club.mjs";
import { assertFits, button, gone, goToPage, panel, press, see } from "./user-actions.mjs";

// The Britons rise in the first month, and cannot win or lose before the campaign ends. Nobody lands in the far north.
const scenario = romanWith((roman) => {
  roman.posts.push({ id: "queen", title: "Queen of the Iceni", rank: "native", sides: ["britons"], briefing: "Rise." });
  roman.areas[0].shortest_war = 12;
  roman.scoring = { battle: 10, capital_held: { points: 6, months: 2 } };
  const goal = [{ kind: "empire_holds", box: "graupius" }];
  roman.map.sea_lanes = roman.map.sea_lanes.filter(({ opened_by }) => !opened_by);
  roman.cards = [
    {
      id: "north",
      title: "To the far north",
      text: "The island is to be measured.",
      on: roman.start,
      effects: [
        { kind: "begin_war", area: "britannia" },
        { kind: "objective", area: "britannia", party: "imperial", goal, months: 2, points: 20, otherwise: 15 },
      ],
    },
  ];
});

async function found({ server }) {
  const owner = await Visitor.signUp(server, server.ownerToken, "Owner");
  const { campaign, seats } = await owner.ok("POST", "/api/campaigns", {
    name: "Britain",
    settings: { months: 5, fog: "hidden", members: 3, extra_budget: 1_000_000 },
    organiser_plays: true,
    scenario: Buffer.from(scenario).toString("base64"),
  });
  const friend = await Visitor.signUp(server, tokenOf(seats[1].link), "Friend");
  await owner.ok("POST", `/api/campaigns/${campaign}/seats/${seats[2].seat}/bot`);
  const sockets = { queen: await owner.sit(campaign), consul: await friend.sit(campaign) };
  await sockets.queen.play({ ...sockets.queen.action("cast_ballot").suggestion, posts: ["queen"] });
  await sockets.consul.play({ ...sockets.consul.action("cast_ballot").suggestion, candidates: [seats[1].seat] });
  return { owner, friend, campaign, sockets };
}

clubTest(
  "a native leader sees how to score, reads the campaign's history, checks its dice and plays again",
  async (club) => {
    const { owner, friend, campaign, sockets } = await found(club);
    const page = await club.chromium.newPage();
    const [name, value] = owner.cookie.split("=");
    await page.context().addCookies([{ name, value, url: club.server.url }]);
    await page.goto(`${club.server.url}/#campaign=${campaign}`);
    await see(panel(page, "Your briefing"), "Rise.");
    await see(panel(page, "Objectives"), "score 20 points if, by the end of April 69, the Empire holds Mons Graupius");
    await see(panel(page, "How you can score").getByRole("listitem").filter({ hasText: "To the far north" }), "+15");
    await assertFits(page, "the desk");

    const send = (kind, fields) => sockets.queen.play({ ...sockets.queen.action(kind).suggestion, ...fields });
    await send("native_orders", { orders: [{ kind: "deploy", box: "camulodunum" }] });
    await playUntil(sockets, ({ calendar }) => calendar.window === "contact");
    await send("attack", { boxes: ["camulodunum"] });
    await playUntil(sockets, ({ calendar }) => calendar.month === "0069-06");
    await gone(panel(page, "Objectives"));
    const { points } = sockets.queen.view.members[0];
    assert.ok(points >= 15);
    await see(panel(page, "Standings").getByRole("row", { name: "Owner" }), `${points}`);
    await goToPage(page, "History");
    await see(panel(page, "Britannia, from March 69"), "Going on");
    await see(panel(page, "Battles"), /\d+ of the Britons attacked \d+ Imperial figures in March 69/);
    assert.deepEqual((await sockets.consul.query({ kind: "chronicle" })).result.secrets, []);

    await playUntil(sockets, ({ outcome }) => outcome);
    const { scores, wars, secrets } = (await sockets.consul.query({ kind: "chronicle" })).result;
    const scored = sockets.queen.view.members.filter((member) => member.points > 0);
    assert.deepEqual(scores.at(-1).points, Object.fromEntries(scored.map((member) => [member.seat, member.points])));
    for (const lines of [scores, wars, secrets].map((all) =>
      all.filter(({ area = "britannia" }) => area === "britannia"),
    ))
      assert.deepEqual(
        lines.map(({ month }) => month.slice(5)),
        ["03", "04", "05", "06", "07"],
      );
    await panel(page, "Britannia, from March 69").getByText("What each side was really doing").click();
    await see(page, /Britons: \d+ foot/);
    await assertFits(page, "the history");

    await panel(page, "Battles").getByRole("link", { name: "Watch the replay" }).first().click();
    await gone(panel(page, "The dice"));
    await see(page.getByRole("main"), "Camulodunum");
    await page.goBack();

    await press(page, "Check the dice");
    await see(page, /all \d+ rolls follow from it/);
    for (const [honest, forged, verdict] of [
      [/"sides":6,"face":[1-5]/, '"sides":6,"face":6', "The seed does not give 1 roll"],
      [/"seed":"\w+"/, `"seed":"${"0".repeat(64)}"`, "not the one whose hash was published"],
    ]) {
      const forge = async (route) =>
        route.fulfill({ body: (await (await route.fetch()).text()).replace(honest, forged) });
      await page.route("**/record", forge, { times: 1 });
      await press(page, "Check the dice");
      await see(page, verdict);
    }

    await button(page, "Play again").dblclick();
    await see(page, "March 69 · Election");
    const { campaigns } = await friend.ok("GET", "/api/campaigns");
    assert.deepEqual(
      campaigns.map((each) => each.name),
      ["Britain 2", "Britain"],
    );
    const again = await friend.sit(campaigns[0].campaign);
    assert.deepEqual(
      again.view.members.map(({ bot, name }) => bot || name),
      ["Owner", "Friend", true],
    );
    assert.notEqual(again.view.seed.hash, sockets.queen.view.seed.hash);
    const early = await owner.send("POST", `/api/campaigns/${campaigns[0].campaign}/rematch`, { name: "Too soon" });
    assert.equal(early.body.code, "not_ended");
  },
  { demo: 0 },
);
