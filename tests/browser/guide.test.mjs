// The guided month, played by somebody who does not do as he is told.
import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { Visitor } from "../support/visitor.mjs";
import { clubTest } from "./club.mjs";
import { inspect } from "./inspection.mjs";
import { action, goToPage, press, see } from "./user-actions.mjs";

const seeds = Number(process.env.GUIDE_SEEDS ?? 5);
const oddMovesEach = 10;

function pickerFor(seed) {
  let throws = 0;
  return (items) => items[createHash("sha256").update(`${seed} ${throws++}`).digest().readUInt32BE() % items.length];
}

const guideOf = (page) => page.getByRole("complementary", { name: "Guide" });

function withOrder(seat, order) {
  const { orders, revision } = seat.view.sides[0].sheet;
  return { ...seat.action("native_orders").suggestion, orders: [...orders, order], revision };
}

/** Anything that is on offer, or an order for the natives that the guide did not ask for. It may be refused. */
function oddMove(seat, pick) {
  const sheet = seat.action("native_orders");
  if (sheet && pick([true, true, false])) {
    const [{ planned, sheet: written }] = seat.view.sides;
    const box = pick(sheet.choices.boxes);
    const force = pick(planned.forces)?.id;
    if (!force) return withOrder(seat, { kind: "deploy", box });
    return pick([
      withOrder(seat, { kind: "march", force, to: box }),
      withOrder(seat, { kind: "split", force, strength: { infantry: 10 } }),
      withOrder(seat, { kind: "occupy", force }),
      { ...sheet.suggestion, orders: [], revision: written.revision },
    ]);
  }
  const { suggestion, offers } = pick(seat.view.actions);
  return offers ? { ...suggestion, measures: [pick(offers).suggestion] } : suggestion;
}

/** The command that a note of the guide asks for, if there is any such to be given. */
function commandFor(note, seat, boxes) {
  const awaited = (kind) => seat.view.actions.find((each) => each.kind === kind && each.awaited)?.suggestion;
  const { window } = seat.view.calendar;
  const writing = seat.action("native_orders");
  const target = boxes.find(({ name }) => note.includes(`Tap ${name}, where`))?.id;
  const commands = {
    "Raise your army": () => writing && withOrder(seat, { kind: "deploy", box: writing.choices.boxes[0] }),
    "March on the Empire": () =>
      writing &&
      target &&
      withOrder(seat, { kind: "march", force: seat.view.sides[0].planned.forces[0]?.id, to: target }),
    "Seal your orders": () => window === "native_orders" && awaited("done"),
    Vote: () => awaited("cast_vote"),
    "Take your seat": () => window === "sitting" && awaited("done"),
    "Attack, or wait": () => window === "contact" && awaited("done"),
    "Give battle": () => awaited("quick_battle"),
    "Command the battle": () => awaited("battle_orders"),
    "One more thing": () => seat.view.actions.find(({ label }) => note.includes(label))?.suggestion,
  };
  return commands[note.split(".")[0]]?.();
}

async function assertInView(page) {
  await page.evaluate(() => scrollTo(0, document.body.scrollHeight));
  const seen = await guideOf(page)
    .locator("strong")
    .evaluate((title) => {
      const { x, y } = title.getClientRects()[0];
      return document.elementFromPoint(x + 4, y + 8) === title;
    });
  assert.ok(seen, "The guide is out of sight.");
}

clubTest(
  "the guide stays in view, has a next step after any legal move, and ends by saying how to win",
  async (club, t) => {
    const owner = await Visitor.signUp(club.server, club.server.ownerToken, "Newcomer");
    const page = await club.chromium.newPage();
    const [name, value] = owner.cookie.split("=");
    await page.context().addCookies([{ name, value, url: club.server.url }]);
    const guide = guideOf(page);
    let campaign;
    async function practise() {
      // An account may keep only a few practices.
      if (campaign) await owner.ok("DELETE", `/api/campaigns/${campaign}`);
      await page.goto(club.server.url);
      await press(page, "Practise with a guide");
      await guide.getByRole("link", { name: "Go to your army" }).click();
      [, campaign] = page.url().match(/campaign=(\w+)/);
      const seat = await owner.sit(campaign);
      return { seat, boxes: (await seat.query({ kind: "scenario" })).result.map.boxes };
    }

    await t.test("men who muster beside the garrison of Khartoum need not march", async () => {
      const { seat } = await practise();
      await seat.play(withOrder(seat, { kind: "deploy", box: "sudan_8" }));
      await see(guide, "Your men will stand beside Imperial troops at Khartoum");
      await assertInView(page);
      await press(page, "Hide secrets");
      await see(guide, "Show your secrets");
      assert.doesNotMatch(await guide.textContent(), /Khartoum/);
      await press(page, "Show secrets");
      await goToPage(page, "Despatch box");
      await inspect(page, "The guide");
      await goToPage(page, "Natives");
      await action(page, "done").waitFor();
    });

    for (let seed = 0; seed < seeds; seed++) {
      await t.test(`seed ${seed}`, async () => {
        const { seat, boxes } = await practise();
        const pick = pickerFor(seed);
        const moves = [];
        for (let oddLeft = oddMovesEach; ; ) {
          const note = await guide.locator("p").textContent();
          if (note.startsWith("How to win")) break;
          assert.ok(moves.length < 80, `${moves}`);
          await seat.barrier();
          const odd = oddLeft > 0 && pick([true, true, false]) && oddLeft--;
          const command = odd ? oddMove(seat, pick) : commandFor(note, seat, boxes);
          moves.push(`${note.split(".")[0]}: ${odd ? "odd " : ""}${command?.kind}`);
          const accepted = command && (await seat.command(command)).type === "accepted";
          // A note that cannot be followed must be one that the page is about to replace.
          if (!odd && !accepted)
            await guide
              .getByText(note, { exact: true })
              .waitFor({ state: "detached" })
              .catch(() => assert.fail(`A dead end: ${note} After ${moves.join("; ")}`));
          await assertInView(page);
        }
        await see(guide, "Have the most points at the end of December 1875");
        await press(guide, "Finish");
        await seat.close();
      });
    }
  },
  { demo: 0 },
);
