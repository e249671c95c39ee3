// What is done to every form: it is sent empty, given odd numbers, overtaken by the server, and tapped twice.
import assert from "node:assert/strict";
import { Signal } from "../support/signal.mjs";
import { button, gone, see } from "./user-actions.mjs";

/** Everything that a page asks the server to change, by socket or by HTTP. */
export class Traffic {
  sent = [];
  #ids = new Set();
  #answers = [];
  #updates = 0;
  #changed = new Signal();

  constructor(page) {
    page.on("websocket", (socket) => {
      socket.on("framesent", ({ payload }) => {
        const { id, command } = JSON.parse(payload);
        // The page marks talk as read by itself.
        if (!command || command.kind === "mark_read") return;
        this.sent.push(command);
        this.#ids.add(id);
      });
      socket.on("framereceived", ({ payload }) => this.#receive(JSON.parse(payload)));
    });
    const onlyReads = (request) => request.method() === "GET" || /\/(preview|looked)$/.test(request.url());
    page.on("request", (request) => onlyReads(request) || this.sent.push(request.postDataJSON() ?? {}));
    page.on("response", (response) => {
      if (!onlyReads(response.request())) this.#answers.push({ type: response.ok() ? "accepted" : "refused" });
      this.#changed.raise();
    });
  }

  #receive(frame) {
    if (frame.type === "update") this.#updates++;
    if (this.#ids.has(frame.id)) this.#answers.push(frame);
    this.#changed.raise();
  }

  /** Does `act`, and waits for the update that it causes. */
  async updatedBy(act) {
    const before = this.#updates;
    await act();
    await this.#changed.until(() => this.#updates > before);
  }

  /** Does `act`, and waits for the answer to what it sends. */
  async answerTo(act) {
    const before = this.#answers.length;
    await act();
    return this.#changed.until(() => this.#answers[before]);
  }
}

/** Stops the page's time and its timers. */
export async function stopClock(page) {
  const now = await page.evaluate(() => Date.now());
  await page.clock.setFixedTime(now);
  await page.clock.pauseAt(now);
}

/** Three taps on one spot: two at once, and a slow one after the answer. The test moves the page's clock meanwhile. */
export async function tapImpatiently(target, traffic) {
  const page = target.page();
  await target.evaluate((element) => element.scrollIntoView({ block: "center" }));
  await page.clock.fastForward(1000);
  await target.hover();
  await stopClock(page);
  const tap = () => page.mouse.down().then(() => page.mouse.up());
  const answer = await traffic.answerTo(() => tap().then(tap));
  assert.equal(answer.type, "accepted", answer.message);
  await page.evaluate(() => {
    window.landedOn = undefined;
    const note = ({ target }) => Object.assign(window, { landedOn: target.closest("a, button, label")?.outerHTML });
    addEventListener("click", note, { once: true, capture: true });
  });
  await page.clock.fastForward(900);
  await tap();
  assert.equal(await page.evaluate(() => window.landedOn), undefined);
  await page.clock.resume();
}

async function assertRefused(form, submit) {
  await submit.press("Enter");
  await form.locator(":is(input, select, textarea):invalid, .refusal").first().waitFor({ state: "attached" });
  assert.equal(await button(form, "Yes, go ahead").count(), 0);
}

async function tryOddNumbers(form, submit) {
  // A table of losses has dozens of like boxes.
  for (const input of (await form.locator("input[inputmode]:visible").all()).slice(0, 3)) {
    const good = await input.inputValue();
    const required = await input.evaluate((element) => element.required);
    for (const odd of ["1.5.2", "-3", ...(required ? [""] : [])]) {
      await input.fill(odd);
      await assertRefused(form, submit);
    }
    await input.fill(good);
  }
}

/** `actual` cut down to the fields that `expected` has. */
function partOf(actual, expected) {
  if (expected?.constructor !== Object || !actual) return actual;
  return Object.fromEntries(Object.keys(expected).map((key) => [key, partOf(actual[key], expected[key])]));
}

/**
 * A row has the name of its `submit` button, and what it `sends` once `fill` has filled it in.
 * - `blank`: untouched, and again after it is sent, it must send nothing.
 * - `stands`: after it is sent it shows what was sent, so sending it again sends the same.
 * - `vanishes`: it is not offered again.
 * - `asks`: it puts a question first. `overtake` changes what that question is about.
 * `show` brings the form up afresh, and `disturb` has the server change something that is none of its business.
 */
export async function tryForm(row, { show, disturb, traffic }) {
  const before = traffic.sent.length;
  const form = await show();
  const submit = button(form, row.submit).first();
  const yes = button(form, "Yes, go ahead");
  if (row.blank) await assertRefused(form, submit);
  await row.fill?.(form);
  await tryOddNumbers(form, submit);

  if (row.asks) await submit.press("Enter");
  if (row.overtake) {
    await yes.waitFor();
    await traffic.updatedBy(row.overtake);
    await see(form, "This changed while you were deciding");
    await gone(yes);
    await submit.press("Enter");
  }
  if (disturb) await traffic.updatedBy(disturb);
  await tapImpatiently(row.asks ? yes : submit, traffic);
  assert.equal(await yes.count(), 0);

  if (row.blank || row.stands) await submit.evaluateAll(([still]) => still?.click());
  const expected = [row.sends];
  if ((row.blank || row.stands) && !row.vanishes) {
    await show();
    if (row.blank) await assertRefused(form, submit);
    else await traffic.answerTo(() => submit.press("Enter")).then(() => expected.push(row.sends));
  }
  const sent = traffic.sent.slice(before);
  assert.deepEqual(
    sent.map((each) => partOf(each, row.sends)),
    expected,
  );
}
