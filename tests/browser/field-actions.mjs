// What a commander does on the drawn field.
import { button, press, tapsApart } from "./user-actions.mjs";

export const chart = (page) => page.getByRole("img", { name: /^The field/ });
export const staffButton = (page) => button(page, "Accept the staff’s orders");
export const replayButton = (page) => button(page, "Replay");

/** The label of a body. The Imperial side's ids run from 1, and the natives' from 9. */
export const tally = (page, body) => page.locator(`.tally[data-body="${body}"] .slip`);

export async function tapBody(page, body) {
  await chart(page).scrollIntoViewIfNeeded();
  await tapsApart(page);
  await tally(page, body).click({ force: true });
}

/** Taps a place that the server's measures give. The neat line round the field says where that is on the screen. */
export async function tapPlace(page, { layout, party }, place) {
  await chart(page).scrollIntoViewIfNeeded();
  await tapsApart(page);
  const { x, y, width, height } = await page.locator(".field-ground .earth").boundingBox();
  const share = (part) => (party === "native" ? 1 - part : part);
  await page.mouse.click(x + width * share(place.x / layout.width), y + height * share(place.y / layout.depth));
}

/** Offers to fight online from the despatch box, or accepts. */
export async function fightOnline(page, { live = false } = {}) {
  const form = page.locator("[data-action=fight_online]");
  await form.getByLabel(/^Live/).setChecked(live);
  await form.getByRole("button").click();
}

export async function openGuidedBattle(page) {
  await press(page, "Fight a guided battle");
  await staffButton(page).waitFor();
}

/** Waits until the page shows what followed this round. */
export const roundOver = (page, round) => page.locator(`.battlefield:not([data-round="${round}"])`).waitFor();

/** Of the places 10 inches ahead of a body or behind it, the one furthest from any other. */
export function clearGround({ markers, layout }, { at }) {
  const room = ({ x, y }) => Math.min(...markers.map((marker) => Math.hypot(marker.at.x - x, marker.at.y - y)));
  const places = [40, -40].map((step) => ({ x: at.x, y: at.y + step })).filter(({ y }) => y > 0 && y < layout.depth);
  return places.sort((a, b) => room(b) - room(a))[0];
}

/** The place on the rim of the Imperial side's ground that is furthest from the staff's bodies and their labels. */
export async function clearStart(page, { layout }, { deployment }) {
  const { centre, half_width, half_depth } = layout.imperial_zone;
  const paper = await page.locator(".field-ground .earth").boundingBox();
  const labels = await Promise.all((await page.locator(".tally .slip").all()).map((label) => label.boundingBox()));
  const onPaper = ({ x, y, width, height }) => ({
    x: ((x + width / 2 - paper.x) * layout.width) / paper.width,
    y: ((y + height / 2 - paper.y) * layout.depth) / paper.height,
  });
  const taken = [...labels.map(onPaper), ...deployment.map(({ at }) => at)];
  const room = ({ x, y }) => Math.min(...taken.map((each) => Math.hypot(each.x - x, each.y - y)));
  const places = Array.from({ length: 21 }, (_, nth) => centre.x + ((nth - 10) * (half_width - 4)) / 10).flatMap((x) =>
    [-1, 1].map((side) => ({ x, y: centre.y + side * (half_depth - 4) })),
  );
  return places.sort((a, b) => room(b) - room(a))[0];
}
