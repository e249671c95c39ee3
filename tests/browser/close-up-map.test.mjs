import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { Visitor } from "../support/visitor.mjs";
import { clubTest } from "./club.mjs";
import { field, goToPage } from "./user-actions.mjs";

const zululand = readFileSync(new URL("../../core/scenarios/zululand_1879.json", import.meta.url));

clubTest(
  "a close-up map opens on a native leader's own country, with room between its nearest boxes",
  async ({ server, chromium }) => {
    const owner = await Visitor.signUp(server, server.ownerToken, "Owner");
    const { campaign, seats } = await owner.ok("POST", "/api/campaigns", {
      name: "Zululand",
      settings: { months: 12, fog: "hidden", members: 3 },
      organiser_plays: true,
      scenario: zululand.toString("base64"),
    });
    for (const { seat } of seats.slice(1)) await owner.ok("POST", `/api/campaigns/${campaign}/seats/${seat}/bot`);
    const king = await owner.sit(campaign);
    await king.play({ ...king.action("cast_ballot").suggestion, candidates: [seats[1].seat], posts: ["king"] });
    await king.until(({ view }) => view.sides.length > 0);

    const page = await chromium.newPage();
    const [name, value] = owner.cookie.split("=");
    await page.context().addCookies([{ name, value, url: server.url }]);
    await page.goto(`${server.url}/#campaign=${campaign}`);
    await goToPage(page, "Map");
    assert.equal(await field(page, "Theatre").locator("option:checked").textContent(), "The Centre");
    const dot = (box) => page.locator(`[data-box=${box}] .box`).boundingBox();
    const [drift, mountain] = [await dot("rorkes_drift"), await dot("isandlwana")];
    const fingerPx = 30;
    assert.ok(mountain.x - drift.x > fingerPx, `${drift.x} and ${mountain.x}`);
  },
  { demo: 0 },
);
