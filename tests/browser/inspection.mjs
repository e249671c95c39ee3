// What every page must stand: both sizes, both themes, large text, and the keyboard.
import assert from "node:assert/strict";
import axe from "axe-core";
import { desktop, phone, smallestPhone } from "./chromium.mjs";
import { assertFits } from "./user-actions.mjs";

const setTextSize = (page, size) =>
  page.evaluate((to) => document.documentElement.style.setProperty("font-size", to), size);

export async function openEverything(page) {
  const closed = page.locator(
    "main :is(button[aria-expanded=false]:not([data-asks=true]), details:not([open]) > summary)",
  );
  for (let round = 0; await closed.count(); round++) {
    assert.ok(round < 10, "something will not open");
    await closed.evaluateAll((all) => all.forEach((each) => void each.click()));
  }
  // Only one question can be open at a time.
  await page.locator("main [data-asks=true][aria-expanded=false]").evaluateAll((all) => all.at(-1)?.click());
}

async function assertNoGraveFault(page, what, rules) {
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(axe.source);
  const options = { resultTypes: ["violations"], ...(rules && { runOnly: rules }) };
  const { violations } = await page.evaluate((chosen) => window.axe.run(chosen), options);
  const grave = violations.filter(({ impact }) => impact === "serious" || impact === "critical");
  assert.deepEqual(
    grave.map(({ id, nodes }) => `${what}: ${id}: ${nodes[0].html} ${nodes[0].failureSummary}`),
    [],
  );
}

/** The bar is one line of whole words, each select shows all of its choice, and Hide secrets is in sight at the foot. */
async function assertFrameHolds(page, what) {
  const faults = await page.evaluate(() => {
    const all = (selector) => [...document.querySelectorAll(selector)].filter((each) => each.checkVisibility());
    const edges = (each) => each.getBoundingClientRect();
    const isCut = (each) => each.scrollWidth > each.clientWidth + 1 || each.scrollHeight > each.clientHeight + 1;
    const before = scrollY;
    scrollTo(0, document.documentElement.scrollHeight);
    const bar = all(".menu .more").length > 0 ? all(".menu .bar > *") : [];
    const found = {
      wrapped: bar.filter((each) => edges(each).top !== edges(bar[0]).top || edges(each).right > innerWidth + 1),
      "cut off": [...bar.map((each) => each.querySelector("span")), ...all(".select")].filter(isCut),
      "not drawn by Select": all("select").filter(
        (each) => each.previousSibling?.dataset?.chosen !== each.selectedOptions[0]?.textContent,
      ),
      "out of reach": all(".hide-secrets").filter((each) => edges(each).top < 0 || edges(each).right > innerWidth),
    };
    scrollTo(0, before);
    return Object.entries(found).flatMap(([fault, some]) =>
      some.map((each) => `${fault}: ${each.outerHTML.slice(0, 150)}`),
    );
  });
  assert.deepEqual(faults, [], what);
}

/** What a person reads on the page, or hears read, but for what the manual quotes as code. */
export const wordsOn = (page) =>
  page.evaluate(() => {
    const copy = document.body.cloneNode(true);
    for (const each of copy.querySelectorAll("code, pre, textarea, noscript")) each.remove();
    for (const each of copy.querySelectorAll("*")) each.before(` ${each.getAttribute("aria-label") ?? ""} `);
    return copy.textContent.replace(/\s+/g, " ");
  });

const jsonPath = /.{0,40}(\w\[\d+\]|\b[a-z]+_[a-z_]+\.[a-z]|[a-z]\.[a-z]+_[a-z]|\b(At|,) [a-z_]+\.[a-z_.]+:).{0,40}/;

export async function assertNoJsonPath(page, what) {
  assert.equal((await wordsOn(page)).match(jsonPath)?.[0], undefined, `${what} shows a JSON path`);
}

/** With every form and explanation open. */
export async function inspect(page, what) {
  await openEverything(page);
  await assertNoGraveFault(page, what);
  await assertNoJsonPath(page, what);
  await page.setViewportSize(smallestPhone);
  await assertFits(page, `${what} at 320 px`);
  await assertFrameHolds(page, `${what} at 320 px`);
  for (const viewport of [phone, desktop]) {
    await page.setViewportSize(viewport);
    for (const size of ["200%", "100%"]) {
      await setTextSize(page, size);
      await assertFits(page, `${what} at ${viewport.width} px and ${size}`);
      await assertFrameHolds(page, `${what} at ${viewport.width} px and ${size}`);
    }
  }
  await page.emulateMedia({ colorScheme: "dark" });
  await assertNoGraveFault(page, `${what}, wide and dark`, [
    "color-contrast",
    "link-in-text-block",
    "scrollable-region-focusable",
  ]);
  await page.emulateMedia({ colorScheme: "light" });
  await page.setViewportSize(phone);
}

/** Tabs to a control, and presses a key on it. */
export async function use(locator, key = "Enter") {
  const { keyboard } = locator.page();
  await locator.waitFor();
  for (let tabs = 0; !(await locator.evaluate((each) => each === document.activeElement)); tabs++) {
    assert.ok(tabs < 150, `the keyboard cannot reach ${locator}`);
    await keyboard.press("Tab");
  }
  await keyboard.press(key);
}
