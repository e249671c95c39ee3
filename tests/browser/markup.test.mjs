import assert from "node:assert/strict";
import { clubTest } from "./club.mjs";
import {
  assertFits,
  createCampaign,
  goToPage,
  item,
  pages,
  panel,
  say,
  see,
  submitCredentials,
} from "./user-actions.mjs";

const name = "<i id=planted>Owner</i>";
const campaign = '"><b id=planted>Thursday</b>';
const speech = `<img id=planted src=x onerror="alert(1)"> &amp; ${"W".repeat(120)}`;

async function assertText(page, where) {
  assert.equal(await page.locator("#planted").count(), 0, where);
  await assertFits(page, where);
}

clubTest(
  "markup in names and talk stays text, and the lobby's pages fit a phone",
  async (club) => {
    const owner = await club.visit(club.server.url);
    await panel(owner, "Sign in").waitFor();
    await assertFits(owner, "signing in");
    await owner.goto(club.server.ownerLink);
    await submitCredentials(owner, name, "Create the owner’s account");
    const [link] = await createCampaign(owner, campaign);
    await assertText(owner, "the roll");
    await owner.getByRole("link", { name: "Back to my despatch box" }).click();
    await item(owner, campaign).waitFor();
    await owner.getByRole("link", { name: "Server", exact: true }).click();
    await see(panel(owner, "Accounts"), name);
    await see(panel(owner, "Campaigns"), name);
    await owner.goBack();
    await assertText(owner, "the lobby");

    const member = await club.visit(link);
    await see(panel(member, `Join ${campaign}`), `${name} invites you`);
    await assertText(member, "the invitation");
    await submitCredentials(member, "W".repeat(40), "Create an account and join");

    await owner.getByRole("link", { name: "Open" }).click();
    await goToPage(owner, "House");
    await say(owner, speech);
    await goToPage(member, "House");
    await see(member.getByRole("log"), `${name}: ${speech}`);
    for (const page of pages) {
      await goToPage(member, page);
      await assertText(member, page);
    }
  },
  { demo: 0 },
);
