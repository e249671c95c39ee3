// Writing for the Gazette, publishing it, and reading it as a stranger does.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { playUntil } from "../support/seat.mjs";
import { foundedTest } from "./founded.mjs";
import { inspect } from "./inspection.mjs";
import { button, field, gone, item, press, see } from "./user-actions.mjs";

const markup = (tag) => `<${tag}>&lt "']]>{{month}}`;
const markdown = [
  "The **line** held. <script>document.title='run'</script> \u0001\uffff",
  '<img src="/html.png" onerror="document.title=1">',
  "![A remote picture](https://pictures.test/a.png) [Run](javascript:alert(1)) [Here](/api/session)",
  "# A heading",
].join("\n\n");

/** What a piece of the paper's HTML holds, as a browser parses it. */
const contentsOf = (page, html) =>
  page.evaluate((text) => {
    const { body } = new DOMParser().parseFromString(text.replaceAll(" style=", " data-style="), "text/html");
    return {
      text: body.textContent,
      bold: body.querySelector("strong")?.textContent,
      links: Array.from(body.querySelectorAll("a"), (link) => link.getAttribute("href")),
      foreign: Array.from(body.querySelectorAll("script, img, u, s, q, dfn, kbd, var"), ({ localName }) => localName),
    };
  }, html);

foundedTest("the Gazette is written for, published, copied and read", async (club, open, t) => {
  const { seats, visitors, campaign } = club;
  const { general_egypt: general, prime_minister: premier } = seats;
  const names = ["u", "s", "q", "dfn", "kbd", "var"].map(markup);
  const [campaignsName, generalsName, regiment, resolution, title, minute] = names;
  await visitors.organiser.ok("PUT", `/api/campaigns/${campaign}/name`, { name: campaignsName });
  await general.play({ kind: "name_general", name: generalsName });
  await general.play({ ...general.action("name_unit").suggestion, name: regiment });
  await premier.play({ kind: "appoint", office: "secretary", seat: general.view.me });
  await general.play({ kind: "annotate", text: minute.replace("&", "\\&").replace(`"'`, `\\"\\'`) });
  const mahdi = seats.general_south_africa;
  await mahdi.play({ ...mahdi.action("native_orders").suggestion, orders: [{ kind: "deploy", box: "sudan_8" }] });
  await club.playUntil("sitting");
  await premier.play({
    ...premier.action("table_motion").suggestion,
    measures: [{ kind: "resolution", text: resolution }],
  });
  await club.carry();
  await club.playUntil("contact");
  await mahdi.play({ ...mahdi.action("attack").suggestion, boxes: ["sudan_8"] });
  await playUntil(seats, (view) => view.calendar.month === "1875-02");

  const organiser = await open("organiser", "page=gazette");
  const paperIn = (page) => item(page, "The Gazette, January 1875");
  async function assertStaysText(html, where) {
    const { text, ...rest } = await contentsOf(organiser, html);
    assert.deepEqual(rest, { bold: "line", links: ["https://pictures.test/a.png"], foreign: [] }, where);
    for (const words of [...names, "<script>document.title=", '<img src="/html.png"', "Run Here"])
      assert.ok(text.includes(words), `${where} lacks ${words}`);
  }

  await t.test("an organiser who does not play writes the lead, and revises it", async () => {
    await press(organiser, "Write");
    await field(organiser, "Title").fill(title);
    await field(organiser, "Text").fill("A first draft");
    await press(organiser, "Send to press");
    await see(paperIn(organiser), "A first draft");
    await press(organiser, "Write");
    assert.equal(await field(organiser, "Text").inputValue(), "A first draft");
    await field(organiser, "Text").fill(markdown);
    await press(organiser, "Replace it");
    await paperIn(organiser).getByRole("heading", { name: "A heading" }).waitFor();
    await assertStaysText(await paperIn(organiser).evaluate(withoutPictures), "the member's page");
  });

  await press(organiser, "Publish");
  await press(organiser, "Publish the Gazette");
  await press(organiser, "Yes, go ahead");
  const link = await field(organiser, "The public link").inputValue();

  await t.test("all but the map reads without scripts", async () => {
    const reader = await club.visit(link, { javaScriptEnabled: false });
    await reader.getByRole("heading", { name: /at Khartoum$/ }).waitFor();
    for (const name of ["The battle of Khartoum", "Divisions of the House", "Order of battle"])
      await reader.getByRole("heading", { name }).waitFor();
    await assertStaysText(await paperIn(reader).innerHTML(), "the public page");
    assert.ok((await reader.title()).endsWith(campaignsName));
    assert.equal(await reader.locator('meta[property="og:site_name"]').getAttribute("content"), campaignsName);
    await reader.close();
  });

  await t.test("the feed is Atom to an XML parser", async () => {
    const feed = await organiser.evaluate(
      (text) => {
        const xml = new DOMParser().parseFromString(text, "application/xml");
        const all = (selector) => Array.from(xml.querySelectorAll(selector), ({ textContent }) => textContent);
        const [errors, titles, ids, dates] = ["parsererror", "feed > title", "entry > id", "updated"].map(all);
        return { space: xml.documentElement.namespaceURI, errors, titles, ids, dates, html: all("content")[0] };
      },
      await (await fetch(`${link}/feed.xml`)).text(),
    );
    const { html, ...rest } = feed;
    assert.deepEqual(rest, {
      ...{ space: "http://www.w3.org/2005/Atom", errors: [], titles: [campaignsName], ids: [`${link}/1875-01`] },
      dates: ["2030-01-07T09:00:00Z", "2030-01-07T09:00:00Z"],
    });
    await assertStaysText(html, "the feed");
  });

  await t.test("with scripts a stranger has the map and the field, and can save the map", async () => {
    const reader = await club.visit(link);
    await reader.getByRole("img", { name: /^Plan of the battle of Khartoum/i }).waitFor();
    for (const [kind, start] of [
      ["PNG", /^.PNG/],
      ["SVG", /<svg/],
    ]) {
      const [download] = await Promise.all([reader.waitForEvent("download"), press(reader, `Save as ${kind}`)]);
      assert.match(readFileSync(await download.path(), "latin1").slice(0, 200), start);
    }
    await inspect(reader, "the public site");
    await reader.close();
  });

  await t.test("a commander's copy for a blog has none of his secrets", async () => {
    const page = await open("general_south_africa", "page=gazette", { permissions: ["clipboard-read"] });
    await see(paperIn(page), /^The Dervishes gain/);
    assert.equal(await button(page, "Withdraw this article").count(), 0);
    await press(page, "Copy for a blog");
    await press(page, "Copy");
    const [html, types] = await page.evaluate(async () => [
      await navigator.clipboard.readText(),
      (await navigator.clipboard.read())[0].types.toSorted(),
    ]);
    assert.deepEqual(types, ["text/html", "text/plain"]);
    await assertStaysText(html, "the copy");
    assert.doesNotMatch(html, /The Dervishes gain|has published/);
    await page.close();
  });

  await t.test("the organiser withdraws the article, and then the site", async () => {
    for (const label of ["Withdraw this article", "Withdraw the site"]) {
      await press(organiser, label);
      await press(organiser, "Yes, go ahead");
      await gone(button(organiser, label));
    }
    await gone(organiser.getByRole("heading", { name: "A heading" }));
    assert.equal((await fetch(link)).status, 404);
  });
});

function withoutPictures(paper) {
  const copy = paper.cloneNode(true);
  for (const picture of copy.querySelectorAll("[data-map], [data-plan], .photographs")) picture.remove();
  return copy.innerHTML;
}
