import assert from "node:assert/strict";
import { clubTest } from "./club.mjs";
import { field, press } from "./user-actions.mjs";

clubTest("a nudge names those who are awaited, and is the same from a seat that has secrets", async (club) => {
  await club.playUntil("sitting");
  const { calendar, members } = await club.view();
  const link = `${club.server.url}/#campaign=${club.server.demos[0].campaign}`;
  await Promise.all(
    ["general_south_africa", "general_china"]
      .filter((seat) => calendar.held_up_by.includes(seat))
      .map((seat) => club.seats[seat].play(club.seats[seat].action("done").suggestion)),
  );
  const awaited = (await club.view()).calendar.held_up_by;

  // This seat leads the natives in secret, and its address has held a token.
  const phone = await club.chromium.newPage();
  await phone.addInitScript(() => {
    navigator.share = async (shared) => void Object.assign(window, { shared });
  });
  await phone.goto(club.server.demoLink("general_south_africa"));
  await press(phone, "Nudge");
  const { text, url } = await phone.evaluate(() => window.shared);
  assert.equal(url, link);
  assert.ok(text.endsWith(": January 1875 (sitting) waits on you."), text);
  for (const { seat, name } of members) assert.equal(text.includes(name), awaited.includes(seat), name);

  const desk = await club.chromium.newPage();
  await desk.addInitScript(() => delete Navigator.prototype.share);
  await desk.goto(club.server.demoLink("general_china"));
  await press(desk, "Nudge");
  assert.equal(await field(desk, "Message to send").inputValue(), `${text} ${link}`);
  const whatsApp = new URL(await desk.getByRole("link", { name: "WhatsApp" }).getAttribute("href"));
  assert.deepEqual([whatsApp.host, whatsApp.searchParams.get("text")], ["wa.me", `${text} ${link}`]);
});
