import assert from "node:assert/strict";
import { after, afterEach, before, describe, it } from "node:test";
import { NotifiedClub } from "../server/notified_club.mjs";
import { sharedPostgres } from "../server/setup.mjs";
import { everyOccasion, Subscription } from "../support/push.mjs";
import { eventually } from "../support/signal.mjs";
import { Chromium } from "./chromium.mjs";
import { PushedDevice } from "./pushed-device.mjs";
import { assertFits, button, field, gone, item, panel, press, see, submitCredentials } from "./user-actions.mjs";

describe("pushes to a phone", () => {
  const shared = sharedPostgres();
  let chromium;
  before(async () => {
    chromium = await Chromium.launch();
  });
  afterEach(() => assert.deepEqual(chromium.faults, []));
  after(() => chromium.close());

  it("are turned on by one tap, take a vote, stay true, and end with the sign-in", async (t) => {
    const club = await NotifiedClub.open(t, shared);
    await club.found({ members: 5 });
    const [[premier, seat], [, member]] = [club.seats, club.visitors];
    const channels = async () => (await member.ok("GET", "/api/channels")).channels;
    const phone = await PushedDevice.open(chromium, new Subscription(club.hooks, "/phone"), club.server.url);
    const { page } = phone;
    const division = async (text) => {
      const motion = await club.move(text);
      await phone.deliver(await club.pushTo(phone.subscription));
      await phone.showing(new RegExp(`Division on motion ${motion}`));
      return motion;
    };
    const isShown = async (text) => (await phone.shown()).some(({ body }) => body.includes(text));
    const badgeIs = (count) => eventually(async () => (await phone.badge()) === count, `a badge of ${count}`);
    await submitCredentials(page, member.account.name, "Sign in");
    await press(page, "Turn on notices");
    await gone(panel(page, "Notices on this device"));
    await see(page, "Notices are on.");
    assert.deepEqual((await channels())[0].occasions, everyOccasion);
    const made = await page.evaluate(async () => (await caches.match("/made")).json());
    assert.equal(made.applicationServerKey, (await member.ok("GET", "/api/push")).public_key);

    const tea = await division("Tea");
    await badgeIs(2);
    await phone.press(/Division/, "Nay", 2);
    await premier.until(({ view }) => view.motions.find(({ id }) => id === tea).votes[seat.view.me] === "nay");
    assert.deepEqual(
      (await phone.shown()).map(({ title, buttons }) => [title, buttons]),
      [["You voted Nay", []]],
    );
    await badgeIs(1);

    const cake = await division("Cake");
    await badgeIs(2);
    await premier.play({ kind: "withdraw_motion", motion: cake });
    await phone.deliver(await club.pushTo(phone.subscription));
    assert.deepEqual((await phone.showing(/No longer waiting/)).buttons, []);
    assert.equal(await isShown("Cake"), false);

    const burst = [await club.move("Ale"), await club.move("Port")];
    const pushes = [await club.pushTo(phone.subscription), await club.pushTo(phone.subscription)];
    await Promise.all(pushes.map((push) => phone.deliver(push)));
    for (const motion of burst) await phone.press(new RegExp(`Division on motion ${motion}`), "Yea");

    const buns = await division("Buns");
    await page.goto(`${club.server.url}/#campaign=${club.campaign}&page=house&motion=${buns}`);
    await press(item(page, `Motion ${buns}`), "Yea");
    await eventually(async () => !(await isShown("Buns")), "the page to take the notice down");

    await page.goto(`${club.server.url}/#page=notices`);
    const device = item(page, /^Device: /);
    await field(device, "A letter").uncheck();
    await press(device, "Save");
    await see(device, "Saved.");
    await assertFits(page, "The page of notices");
    await phone.changeTo(new Subscription(club.hooks, "/changed"));
    const chosen = everyOccasion.filter((each) => each !== "letter");
    assert.deepEqual(
      (await channels()).map(({ occasions }) => occasions),
      [chosen],
    );

    const jam = await division("Jam");
    await badgeIs(2);
    await premier.play({ kind: "withdraw_motion", motion: jam });
    await phone.press(/Division/, "Yea");
    assert.equal((await phone.showing(/not counted/)).body, `Motion ${jam} has been withdrawn.`);

    await division("Scones");
    const cookies = await page.context().cookies();
    await page.context().clearCookies();
    await phone.press(/Division/, "Yea");
    assert.ok(await isShown("You are signed out"));
    await page.context().addCookies(cookies);

    await press(page, "Sign out");
    await eventually(async () => (await phone.shown()).length === 0, "his notices to go");
    await badgeIs(0);
    assert.deepEqual(await channels(), []);
    await submitCredentials(page, club.visitors[2].account.name, "Sign in");
    await button(page, "Turn on notices").waitFor();
  });

  it("are explained on an iPhone, whose home screen is signed in by a pasted code", async (t) => {
    const club = await NotifiedClub.open(t, shared);
    const iPhone = async (standalone) => {
      const page = await chromium.newPage({ permissions: ["notifications", "clipboard-read", "clipboard-write"] });
      await page.addInitScript((onHomeScreen) => {
        navigator.standalone = onHomeScreen;
        if (!onHomeScreen) delete window.PushManager;
      }, standalone);
      await page.goto(club.server.url);
      return page;
    };
    const safari = await iPhone(false);
    await submitCredentials(safari, "Owner", "Sign in");
    await press(safari, "Show me how");
    await see(safari, "Add to Home Screen");
    const code = await field(safari, "Sign-in code").inputValue();
    await assertFits(safari, "The steps to the home screen");

    const homeScreen = await iPhone(true);
    await homeScreen.evaluate((text) => navigator.clipboard.writeText(text), code);
    await press(homeScreen, "Paste my sign-in code");
    await button(homeScreen, "Turn on notices").waitFor();
  });
});
