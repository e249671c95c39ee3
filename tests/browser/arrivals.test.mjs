// Links that are opened late, twice or on another device, and the names and words that a member then finds.
import assert from "node:assert/strict";
import { after } from "node:test";
import { hours } from "../support/clock.mjs";
import { MailServer } from "../support/mail.mjs";
import { playUntil } from "../support/seat.mjs";
import { password, settings, tokenOf, Visitor } from "../support/visitor.mjs";
import { clubTest } from "./club.mjs";
import { assertNoJsonPath, openEverything, wordsOn } from "./inspection.mjs";
import { button, field, goToPage, pages, panel, press, see, submitCredentials } from "./user-actions.mjs";

const mail = await MailServer.start();
after(() => mail.stop());

const assertCalm = async (page) => assert.deepEqual(await page.getByRole("alert").allTextContents(), []);

clubTest(
  "arrivals",
  async (club, t) => {
    const { url } = club.server;
    const owner = await Visitor.signUp(club.server, club.server.ownerToken, "Owner");
    const form = { name: "Thursday night", settings: { ...settings, members: 4 }, organiser_plays: true };
    const { campaign, seats } = await owner.ok("POST", "/api/campaigns", form);
    const path = `/api/campaigns/${campaign}`;
    const join = ({ link }, name) => Visitor.signUp(club.server, tokenOf(link), name);
    const alice = await join(seats[1], "Alice");
    const page = await club.chromium.newPage();
    const visit = async (address) => {
      await page.goto("about:blank");
      await page.goto(address);
    };
    const signedOutAt = async (address) => {
      await page.context().clearCookies();
      await visit(address);
      await button(page, "Sign in").waitFor();
      await assertCalm(page);
    };

    await t.test("a mailed link asks him to sign in, and then leads on", async () => {
      await signedOutAt(`${url}/#campaign=${campaign}&page=house`);
      await submitCredentials(page, "Alice", "Sign in");
      await page.getByRole("main", { name: "House" }).waitFor();
    });

    await t.test("a used invitation leads its member to his campaign, and another's stays good", async () => {
      await signedOutAt(seats[1].link);
      await submitCredentials(page, "Alice", "Sign in");
      await see(page.getByRole("banner"), "Thursday night");
      await visit(seats[2].link);
      await see(page, "still good for somebody else");
    });

    await t.test("an address may be confirmed twice", async () => {
      await alice.ok("POST", "/api/channels", { service: "email", address: "alice@club.test", occasions: [] });
      const [link] = (await mail.next("alice@club.test")).links;
      for (const [address, outcome] of [
        [link, "is confirmed."],
        [link, "is confirmed."],
        [`${link}0`, "has lapsed"],
      ]) {
        await visit(address);
        await press(page, "Confirm");
        await see(page, outcome);
        await assertCalm(page);
      }
    });

    await t.test("a password is recovered by the mail address, and the spent link offers to sign in", async () => {
      await visit(`${url}/#page=forgotten`);
      await field(page, "Name or mail address").fill("Alice@Club.test ");
      await press(page, "Mail me a link");
      const link = (await mail.next("alice@club.test")).links.find((each) => each.includes("#recover="));
      await visit(link);
      await see(page, "for the account Alice");
      await field(page, "New password").fill(password);
      await press(page, "Set the password");
      // He is signed in already, so the button alone would not show that the new sign-in has come.
      await field(page, "New password").waitFor({ state: "detached" });
      await button(page, "Sign out").waitFor();
      await signedOutAt(link);
      await submitCredentials(page, "Owner", "Sign in");
      await button(page, "Sign out").waitFor();
    });

    await t.test("a faulty scenario is refused in words", async () => {
      const scenario = JSON.parse((await owner.ok("GET", "/api/scenarios/built-in/roman_frontier")).json);
      scenario.areas[1].side = "nobody";
      await visit(`${url}/#page=editor`);
      const file = { name: "faulty.json", mimeType: "application/json", buffer: Buffer.from(JSON.stringify(scenario)) };
      await page.locator("input[type=file]").setInputFiles(file);
      await see(panel(page, "Faults in the file"), "areas, no. 2, side");
      await assertNoJsonPath(page, "The editor");
    });

    await t.test("no page calls a member by his seat, however late he came", async () => {
      await alice.ok("POST", "/api/session", { name: "Alice", password });
      const people = [owner, alice, await join(seats[2], "Bob")];
      const sockets = await Promise.all(people.map((each) => each.sit(campaign)));
      for (const socket of sockets) await socket.play(socket.action("cast_ballot").suggestion);
      club.clock.advance(hours(25));
      await sockets[0].until(({ view }) => view.actions.some(({ label }) => label.startsWith("As organiser")));
      await sockets[0].play(sockets[0].action("call_time").suggestion);
      sockets.push(await (await join(seats[3], "Carol")).sit(campaign));
      await playUntil(sockets, (view) => view.calendar.window === "sitting");
      sockets.push(await (await join(await owner.ok("POST", `${path}/seats`), "Dora")).sit(campaign));
      await playUntil(sockets, (view) => view.calendar.month === "1875-03");
      const found = [];
      const read = async (what) => {
        await openEverything(page);
        await assertNoJsonPath(page, what);
        const numbered = (await wordsOn(page)).match(/.{0,60}\bseat[ _]\d.{0,60}/gi) ?? [];
        found.push(...numbered.map((words) => `${what}: ${words}`));
      };
      await visit(`${url}/#roll=${campaign}`);
      await see(page, "Dora");
      await read("Seats");
      await visit(`${url}/#campaign=${campaign}`);
      for (const name of pages) {
        await goToPage(page, name);
        await read(name);
      }
      assert.deepEqual(found, []);
    });
  },
  { demo: 0, time: "2030-01-07T09:00:00Z", args: mail.options },
);
