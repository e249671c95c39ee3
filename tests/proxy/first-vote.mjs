import assert from "node:assert/strict";
import { rmSync } from "node:fs";
import { Chromium } from "../browser/chromium.mjs";
import { PushedDevice } from "../browser/pushed-device.mjs";
import { field, gone, panel, password, press } from "../browser/user-actions.mjs";
import { NotifiedClub } from "../server/notified_club.mjs";
import { Subscription } from "../support/push.mjs";
import { temporaryFolder } from "../support/server.mjs";
import { freePort } from "./free-port.mjs";

// The link in the club's chat, the browser's own "Allow", and the notification's button.
const tapsOutsideThePage = 3;

/** From an empty server behind a proxy, a newcomer with a phone gets as far as his first vote. */
export async function firstVote(t, shared, startProxy) {
  const folder = temporaryFolder();
  const ports = { plain: await freePort(), tls: await freePort() };
  const url = `https://127.0.0.1:${ports.tls}`;
  const club = await NotifiedClub.open(t, shared, { args: ["--public-url", url, "--trusted-proxy", "127.0.0.1"] });
  const { run } = await startProxy(folder, { ...ports, server: club.server.port });
  // The proxy's authority is its own.
  const chromium = await Chromium.launch(["--ignore-certificate-errors"]);
  t.after(async () => {
    await chromium.close();
    run.process.kill();
    await run.ended;
    rmSync(folder, { recursive: true, force: true });
  });
  await Object.assign(club, { publicUrl: url }).found({ members: 3 });
  const path = `/api/campaigns/${club.campaign}`;
  const { link } = await club.owner.ok("POST", `${path}/club-link`);
  assert.ok(link.startsWith(url), link);

  const phone = await PushedDevice.open(chromium, new Subscription(club.hooks, "/phone"), link);
  const { page } = phone;
  let taps = tapsOutsideThePage;
  await page.exposeFunction("countTap", () => taps++);
  await page.evaluate(() => addEventListener("pointerdown", () => countTap(), true));
  for (const [label, text] of Object.entries({ Name: "Newcomer", Password: password })) {
    await field(page, label).click();
    await page.keyboard.type(text);
  }
  await press(page, "Create an account and ask to join");
  await press(panel(page, "Waiting to join By post"), "Turn on notices");
  await gone(panel(page, "Notices on this device"));

  const [{ account }] = (await club.owner.ok("GET", `${path}/club-link`)).applicants;
  const added = await club.owner.ok("POST", `${path}/seats`);
  await club.owner.ok("POST", `${path}/applicants/${account}`, { seat: added.seat });
  await page.getByRole("main", { name: "Despatch box" }).waitFor();
  const motion = await club.move("That the newcomer stand a round");
  let push;
  while (push?.occasion !== "division") {
    push = await club.pushTo(phone.subscription);
    await phone.deliver(push);
  }
  await phone.press(/Division/, "Nay");
  await club.seats[0].until(({ view }) => {
    const { seat } = view.members.find(({ name }) => name === "Newcomer");
    return view.motions.find(({ id }) => id === motion).votes[seat] === "nay";
  });
  t.diagnostic(`${taps} taps`);
  assert.ok(taps > tapsOutsideThePage && taps <= 10, `${taps} taps`);
  assert.deepEqual(chromium.faults, []);
}
