// On the campaigns that release 0.1 stored, so that old months are tried too.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { describe, it } from "node:test";
import { oldClub } from "../fixtures/support/old-club.mjs";
import { answerTo } from "../fixtures/support/shown.mjs";
import { sharedPostgres } from "../server/setup.mjs";
import { Chromium } from "./chromium.mjs";
import { button, field, goToPage, item, panel, press, see } from "./user-actions.mjs";

const sentences = ["text", "details", "wording", "label", "message"];
const scrambled = (value) => (Array.isArray(value) ? value.map(scrambled) : "Rhubarb");
const garbled = (frame) =>
  JSON.stringify(JSON.parse(frame), (name, value) => (sentences.includes(name) ? scrambled(value) : value));

/** The headline, and each column's heading with the number of its paragraphs. */
async function gazetteOf(page, month) {
  await field(page, "Month").selectOption({ label: month });
  const paper = item(page, `The Gazette, ${month}`);
  await paper.waitFor();
  return paper.evaluate((article) => [
    article.querySelector("h2").textContent,
    ...[...article.querySelectorAll(":is(.latest, .news) > section")].map(
      (column) => `${column.querySelector("h3").textContent}: ${column.querySelectorAll("p").length}`,
    ),
  ]);
}

describe("facts", () => {
  const shared = sharedPostgres();

  it("the pages of old campaigns", async (t) => {
    const club = await oldClub(t, shared);
    const chromium = await Chromium.launch();
    t.after(() => chromium.close());
    async function open(campaign, { seat, garble } = {}) {
      const page = await chromium.newPage();
      if (garble) {
        await page.routeWebSocket(/ws$/, (socket) =>
          socket.connectToServer().onMessage((frame) => socket.send(garbled(frame))),
        );
      }
      await page.goto(club.link(campaign, seat));
      await panel(page, "How things stand").waitFor();
      return page;
    }
    const plain = await open("The long war");

    await t.test("the news and the Gazette keep their shape when every sentence is garbled", async () => {
      const mangled = await open("The long war", { garble: true });
      const news = (page) => panel(page, "Since you last looked");
      await see(news(mangled), "Rhubarb");
      for (const part of ["time", "a"])
        assert.deepEqual(
          await news(mangled).locator(part).allTextContents(),
          await news(plain).locator(part).allTextContents(),
        );
      for (const page of [plain, mangled]) await goToPage(page, "Gazette");
      const issues = [];
      for (const month of await field(plain, "Month").locator("option").allTextContents()) {
        const [expected, found] = await Promise.all([plain, mangled].map((page) => gazetteOf(page, month)));
        assert.deepEqual(found, expected, month);
        issues.push(expected.join("; "));
      }
      for (const seen of [
        /^[^;]+ (submit|have won their independence);/,
        /Court and appointments/,
        /From the seat of war/,
      ])
        assert.ok(
          issues.some((issue) => seen.test(issue)),
          `No issue has ${seen}`,
        );
      await mangled.close();
    });

    await t.test("the three votes are those of the Prime Minister who cast them", async () => {
      await gazetteOf(plain, "April 69");
      await see(plain, "Alice becomes Prime Minister");
      await see(plain, "Owner (3 votes)");
      assert.equal(await plain.getByText("Alice (3 votes)").count(), 0);
    });

    await t.test("the CSV adds up from its first line to its last, and the desk shows where it ends", async () => {
      await goToPage(plain, "Treasury");
      const [download] = await Promise.all([
        plain.waitForEvent("download"),
        press(plain, "Download the accounts (CSV)"),
      ]);
      const rows = readFileSync(await download.path(), "utf8")
        .trim()
        .split("\r\n")
        .slice(1);
      const signs = { Lapsed: 1, Budget: 1, Receipt: 1, Expense: -1, "Total spent": 0 };
      let balance = 0;
      for (const row of rows) {
        const [, , entry, , , , amount] = JSON.parse(`[${row.replaceAll('""', "null")}]`);
        if (entry in signs) balance += signs[entry] * amount;
        else assert.equal(amount, balance, row);
      }
      assert.equal(rows.filter((row) => row.includes('"January","Lapsed"')).length, 2);
      await goToPage(plain, "Despatch box");
      await see(panel(plain, "How things stand"), `Treasury£${balance.toLocaleString("en-GB")}`);
    });

    await t.test("a leaver's speech keeps her name", async () => {
      const page = await open("The club's affairs");
      await goToPage(page, "Log");
      await see(page, "Carol: I shall be leaving you soon.");
      await see(page, "By a bot Owner tables motion 2.");
      await goToPage(page, "House");
      await see(item(page, "Motion 2"), "Moved by a bot, for Owner");
    });

    await t.test("the desk has a motion that wants a seconder, and counts what the House has carried", async () => {
      const [premier, mover] = await Promise.all([0, 1].map((seat) => club.sit("The club's affairs", seat)));
      await mover.play({
        ...mover.action("propose_motion").suggestion,
        measures: [{ kind: "end_campaign" }],
      });
      const page = await open("The club's affairs", { seat: 2 });
      await button(panel(page, "Waiting on you"), "Second motion 5").waitFor();
      const [{ balance }] = (await answerTo(premier, { kind: "forecast" })).months;
      assert.notEqual(balance, premier.view.accounts.estimate.balance);
      await see(panel(page, "How things stand"), `After this month£${balance.toLocaleString("en-GB")}`);
    });

    await t.test("a disputed battle does not wait on its commanders", async () => {
      const page = await open("A report is disputed", { seat: 1 });
      await panel(page, "Nothing waits on you").waitFor();
      await see(panel(page, "The month"), "The month waits onOwner");
    });

    assert.deepEqual(chromium.faults, []);
  });
});
