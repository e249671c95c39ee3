// What a user does, in the words that he sees.
import assert from "node:assert/strict";

export const pages = [
  ...["Despatch box", "Map", "House", "Natives", "Politics", "Intelligence", "Battles", "Order of battle"],
  ...["Treasury", "Gazette", "History", "Talk", "Log", "Club", "Help"],
];
export const password = "a stout cortège";

const named = (name) => ({ name, exact: typeof name === "string" });

export const button = (scope, name) => scope.getByRole("button", named(name));
export const panel = (scope, name) => scope.getByRole("region", named(name));
export const item = (scope, name) => scope.getByRole("article", named(name));
export const field = (scope, label) => scope.getByLabel(label, { exact: true });
export const action = (scope, kind) => scope.locator(`[data-action=${kind}]`);

export const press = (scope, name) => button(scope, name).click();
export const see = (scope, text) => scope.getByText(text).first().waitFor();
export const gone = (locator) => locator.waitFor({ state: "detached" });

/** Presses a button that asks first, and agrees. */
export async function pressAndAgree(scope, name) {
  await press(scope, name);
  await press(scope, "Yes, go ahead");
}

/** Presses the one button of an action whose words come from the server, and agrees if it asks. */
export async function pressAction(scope, kind) {
  await action(scope, kind).getByRole("button").first().click();
  if (await button(scope, "Yes, go ahead").count()) await press(scope, "Yes, go ahead");
}

/** A tap on the same spot as the last would be taken for a double tap until then. */
export const tapsApart = (page) => page.locator("html:not(.tap-guard)").waitFor();

/** Taps a place on the map. */
export async function tapBox(page, box) {
  const dot = page.locator(`[data-box=${box}] .box`);
  await dot.scrollIntoViewIfNeeded();
  await tapsApart(page);
  const { x, y, width, height } = await dot.boundingBox();
  await page.mouse.click(x + width / 2, y + height / 2);
}

/** The words in the cells of the row that has this heading. */
export async function cellsOf(scope, heading) {
  const row = scope.getByRole("rowheader", named(heading)).locator("..");
  await row.waitFor();
  return row.getByRole("cell").allTextContents();
}

export async function goToPage(page, name) {
  const menu = page.getByRole("navigation");
  await menu.waitFor();
  const link = menu.getByRole("link", { name });
  if (!(await link.isVisible())) await menu.getByRole("button", { name: "More" }).click();
  await link.click();
  await page.getByRole("main", { name }).waitFor();
  await gone(page.getByRole("status").filter({ hasText: "Sending for" }).first());
}

/** Opens an area's papers on the page of politics. */
export async function papersOf(page, area) {
  await press(page, new RegExp(`^${area} `));
  return panel(page, area);
}

export async function expand(scope, kind) {
  const form = action(scope, kind);
  const handle = form.getByRole("button").first();
  if ((await handle.getAttribute("aria-expanded")) === "false") await handle.click();
  return form;
}

/** Picks the first option that has `text` in it. */
export async function choose(scope, label, text) {
  const select = field(scope, label);
  await select.selectOption(await select.locator("option", { hasText: text }).first().getAttribute("value"));
}

/** Leaves just these boxes ticked. */
export async function tickOnly(scope, legend, labels) {
  const group = scope.getByRole("group", named(legend));
  await group.waitFor();
  const ticked = group.getByRole("checkbox", { checked: true });
  while (await ticked.count()) await ticked.first().click();
  for (const label of labels) await group.getByRole("checkbox", named(label)).check();
}

export async function submitCredentials(page, name, submit) {
  await button(page, submit).waitFor();
  await field(page, "Name").fill(name);
  await field(page, "Password").fill(password);
  await press(page, submit);
}

/** Creates a campaign from the home page, and resolves to its invitation links. */
export async function createCampaign(page, name) {
  await panel(page, "New campaign").waitFor();
  if (await button(page, "Start a new campaign").count()) await press(page, "Start a new campaign");
  await field(page, "Campaign name").fill(name);
  await press(page, "Create the campaign");
  await panel(page, name).waitFor();
  return field(page, "Invitation link").evaluateAll((inputs) => inputs.map((input) => input.value));
}

export async function say(page, text) {
  await action(page, "say").getByRole("textbox").fill(text);
  await press(page, "Say it");
}

export async function assertFits(page, what) {
  const { overflow, last } = await page.evaluate(() => ({
    overflow: document.documentElement.scrollWidth - innerWidth,
    last: [...document.querySelectorAll("body *")]
      .filter((each) => each.getBoundingClientRect().left + each.scrollWidth > innerWidth && each.checkVisibility())
      .slice(-4)
      .map((each) => each.outerHTML.slice(0, 100)),
  }));
  assert.ok(overflow <= 0, `${what} is ${overflow} px too wide, perhaps at ${last.join(" or ")}`);
}

/** Plays up to the sitting, and opens the House for these seats. */
export async function inTheHouse(club, ...seats) {
  await club.playUntil("sitting");
  const pages = await Promise.all(seats.map((seat) => club.sit(seat)));
  for (const page of pages) await goToPage(page, "House");
  return pages;
}
