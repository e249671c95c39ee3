// What every page must stand: both sizes, both themes, large text, and the keyboard.
import assert from "node:assert/strict";
import axe from "axe-core";
import { desktop, phone } from "./chromium.mjs";
import { assertFits } from "./user-actions.mjs";

const setTextSize = (page, size) =>
  page.evaluate((to) => document.documentElement.style.setProperty("font-size", to), size);

async function openEverything(page) {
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

/** With every form and explanation open. */
export async function inspect(page, what) {
  await openEverything(page);
  await assertNoGraveFault(page, what);
  for (const viewport of [phone, desktop]) {
    await page.setViewportSize(viewport);
    for (const size of ["200%", "100%"]) {
      await setTextSize(page, size);
      await assertFits(page, `${what} at ${viewport.width} px and ${size}`);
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
