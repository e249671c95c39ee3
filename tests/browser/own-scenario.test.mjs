import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { otherEncodings, romanText, runOn, savedForms } from "../scenario/files.mjs";
import { clubTest } from "./club.mjs";
import {
  assertFits,
  button,
  field,
  gone,
  goToPage,
  item,
  press,
  pressAndAgree,
  see,
  submitCredentials,
} from "./user-actions.mjs";

const choose = (page, bytes) =>
  field(page, "Your own scenario").setInputFiles({
    name: "ours.json",
    mimeType: "application/json",
    buffer: Buffer.from(bytes),
  });

clubTest(
  "an organiser mends and uploads a scenario, fills the seats with bots, and starts a practice",
  async (club) => {
    const page = await club.visit(club.server.ownerLink);
    await submitCredentials(page, "Owner", "Create the owner’s account");
    await field(page, "Campaign name").fill("Romans");
    await choose(page, romanText.replace('"home"', '"hoem"').replace('"capital": "mattium"', '"capital": "matium"'));
    await press(page, "Create the campaign");
    await see(page, 'did you mean "home"?');
    await see(page, 'did you mean "mattium"?');
    await assertFits(page, "the list of faults");

    await choose(page, otherEncodings["UTF-16 LE with a mark"]);
    await press(page, "Create the campaign");
    await see(page, "save it as UTF-8");

    await choose(page, savedForms["a byte order mark and CRLF"]);
    await press(page, "Create the campaign");
    for (const number of [2, 3, 4, 5]) {
      await pressAndAgree(item(page, `Seat ${number}`), "Give to a bot");
      await gone(button(item(page, `Seat ${number}`), "Give to a bot"));
    }
    await see(page, "5 of 5 have joined");
    await page.getByRole("link", { name: "Back to my despatch box" }).click();
    await item(page, "Romans").getByRole("link", { name: "Open" }).click();
    await see(page, "March 69 · Election");
    await press(page, "Cast my ballot");
    await gone(button(page, "Cast my ballot"));
    await goToPage(page, "Map");
    await field(page, "Theatre").selectOption({ label: "The whole Empire" });
    await see(page.locator("svg"), "Rome");

    await page.goto(club.server.url);
    await press(page, "Practise as a general");
    await see(page, "January 1875 · Sitting");
  },
  { demo: 0 },
);

clubTest("a member with only a seat's link downloads a record that verifies", async (club) => {
  const { hash } = (await club.view()).seed;
  await club.playUntil("ended");
  const page = await club.sit("general_india");
  await page.getByRole("link", { name: "See the campaign’s history" }).click();
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, "Download the record")]);
  const { status, stdout } = await runOn(readFileSync(await download.path()), "verify", "--hash", hash);
  assert.equal(status, 0, stdout);
});
