// Every page at both sizes, in both themes, with large text, and by keyboard.
import assert from "node:assert/strict";
import { desktop, phone } from "./chromium.mjs";
import { clubTest } from "./club.mjs";
import { foundedTest, tableMotion } from "./founded.mjs";
import { inspect, use } from "./inspection.mjs";
import {
  action,
  assertFits,
  button,
  choose,
  expand,
  field,
  goToPage,
  item,
  pages,
  panel,
  press,
  see,
} from "./user-actions.mjs";

async function inspectPages(page, when, names = pages) {
  for (const name of names) {
    await goToPage(page, name);
    await inspect(page, `${name} ${when}`);
  }
}

clubTest("every page of a campaign fits and passes axe, in each window", async (club) => {
  const mahdi = await club.sit("general_south_africa");
  const general = await club.sit("general_egypt");
  await inspectPages(mahdi, "during native orders", ["Despatch box", "Natives"]);
  await club.attackKhartoum([{ kind: "spy", area: "sudan", questions: [{ kind: "more_than", figures: 50 }] }]);
  await goToPage(general, "Battles");
  await action(general, "report_battle").waitFor();
  await inspectPages(general, "during a battle", ["Despatch box", "Map", "Battles", "Intelligence", "Politics"]);
  await goToPage(general, "Battles");
  await general.getByRole("link", { name: "Print the briefing" }).click();
  await button(general, "Print").waitFor();
  await inspect(general, "The briefing");
  await general.goBack();
  await press(general, "Play it on the table");
  await general.locator(".roster").first().waitFor();
  await inspect(general, "The companion");

  await club.playUntil("sitting");
  const motion = await tableMotion(club);
  await club.seats.general_india.play({ kind: "cast_vote", motion, vote: "nay" });
  await see(general, "February 1875 · Sitting");
  await inspectPages(general, "during a sitting", [...pages, "Notebook"]);
  await goToPage(general, "Talk");
  await general.getByRole("link", { name: "The House" }).click();
  await button(general, "Say it").waitFor();
  await inspect(general, "A conversation");
  await goToPage(general, "House");
  const kinds = field(await expand(general, "propose_motion"), "Kind of measure");
  for (const label of await kinds.locator("option").allTextContents()) {
    await kinds.selectOption({ label });
    await assertFits(general, label);
  }
  await goToPage(general, "Club");
  await general.getByRole("link", { name: "Open the projector’s view" }).click();
  await panel(general, "Now").waitFor();
  await inspect(general, "Club night");

  await club.playUntil("ended");
  await inspectPages(mahdi, "at the end", ["Despatch box", "Gazette", "Treasury"]);
});

foundedTest("the pages outside a campaign fit and pass axe", async (club, open) => {
  const stranger = await club.visit(club.server.url);
  await panel(stranger, "Sign in").waitFor();
  await inspect(stranger, "Signing in");
  const page = await open("organiser", "page=club");
  await panel(page, "The clock").waitFor();
  await inspect(page, "The organiser's Club");
  await page.goto(club.server.url);
  await see(item(page, "Thursday night"), "Since you last looked");
  await press(page, "Start a new campaign");
  await field(page, "Campaign name").waitFor();
  await inspect(page, "Home");
  for (const [name, sign] of [
    ["Seats and invitations", "Add a seat for a latecomer"],
    ["My account", "Change the password"],
    ["Email and other notices", /calendar/i],
    ["Help", "In two minutes"],
  ]) {
    await page.goto(club.server.url);
    await page.getByRole("link", { name }).click();
    await see(page, sign);
    await inspect(page, name);
  }
  await page.goto(`${club.server.url}/#page=editor`);
  await panel(page, "Make a scenario").waitFor();
  await inspect(page, "The editor's choice of scenario");
  await press(item(page, "The Northern Frontier"), "Start from this");
  for (const name of ["Basics", "Map", "Posts", "Try it"]) {
    await page.getByRole("link", { name }).click();
    if (name === "Map") await choose(page, "Box to change", "Rome");
    await inspect(page, `The editor's ${name}`);
  }
});

clubTest("no name or counter on the map covers another", async (club) => {
  await club.attackKhartoum();
  for (const viewport of [phone, desktop]) {
    const page = await club.sit("general_south_africa", { viewport });
    await goToPage(page, "Map");
    for (const theatre of await field(page, "Theatre").locator("option").allTextContents()) {
      await choose(page, "Theatre", theatre);
      const boxes = await page
        .locator(".chart :is(.label, .counter > rect)")
        .evaluateAll((all) =>
          all.map((each) => ({ text: each.closest("text, g").textContent, ...each.getBoundingClientRect().toJSON() })),
        );
      assert.ok(boxes.length >= 10, `${theatre} has only ${boxes.length}`);
      // A counter's outline is drawn half outside it.
      const meet = (a, b) =>
        a.left + 1 < b.right && b.left + 1 < a.right && a.top + 1 < b.bottom && b.top + 1 < a.bottom;
      const covered = boxes.flatMap((a, at) =>
        boxes
          .slice(at + 1)
          .filter((b) => meet(a, b))
          .map((b) => `${a.text} and ${b.text}`),
      );
      assert.deepEqual(covered, [], theatre);
    }
  }
});

clubTest("a march is moved and voted on by keyboard alone, from the map's list form", async (club) => {
  await club.playUntil("sitting");
  const page = await club.sit("prime_minister", { viewport: desktop });
  await use(page.getByRole("link", { name: "Map" }));
  await use(button(page, "Show as a list"));
  await use(button(page, "Move from Cairo"));
  await field(page, "Send it to")
    .locator("option", { hasText: "Wadi Halfa (Sudan 1), 17½ days" })
    .waitFor({ state: "attached" });
  await page.keyboard.type("Wadi");
  await see(panel(page, "Marching order"), "Egypt: 0 regular");
  await use(button(page, "Table this motion"));
  await use(button(item(page, "Motion 1"), "Yea"), "Space");
  await club.seats.general_china.until(({ view }) => view.motions[0]?.votes.prime_minister === "yea");
  assert.equal((await club.view()).motions[0].measures[0].to, "sudan_1");
});
