import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { NotifiedClub } from "../server/notified_club.mjs";
import { sharedPostgres } from "../server/setup.mjs";
import { MailServer } from "../support/mail.mjs";
import { Chromium } from "./chromium.mjs";
import { button, field, gone, item, panel, password, press, see } from "./user-actions.mjs";

describe("being told", () => {
  const shared = sharedPostgres();

  it("takes a member from adding his address, by a mailed link, to his vote", async (t) => {
    const mail = await MailServer.start();
    t.after(() => mail.stop());
    const club = await NotifiedClub.open(t, shared, { args: mail.options });
    await club.found({ members: 4 });
    const chromium = await Chromium.launch();
    t.after(() => chromium.close());
    const visit = async (link, visitor) => {
      const page = await chromium.newPage();
      await page.goto(link);
      if (!visitor) return page;
      await field(page, "Name").fill(visitor.account.name);
      await field(page, "Password").fill(password);
      await press(page, "Sign in");
      return page;
    };
    const [organiser, member] = club.visitors;
    const address = "member@club.test";

    const home = await visit(`${club.server.url}/#page=notices`, member);
    await field(home, "Email address").fill("not an address");
    await press(home, "Add");
    await see(home, "Give one email address");
    await field(home, "Email address").fill(address);
    await field(home, "A division").uncheck();
    await press(home, "Add");
    const channel = item(home, `Email: ${address}`);
    await see(channel, "Not confirmed");
    const landing = await visit((await mail.next(address)).links[0]);
    await press(landing, "Confirm");
    await see(landing, "The address is confirmed.");
    await home.reload();
    await button(channel, "Send a test").waitFor();
    assert.equal(await field(channel, "A division").isChecked(), false);
    await field(channel, "A division").check();
    await press(channel, "Save");
    await see(channel, "Saved.");
    await press(home, "Make a link");
    const feed = await member.send("GET", new URL(await field(home, "Feed link").inputValue()).pathname);
    assert.match(feed.text, /SUMMARY:By post: your deadline \(sitting\)/);

    const motion = await club.move("That tea be served");
    await club.flush();
    const notice = await mail.next(address);
    const phone = await visit(notice.links[0], member);
    await press(item(phone, `Motion ${motion}`), "Nay");
    const seat = club.seats[1].view.me;
    await club.seats[0].until(({ view }) => view.motions.find(({ id }) => id === motion).votes[seat] === "nay");

    await landing.goto(notice.headers["list-unsubscribe"].slice(1, -1));
    await press(landing, "Unsubscribe");
    await see(landing, "No more notices");
    await home.reload();
    await see(channel, "Unsubscribed");

    club.hooks.answers["/room"] = [{ status: 404 }];
    const room = panel(await visit(`${club.server.url}/#roll=${club.campaign}`, organiser), "The club’s channels");
    await field(room, "Webhook URL").fill(`${club.hooks.url}/room`);
    await press(room, "Add");
    await press(room, "Send a test");
    await see(room, "no longer takes messages at that address");
    await press(room, "Remove");
    await press(room, "Yes, go ahead");
    await gone(item(room, "Discord: 127.0.0.1"));
    assert.deepEqual(chromium.faults, []);
  });
});
