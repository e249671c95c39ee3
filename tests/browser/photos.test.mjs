import assert from "node:assert/strict";
import { result } from "../support/dispute.mjs";
import { exif, noise, segment, withSegments } from "../support/pictures.mjs";
import { clubTest } from "./club.mjs";
import { drawQuarters, readQuarters } from "./quarters.mjs";
import { assertFits, button, field, gone, goToPage, panel, press, pressAndAgree, see } from "./user-actions.mjs";

const quartered = async (page, wanted) => Buffer.from(await page.evaluate(drawQuarters, wanted), "base64");
const looksOf = (picture) => picture.evaluate(readQuarters);

async function chooseFile(page, buffer) {
  const chooser = page.waitForEvent("filechooser");
  await press(page, /^(Add a photograph|Choose another)$/);
  await (await chooser).setFiles({ name: "table.jpg", mimeType: "image/jpeg", buffer });
}

async function add(page, buffer, caption) {
  await chooseFile(page, buffer);
  await field(page, "Caption").fill(caption);
  await press(page, "Add it");
  await page.getByRole("figure").filter({ hasText: caption }).scrollIntoViewIfNeeded();
  return page.getByRole("img", { name: caption });
}

clubTest("photographs", async (club, t) => {
  await club.attackKhartoum();
  const page = await club.sit("general_egypt");
  await goToPage(page, "Battles");
  const small = await quartered(page, { width: 64, height: 32 });

  await t.test("are turned the right way up", async () => {
    // By Exif's table of where the file's first row and column belong.
    const upright = ["RGBK", "GRKB", "KBGR", "BKRG", "RBGK", "BRKG", "KGBR", "GKRB"];
    for (const [index, quarters] of upright.entries()) {
      const picture = await add(page, withSegments(small, exif(index + 1)), `Turned ${index + 1}`);
      assert.equal(await looksOf(picture), `${index < 4 ? "64x32" : "32x64"} ${quarters}`);
    }
  });

  await t.test("are scaled, and may be in any format that the browser shows", async () => {
    const phones = withSegments(await quartered(page, { width: 4032, height: 3024 }), exif(6));
    assert.equal(await looksOf(await add(page, phones, "From a <b>phone</b>")), "1200x1600 BRKG");
    const png = await quartered(page, { width: 64, height: 32, type: "image/png", clear: true });
    assert.equal(await looksOf(await add(page, png, "Cut out")), "64x32 RGBW");
    assert.match(await looksOf(await add(page, noise(1, { inks: 4 }), "For the printer")), /^16x16/);
    assert.match(await looksOf(await add(page, noise(1, { width: 1600, height: 1600, inks: 3 }), "Sand")), /^1600x/);
    await assertFits(page, "The battle");
  });

  await t.test("are refused if they are no pictures, or are cut off", async () => {
    const withThumbnail = withSegments(noise(1, { width: 400, height: 400 }), segment(0xe1, small));
    for (const [file, cause] of [
      [Buffer.from("Orders for Tuesday"), "That file is not a picture"],
      [withThumbnail.subarray(0, 80_000), "That picture is cut off"],
    ]) {
      await chooseFile(page, file);
      await see(page, cause);
      assert.equal(await button(page, "Add it").count(), 0);
      await press(page, "Cancel");
    }
  });

  await t.test("are added once when the answer is lost", async () => {
    await page.route("**/photos", (route) => route.fetch().then(() => route.abort()), { times: 2 });
    await chooseFile(page, noise(2));
    await Promise.all([page.waitForEvent("requestfailed"), page.evaluate(() => dispatchEvent(new Event("focus")))]);
    await field(page, "Caption").fill("No signal");
    await press(page, "Add it");
    await see(page, "The server cannot be reached");
    await press(page, "Add it");
    await gone(button(page, "Add it"));
    await page.getByRole("figure").filter({ hasText: "No signal" }).waitFor();
  });

  await t.test("are in the album afterwards, where only their author may remove them", async () => {
    await club.seats.general_egypt.play({ kind: "report_battle", battle: 1, result: result("draw") });
    await club.seats.general_south_africa.play({ kind: "confirm_battle", battle: 1, result: result("draw") });
    await page.getByRole("link", { name: "Photographs of earlier battles" }).click();
    await (await add(page, noise(3), "Next morning")).waitFor();
    const other = await club.sit("prime_minister");
    await goToPage(other, "History");
    await see(panel(other, "Photographs"), "Khartoum, January 1875. Photograph by");
    assert.equal(await other.getByRole("figure").count(), 14);
    assert.equal(await button(other, "Remove").count(), 0);
    const plate = page.getByRole("figure").filter({ hasText: "Next morning" });
    await pressAndAgree(plate, "Remove");
    await gone(plate);
  });
});
