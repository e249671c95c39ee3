// Links as people paste and bookmark them.
import assert from "node:assert/strict";
import { foundedTest } from "./founded.mjs";
import { button, goToPage, item, panel, press, see } from "./user-actions.mjs";

foundedTest("links outlast punctuation and bookmarks", async (club, open, t) => {
  const { organiser } = club.visitors;
  const page = await club.chromium.newPage();
  /** Opens an address as a new tab would. */
  const afresh = async (address) => {
    if (page.url() !== "about:blank") await page.evaluate(() => sessionStorage.clear());
    await page.goto("about:blank");
    await page.goto(address);
  };
  const { campaign, seats } = await organiser.found("Another");

  await t.test("an invitation works with the end of its sentence", async () => {
    for (const ending of [".", ").", "”", "%20", ",and", "_"]) {
      await afresh(seats[1].link + ending);
      await panel(page, "Join Another").waitFor();
    }
  });

  await t.test("an invitation is not given to a bot unasked", async () => {
    const roll = await open("organiser", "page=desk");
    await roll.goto(`${club.server.url}/#roll=${campaign}`);
    await press(item(roll, "Seat 2"), "Give to a bot");
    await see(roll, "invitation will stop working");
    assert.ok((await organiser.ok("GET", `/api/campaigns/${campaign}/seats`)).seats[1].invited);
  });

  await t.test("the bookmark of a spectator, or of a one-off battle, works on any device", async () => {
    await afresh(`${(await organiser.ok("POST", `/api/campaigns/${club.campaign}/spectators`)).link}.`);
    await goToPage(page, "House");
    await panel(await club.visit(page.url()), "Order paper").waitFor();
    await afresh((await organiser.ok("POST", "/api/tables", { name: "The wells" })).native);
    await see(page, "Native player");
    await see(await club.visit(page.url()), "Native player");
  });

  const bookmark = `${club.server.url}/#campaign=${club.campaign}&page=desk`;
  const comeByLink = async (post) => {
    const { token } = await club.visitors[post].ok("POST", `/api/campaigns/${club.campaign}/token`);
    await afresh(`${bookmark}&token=${token}`);
    await see(page, "You came by a link");
    assert.equal(page.url(), bookmark);
  };
  const assertBookmarkIsShut = async () => {
    await afresh(bookmark);
    await button(page, "Sign in").waitFor();
    assert.doesNotMatch(await page.evaluate(() => localStorage.seats), /token/);
  };

  await t.test("a seat's bookmark works on its own device, until its link is forgotten", async () => {
    await comeByLink("general_egypt");
    await afresh(bookmark);
    await see(page.getByRole("banner"), "General in Egypt");
    await page.getByRole("link", { name: "forget the link" }).click();
    await assertBookmarkIsShut();
  });

  await t.test("a device on which two seats have been opened keeps neither", async () => {
    for (const post of ["general_egypt", "prime_minister", "prime_minister"]) await comeByLink(post);
    await assertBookmarkIsShut();
  });
});
