import assert from "node:assert/strict";
import { Seat } from "../support/seat.mjs";
import { eventually } from "../support/signal.mjs";
import { insecureHost } from "./chromium.mjs";
import { clubTest } from "./club.mjs";
import { action, button, choose, expand, field, gone, goToPage, panel, press, say, see } from "./user-actions.mjs";

/** Opens a seat through a tap on its socket. `meddle` may keep a command from the server by answering it itself. */
async function sitWithTap(club, seat, meddle = () => undefined) {
  const page = await club.chromium.newPage();
  await page.clock.install();
  const tap = { page, commands: [], probes: 0, deaf: false };
  await page.routeWebSocket(/\/ws$/, (client) => {
    const server = client.connectToServer();
    server.onMessage((text) => tap.deaf || client.send(text));
    client.onMessage((text) => {
      const frame = JSON.parse(text);
      if (frame.id === "probe") tap.probes++;
      const reply = frame.type === "command" && tap.commands.push(frame) && meddle(frame, tap);
      if (reply) client.send(JSON.stringify({ id: frame.id, ...reply }));
      else server.send(text);
    });
  });
  await page.goto(club.server.demoLink(seat));
  await goToPage(page, "House");
  return tap;
}

async function talkOnRecord({ server }) {
  const { campaign, seats } = server.demos[0];
  const { entries } = await Seat.open(server, { campaign, token: seats.general_india });
  return entries.filter(({ kind }) => kind === "said").map(({ text }) => text);
}

clubTest("what was not acknowledged is sent again after a crash, and has no second effect", async (club) => {
  const tap = await sitWithTap(club, "prime_minister");
  const { page } = tap;
  tap.deaf = true;
  await say(page, "Hear, hear");
  await club.seats.general_india.until(({ entries }) => entries.some(({ text }) => text === "Hear, hear"));
  await club.server.kill();
  await see(page, "Offline. Reconnecting… 1 message will be sent");

  tap.deaf = false;
  await club.server.start();
  await gone(page.getByText("Offline."));
  await eventually(async () => (await action(page, "say").getByRole("textbox").inputValue()) === "");
  assert.equal(tap.commands.length, 2);
  assert.deepEqual(tap.commands[1], tap.commands[0]);
  assert.equal(await page.getByRole("log").getByText("Hear, hear").count(), 1);

  await club.server.stop();
  await see(page, "Offline.");
  await say(page, "Written in the dark");
  await goToPage(page, "Log");
  await goToPage(page, "House");
  await press(page, "Say it");
  await club.server.start();
  await see(page.getByRole("log"), "Written in the dark");
  assert.deepEqual(await talkOnRecord(club), ["Hear, hear", "Written in the dark"]);
});

clubTest("a socket that has died in silence is noticed, both on waking and when idle", async (club) => {
  const tap = await sitWithTap(club, "general_india");
  const { page } = tap;
  await goToPage(page, "Log");
  const wake = () => page.evaluate(() => document.dispatchEvent(new Event("visibilitychange", { bubbles: true })));
  const idle = () => page.clock.fastForward(20_000);
  for (const [text, cause] of Object.entries({ "Said in his sleep": wake, "Said unheard": idle })) {
    tap.deaf = true;
    tap.probes = 0;
    await club.seats.prime_minister.play({ kind: "say", channel: "house", text });
    await cause();
    await eventually(() => tap.probes > 0);
    await page.clock.fastForward(6_000);
    await see(page, "Offline. Reconnecting… This page may be out of date.");
    tap.deaf = false;
    await page.clock.fastForward(20_000);
    await see(page, text);
    await gone(page.getByText("Offline."));
  }
});

clubTest("a command that meets try_again goes again under the same id", async (club) => {
  const busy = (_, { commands }) => commands.length < 3 && { type: "refused", code: "try_again", message: "Busy." };
  const { page, commands } = await sitWithTap(club, "prime_minister", busy);
  await say(page, "Order, order");
  await see(page.getByRole("log"), "Order, order");
  assert.deepEqual(commands, [commands[0], commands[0], commands[0]]);
  assert.deepEqual(await talkOnRecord(club), ["Order, order"]);
});

clubTest(
  "on plain http, a seat's link leaves the address bar, outlasts a reload and gives way to another",
  async (club) => {
    const link = (seat) => club.server.demoLink(seat).replace("127.0.0.1", insecureHost);
    const page = await club.visit(link("general_south_africa"));
    assert.equal(await page.evaluate(() => isSecureContext), false);
    await goToPage(page, "House");
    assert.doesNotMatch(page.url(), /token/);
    for (const words of ["Before the reload", "After the reload"]) {
      await say(page, words);
      await see(page.getByRole("log"), words);
      await page.reload();
    }
    await goToPage(page, "Natives");
    await panel(page, "The Dervishes").waitFor();
    await page.goBack();
    await panel(page, "Debate").waitFor();

    await page.goto(link("prime_minister"));
    await see(page.getByRole("banner"), "Prime Minister");
    await goToPage(page, "Natives");
    await see(page, "You lead the Chinese.");

    await page.goto(link("nobody"));
    await see(page, "Ask whoever gave you the link");
  },
);

clubTest("a half-written motion and speech outlast updates and a look at the map", async (club) => {
  await club.playUntil("sitting");
  const page = await club.sit("general_india");
  await goToPage(page, "House");
  const builder = await expand(page, "propose_motion");
  await choose(builder, "Kind of measure", /^Raise/);
  await field(builder, "Number of units").fill("3");
  const speech = action(page, "say").getByRole("textbox");
  await speech.pressSequentially("I rise");

  const premier = club.seats.prime_minister;
  await premier.play(premier.action("table_motion").suggestion);
  await action(page, "cast_vote").waitFor();
  await page.keyboard.type(" to speak");
  await goToPage(page, "Map");
  await goToPage(page, "House");
  assert.equal(await speech.inputValue(), "I rise to speak");
  assert.equal(await field(builder, "Number of units").inputValue(), "3");
});

clubTest("a change of mind loses nothing", async (club, t) => {
  await club.playUntil("sitting");
  const busy = { type: "refused", code: "try_again", message: "Busy." };
  const link = { slow: false };
  const { page, commands } = await sitWithTap(club, "general_india", () => link.slow && busy);
  const builder = await expand(page, "propose_motion");
  const words = field(builder, "Words of the resolution");

  await t.test("a measure's words come back with its kind", async () => {
    await words.fill("Tea");
    await choose(builder, "Kind of measure", /^Raise/);
    await field(builder, "Number of units").fill("3");
    await see(builder, "Change its kind back");
    await choose(builder, "Kind of measure", "Resolve");
    assert.equal(await words.inputValue(), "Tea");
    await choose(builder, "Add another measure", /^Raise/);
    await button(builder, "Remove this measure").first().click();
    await see(builder, "Its words will be lost.");
    await button(builder, "Remove this measure").last().click();
  });

  await t.test("what is typed while a form is on its way is not taken as sent", async () => {
    link.slow = true;
    await press(builder, "Propose the motion");
    await words.fill("Cake");
    link.slow = false;
    await gone(builder.getByText("Sending…"));
    assert.equal(await builder.getByText("It is on the order paper.").count(), 0);
    await press(builder, "Propose the motion");
    await see(builder, "It is on the order paper.");
    assert.deepEqual(
      (await club.view()).motions.map(({ measures }) => measures[0].text),
      ["Tea", "Cake"],
    );
  });

  await t.test("the page's own marks are not counted as his messages", async () => {
    link.slow = true;
    await club.seats.prime_minister.play({ kind: "say", channel: "house", text: "Order" });
    await page.getByRole("log").getByText("Order", { exact: true }).scrollIntoViewIfNeeded();
    await see(page, "Busy. This page may be out of date.");
    assert.equal(commands.at(-1).command.kind, "mark_read");
  });
});

clubTest("a vote that arrives after the division has closed is refused in words", async (club) => {
  await club.playUntil("sitting");
  const premier = club.seats.prime_minister;
  await premier.play(premier.action("table_motion").suggestion);
  let closed = false;
  const slow = () => !closed && { type: "refused", code: "try_again", message: "Busy." };
  const { page } = await sitWithTap(club, "auxiliary_india_2", slow);
  await press(page, "Nay");
  const { id } = await club.carry();
  await gone(action(page, "cast_vote"));
  closed = true;
  const { message } = await premier.command({ kind: "cast_vote", motion: id, vote: "nay" });
  await see(page.getByRole("alert"), message);
});

clubTest("a player is told while the server cannot save, and what he sent goes through afterwards", async (club) => {
  const refusal = { type: "refused", code: "try_again", message: "The server cannot save anything just now." };
  const disk = { full: true };
  const { page } = await sitWithTap(club, "prime_minister", () => disk.full && refusal);
  await say(page, "Hear, hear");
  await see(page, "The server cannot save anything just now. 1 message will be sent again");
  disk.full = false;
  await see(page.getByRole("log"), "Hear, hear");
  await gone(page.getByText("cannot save"));
});
