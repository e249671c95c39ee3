import assert from "node:assert/strict";
import { foundedTest, tableMotion } from "./founded.mjs";
import { assertFits, choose, expand, field, gone, goToPage, item, panel, press, see } from "./user-actions.mjs";

const tenMinutes = 600;

foundedTest("standing orders are left, added to and carried out", async (club, open) => {
  const mahdi = club.seats.general_south_africa;
  await mahdi.play({ ...mahdi.action("native_orders").suggestion, orders: [{ kind: "deploy", box: "sudan_9" }] });
  await club.playUntil("sitting");
  const page = await open("general_south_africa", "page=club");
  let form = await expand(page, "set_standing_orders");
  await field(form, "Abstain on motions that do not touch my theatre").check();
  await press(form, "Leave these orders");
  await see(form, "Your orders stand.");

  await page.reload();
  form = await expand(page, "set_standing_orders");
  const dervishes = form.getByRole("group", { name: "The Dervishes" });
  await form.getByRole("checkbox", { name: "done with each sitting" }).check();
  await choose(dervishes, "Attack when we outnumber them by", "1.5 to 1");
  await choose(dervishes, "March to", "Khartoum");
  await assertFits(page, "standing orders");
  await press(form, "Leave these orders");
  await see(page, /Force 1 of the Dervishes marches by .*Khartoum/);
  const orders = (await club.view("general_south_africa")).standing_orders;
  assert.deepEqual(orders.slice(0, 3), [
    { kind: "abstain_elsewhere" },
    { kind: "done_unless_called" },
    { kind: "attack_when", area: "sudan", percent: 150 },
  ]);
  assert.equal(orders[3].route.at(-1), "sudan_8");

  await tableMotion(club);
  club.clock.advance(tenMinutes);
  await mahdi.until(({ view }) => view.motions[0].votes[view.me] === "abstain");
  await goToPage(page, "Despatch box");
  await panel(page, "Nothing waits on you").waitFor();
});

// Sydney's clocks go back on 7 April 2030, from 11 hours ahead of UTC to 10.
foundedTest(
  "a vote is given and taken back, and a member goes away and returns",
  async (club, open) => {
    await club.playUntil("sitting");
    const premier = club.seats.prime_minister;
    const nameOf = ({ view }) => view.members.find(({ seat }) => seat === view.me).name;
    const [name, deputy] = [nameOf(club.seats.general_egypt), nameOf(premier)];
    const page = await open("general_egypt", "page=club", { timezoneId: "Australia/Sydney" });
    const other = await open("general_south_africa", "page=house");
    const members = panel(other, "Members");

    await choose(await expand(page, "give_vote"), "Vote as this member does", deputy);
    await press(page, "Give my vote");
    await see(members, `Proxy: votes as ${deputy} does`);
    const motion = await tableMotion(club);
    await premier.play({ kind: "cast_vote", motion, vote: "yea" });
    await item(other, `Motion ${motion}`).locator(".voter.yea.by-proxy").waitFor();
    await item(other, `Motion ${motion}`).getByText("The division list").click();
    await see(item(other, `Motion ${motion}`), `${name} (by proxy: ${deputy})`);
    await press(page, "Take my vote back");
    await gone(members.getByText("Proxy:"));

    const form = await expand(page, "go_away");
    await field(form, "Away until").fill("2030-04-10T18:30");
    await choose(form, "Leave my vote and post to", deputy);
    await press(form, "Go away");
    const banner = panel(page, "You are away");
    await see(banner, /10 April at 18:30/);
    await see(members, `Deputy: ${deputy}`);
    const { away } = (await club.view()).members.find((member) => member.name === name);
    assert.deepEqual(away, { until: Date.parse("2030-04-10T08:30Z") / 1000, deputy: premier.view.me });
    await goToPage(page, "Map");
    await press(banner, "I am back");
    await gone(banner);
    await gone(members.getByText("Away until"));
  },
  { time: "2030-04-01T09:00:00Z" },
);
