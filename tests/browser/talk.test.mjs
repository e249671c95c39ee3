import assert from "node:assert/strict";
import { clubTest } from "./club.mjs";
import { assertFits, field, gone, goToPage, panel, press, see } from "./user-actions.mjs";

const letter = '  Két  <b id="planted">szó</b> &amp;\n\n\tالخرطوم 👨‍👩‍👧 e\u0301 \u202eend ';
const unread = (scope) => scope.locator(".badge", { hasText: "unread" }).first();
const link = (scope, name) => scope.getByRole("link", { name });

clubTest("a letter passes between two phones as it was typed, and a third sees nothing of it", async (club) => {
  const [writer, reader, third] = await Promise.all(
    ["prime_minister", "general_egypt", "general_south_africa"].map((seat) => club.sit(seat)),
  );
  const nameOf = (seat) => club.seats[seat].view.members.find((member) => member.seat === seat).name;
  await goToPage(writer, "Talk");
  await link(panel(writer, "Letters"), nameOf("general_egypt")).click();
  await see(writer, `Only you and ${nameOf("general_egypt")} hear this.`);
  await field(writer, "Your letter").fill(letter);
  await press(writer, "Send");

  await see(reader.getByRole("navigation"), "1 unread");
  for (const name of ["Despatch box", "House", "Log", "Talk"]) {
    await goToPage(reader, name);
    assert.doesNotMatch(await reader.getByRole("main").textContent(), /szó/, name);
  }
  await link(panel(reader, "Letters"), /1 unread/).click();
  await gone(unread(reader.getByRole("navigation")));
  assert.equal(await reader.getByRole("log").locator(".words").innerText(), letter);
  assert.equal(await reader.locator("#planted").count(), 0);
  await assertFits(reader, "a letter");
  await field(reader, "Your letter").fill("Understood.");
  await press(reader, "Send");
  await see(writer.getByRole("log"), "Understood.");

  await club.seats.prime_minister.play({ kind: "say", channel: "house", text: "Order, order." });
  await see(third, "Order, order.");
  await goToPage(third, "Talk");
  await link(panel(third, "Rooms"), /The House.*1 unread/).click();
  await gone(unread(third.getByRole("navigation")));
  await link(third, "All conversations").click();
  await link(panel(third, "Letters"), nameOf("prime_minister")).click();
  await see(third.getByRole("log"), /Nothing (yet|lately)/);
  assert.doesNotMatch(await third.content(), /szó|Understood/);
});

clubTest(
  "an unread letter is fetched from far back in the log, and the House is read only when in sight",
  async (club) => {
    const premier = club.seats.prime_minister;
    await premier.play({ kind: "say", channel: "letter", to: "general_egypt", text: "An old letter." });
    for (let count = 1; count <= 220; count++)
      await premier.play({ kind: "say", channel: "house", text: `No. ${count}` });
    const page = await club.sit("general_egypt", { viewport: { width: 390, height: 400 } });
    await goToPage(page, "House");
    await see(page.getByRole("log"), /^No. 1$/);
    await see(page.getByRole("navigation"), "221 unread");
    await page.getByText("No. 220").scrollIntoViewIfNeeded();
    await page.getByRole("button", { name: "Say it" }).scrollIntoViewIfNeeded();
    await see(page.getByRole("navigation"), /^1 unread/);

    await page.reload();
    await goToPage(page, "Talk");
    await link(panel(page, "Letters"), /1 unread/).click();
    await see(page.getByRole("log"), "An old letter.");
  },
);
