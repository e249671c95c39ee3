import assert from "node:assert/strict";
import jsQR from "jsqr";
import { tokenOf, Visitor } from "../support/visitor.mjs";
import { clubTest } from "./club.mjs";
import { inspect } from "./inspection.mjs";
import {
  button,
  createCampaign,
  field,
  gone,
  item,
  panel,
  press,
  pressAndAgree,
  see,
  submitCredentials,
} from "./user-actions.mjs";

const askToJoin = "Create an account and ask to join";

/** What a camera would read from the screen. */
async function scan(scope) {
  await press(scope, "QR code");
  const picture = await scope.getByRole("img", { name: "QR code" }).screenshot();
  const { pixels, width, height } = await scope.page().evaluate(
    async (bytes) => {
      const bitmap = await createImageBitmap(new Blob([new Uint8Array(bytes)]), { resizeWidth: 200 });
      const pen = new OffscreenCanvas(bitmap.width, bitmap.height).getContext("2d");
      pen.drawImage(bitmap, 0, 0);
      const { data, width, height } = pen.getImageData(0, 0, bitmap.width, bitmap.height);
      return { pixels: data.join(), width, height };
    },
    [...picture],
  );
  return jsQR(Uint8ClampedArray.from(pixels.split(",")), width, height, { inversionAttempts: "dontInvert" })?.data;
}

clubTest(
  "members scan the club's link, wait, and are admitted or refused",
  async (club) => {
    const owner = await club.visit(club.server.ownerLink, { colorScheme: "dark" });
    await submitCredentials(owner, "Owner", "Create the owner’s account");
    await field(owner, "Members").fill("3");
    const [invitation] = await createCampaign(owner, "Tea & Medals");
    const door = panel(owner, "The club’s link");
    await press(door, "Make the club’s link");
    const link = await scan(door);
    assert.equal(link, await field(door, "Link for the whole club").inputValue());
    assert.equal(await scan(item(owner, "Seat 2")), invitation);

    await press(door, "Share");
    const message = `Join our campaign, Tea & Medals: ${link}`;
    assert.equal(await field(door, "Message to send").inputValue(), message);
    const whatsApp = new URL(await door.getByRole("link", { name: "WhatsApp" }).getAttribute("href"));
    assert.deepEqual([whatsApp.protocol, whatsApp.searchParams.get("text")], ["whatsapp:", message]);

    const guest = await club.visit(`${link}.`);
    await submitCredentials(guest, "Stranger", askToJoin);
    await panel(guest, "Waiting to join Tea & Medals").waitFor();
    await item(owner, "Stranger asks for a seat").waitFor();
    await owner.emulateMedia({ colorScheme: "light" });
    await inspect(owner, "the club's link");
    await pressAndAgree(item(owner, "Stranger asks for a seat"), "Refuse");
    await panel(guest, "Not admitted").waitFor();
    await gone(button(guest, "Sign out"));

    await guest.goto(link);
    await submitCredentials(guest, "Alice", askToJoin);
    await panel(guest, "Waiting to join Tea & Medals").waitFor();
    for (const wayBack of [club.server.url, link]) {
      await guest.goto("about:blank");
      await guest.goto(wayBack);
      await panel(guest, "Waiting to join Tea & Medals").waitFor();
    }
    await owner.getByRole("link", { name: "Back to my despatch box" }).click();
    const answer = owner.getByRole("link", { name: "Answer 1 request for a seat" });
    await answer.waitFor();
    await owner.getByRole("link", { name: "Open", exact: true }).click();
    await owner.getByRole("navigation").waitFor();
    await answer.click();
    await button(item(owner, "Alice asks for a seat"), "Admit").dblclick();
    await see(guest, "January 1875");
    await see(item(owner, "Alice"), "Joined");
    await guest.goto(link);
    await guest.waitForURL(/#campaign=/);

    for (const [name, token] of [
      ["Bob", invitation],
      ["Colin", link],
    ])
      await Visitor.signUp(club.server, tokenOf(token), name);
    await pressAndAgree(item(owner, "Colin asks for a seat"), "Add a seat for him");
    await see(owner, "4 of 4 have joined");
    await see(item(owner, "Colin"), "Joined");

    await pressAndAgree(door, "Withdraw");
    await button(door, "Make the club’s link").waitFor();
    await guest.goto(link);
    await see(guest, "no longer valid");
  },
  { demo: 0 },
);
