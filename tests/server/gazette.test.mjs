// The Gazette's articles and its public site. tests/browser/gazette.test.mjs reads the same pages as a browser does.
import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { oldClub } from "../fixtures/support/old-club.mjs";
import { wholeLog } from "../fixtures/support/shown.mjs";
import { attackKhartoum, foundAtWar } from "../support/dispute.mjs";
import { noise, upload } from "../support/pictures.mjs";
import { playUntil, settle } from "../support/seat.mjs";
import { Visitor } from "../support/visitor.mjs";
import { hears, smallClub } from "./people.mjs";
import { say, sharedPostgres } from "./setup.mjs";

const [january, february] = ["1875-01", "1875-02"];
const article = (title, text, more) => ({ kind: "write_article", month: january, form: "lead", title, text, ...more });
const paperOf = async (seat, month = january) => (await seat.query({ kind: "gazette", month })).result;
const read = async (address) => (await fetch(address)).text();
const statusOf = async (address, options) => (await fetch(address, options)).status;

describe("the Gazette", () => {
  const shared = sharedPostgres();

  it("is published, written for, rewound, ended and withdrawn", async (t) => {
    const { server } = await shared.serve(t, { demo: 0 });
    const owner = await Visitor.signUp(server, server.ownerToken, "Owner");
    const { campaign, seats, visitors } = await foundAtWar(owner);
    const { general_egypt: general, general_south_africa: mahdi, prime_minister: premier } = seats;
    const chair = await owner.sit(campaign);
    const publication = `/api/campaigns/${campaign}/publication`;
    const reach = (month) => playUntil(seats, (view) => view.calendar.month === month);
    async function grant(request) {
      await chair.play({ kind: "open_petition", request, reason: "A slip." });
      const { id } = await premier.until(({ view }) => view.affairs.petition);
      for (const seat of Object.values(seats))
        await seat.command({ kind: "answer_petition", petition: id, vote: "yea" });
    }

    assert.deepEqual(await owner.ok("GET", publication), {});
    const { link } = await owner.ok("POST", publication);
    const token = link.split("/").at(-1);
    const filesOf = (month) => ["", "/preview.png", "/position.json"].map((file) => `${link}/${month}${file}`);

    await t.test("the club is told once, and a second request gets the same link", async () => {
      assert.deepEqual(await owner.ok("POST", publication), { link });
      assert.deepEqual(await visitors.general_egypt.ok("GET", publication), { link });
      await hears(general, /has published the Gazette/);
      await general.barrier();
      assert.equal(general.entries.filter(({ text }) => /has published/.test(text)).length, 1);
    });

    await t.test("a month that has not closed is not there", async () => {
      assert.match(await read(link), /will appear here when January 1875 has closed/);
      assert.doesNotMatch(await read(`${link}/feed.xml`), /<entry>/);
      const elsewhere = ["1874-12", "1875-13", "1875-01/battle-1.json", "%00", "é"].map((path) => `${link}/${path}`);
      for (const address of [...filesOf(january), ...elsewhere, link.slice(0, -1), `${link}%27`])
        assert.equal(await statusOf(address), 404, address);
      assert.equal(await statusOf(link, { method: "POST" }), 405);
    });

    await premier.play(say("Talk of the House"));
    await general.play({ kind: "say", channel: "letter", to: mahdi.view.me, text: "Talk in a letter" });
    await premier.play({ kind: "appoint", office: "secretary", seat: general.view.me });
    await general.play({ kind: "annotate", text: "The minutes were **read**." });
    await attackKhartoum(seats);
    await reach(february);
    const openingOfFebruary = premier.view.calendar.window_id;

    await t.test("the link opens the latest closed month, with no talk, secret or die", async () => {
      const page = await read(link);
      assert.equal(page, await read(`${link}/${january}`));
      for (const wanted of [/<h2>(Victory|Reverse|Drawn battle) at Khartoum</, /Order of battle/, /<strong>read</])
        assert.match(page, wanted);
      assert.match((await paperOf(mahdi)).html, /The Dervishes gain/);
      assert.match((await paperOf(mahdi)).html, /has published the Gazette/);
      for (const text of [page, await read(`${link}/feed.xml`)])
        assert.doesNotMatch(text, /Talk of|Talk in|The Dervishes gain|has published|\bdie \d|throw of/);
      assert.equal((await (await fetch(`${link}/${january}/battle-1.json`)).json()).battle, 1);
      const { battles } = await (await fetch(`${link}/${january}/position.json`)).json();
      assert.deepEqual(battles, [{ engagement: { box: "sudan_8" } }]);
      assert.equal(await statusOf(`${link}/${february}`), 404);
    });

    await t.test("a crawler finds a PNG of the size that the page gives", async () => {
      const [, address] = (await read(link)).match(/property="og:image" content="([^"]+)"/);
      const png = Buffer.from(await (await fetch(address)).arrayBuffer());
      assert.deepEqual([png.toString("latin1", 1, 4), png.readUInt32BE(16), png.readUInt32BE(20)], ["PNG", 1200, 630]);
    });

    await t.test("a secret order changes no file's tag", async () => {
      const addresses = [link, `${link}/feed.xml`, ...filesOf(january)];
      const tags = await Promise.all(addresses.map(async (each) => (await fetch(each)).headers.get("etag")));
      await mahdi.play({ kind: "say", channel: "letter", to: general.view.me, text: "Talk in a letter" });
      await mahdi.play({ kind: "set_standing_orders", orders: [] });
      for (const [index, address] of addresses.entries())
        assert.equal(await statusOf(address, { headers: { "if-none-match": tags[index] } }), 304, address);
    });

    await t.test("an article is revised by its writer, and withdrawn by him or the organiser", async () => {
      await chair.play(article("From the chair", "First *draft*"));
      await mahdi.play(article("From the camp", "We came.", { form: "despatch" }));
      await chair.play(article("From the chair", "Second *draft*"));
      const page = await read(link);
      assert.match(page, /Second <em>draft<\/em>.*From the camp/s);
      assert.doesNotMatch(page, /First <em>/);
      const mayWithdraw = async (seat) => (await paperOf(seat)).articles.map(({ id, own }) => [id, own]);
      assert.deepEqual(await mayWithdraw(chair), [
        [1, true],
        [2, false],
      ]);
      assert.deepEqual([await mayWithdraw(mahdi), await mayWithdraw(general)], [[[2, true]], []]);

      const withdrawal = { kind: "withdraw_article", month: january, writer: mahdi.view.me, article: 2 };
      assert.equal((await general.command(withdrawal)).code, "not_yours");
      await general.command({ ...withdrawal, writer: general.view.me });
      assert.match(await read(link), /From the camp/);
      await chair.play(withdrawal);
      await settle(seats);
      assert.doesNotMatch(await read(link), /From the camp/);
      assert.doesNotMatch(JSON.stringify(premier.entries), /From the camp|We came/);
    });

    await t.test("a photograph is public only while a closed month prints it", async () => {
      const photos = `/api/campaigns/${campaign}/photos`;
      const add = async (fields) => (await owner.ok("POST", photos, upload(noise(fields.article), fields))).id;
      const addressOf = (id) => `${link}/${january}/photograph-${id}.jpg`;
      const onArticle = (article) => add({ battle: undefined, article });
      await chair.play(article("In proof", "Not yet", { month: february }));
      const unclosed = (await paperOf(chair, february)).articles[0].id;
      const ofBattle = await add({ caption: '"><b>The square' });
      const ids = [ofBattle, await onArticle(1), await onArticle(2), await onArticle(unclosed)];
      assert.deepEqual(await Promise.all(ids.map((id) => statusOf(addressOf(id)))), [200, 200, 404, 404]);
      const shown = Array.from((await read(link)).matchAll(/<img src="([^"]+)"/g), ([, address]) => address);
      assert.deepEqual(shown, [ids[1], ofBattle].map(addressOf));
      assert.match(await read(link), /alt="&quot;&gt;&lt;b&gt;The square"/);
      await owner.ok("DELETE", `${photos}/${ofBattle}`);
      assert.equal(await statusOf(addressOf(ofBattle)), 404);
      assert.doesNotMatch(await read(link), /The square/);
    });

    await t.test("bad articles are refused, and the deepest Markdown is set", async () => {
      for (const [bad, code] of [
        [article(" ", "Text"), "bad_text"],
        [article("Two\nlines", "Text"), "bad_text"],
        [article("x".repeat(101), "Text"), "bad_text"],
        [article("Title", "x".repeat(10_001)), "bad_text"],
        [article("Title", "Text", { month: "1875-03" }), "unknown_id"],
      ])
        assert.equal((await general.command(bad)).code, code);
      for (const piece of [">", "![", "*a ", "- ", "[![a](b)](c)"]) {
        await general.play(article("Deep", `${piece.repeat(9_990 / piece.length)} end`, { month: february }));
        assert.match((await paperOf(general, february)).html, /end/);
      }
    });

    await t.test("what is pasted from Word, a spreadsheet or a web page reads as it did there", async () => {
      const cells = (...each) => `<tr><td>${each.join("</td><td>")}</td></tr>`;
      for (const [pasted, wanted] of [
        ["\tThe “line” *held*.\r\n\r\n    It didn’t break.", "<p>The “line” <em>held</em>.</p><p>It didn’t break.</p>"],
        ["One\vtwo\u0001\rthree", "<p>One<br />two<br />three</p>"],
        ["•\tGuns\r\n\uf0b7\tCamels", "<ul><li>Guns</li><li>Camels</li></ul>"],
        ["1.\tGuns\r\n2.\tCamels", "<ol><li>Guns</li><li>Camels</li></ol>"],
        ["- Guns\n  - Krupp", "<ul><li>Guns<ul><li>Krupp</li></ul></li></ul>"],
        [
          "Losses:\r\n\tKilled\tHurt\r\n<b>42nd\t\t5*3*2\r\nNo *more*.",
          `<p>Losses:</p><table tabindex="0"><tbody>${cells("", "Killed", "Hurt")}${cells("&lt;b&gt;42nd", "", "5*3*2")}</tbody></table><p>No <em>more</em>.</p>`,
        ],
        [
          "| Unit | Killed |\n|---|--:|\n| 42nd | 3 |",
          `<table tabindex="0"><thead><tr><th scope="col">Unit</th><th scope="col">Killed</th></tr></thead><tbody>${cells("42nd", "3")}</tbody></table>`,
        ],
        ["```\n\ta\tb\n\tc\td\n```", "<pre><code>\ta\tb\tc\td</code></pre>"],
        ["<p>One</p>\n<p>Two</p>", "<p>&lt;p&gt;One&lt;/p&gt;<br />&lt;p&gt;Two&lt;/p&gt;</p>"],
        ["[Later]: nothing", "<p>[Later]: nothing</p>"],
        ["[Ours](www.example.org)", '<p><a rel="nofollow ugc noreferrer" href="https://www.example.org">Ours</a></p>'],
      ]) {
        await general.play(article("Pasted", pasted, { month: february }));
        const [, prose] = (await paperOf(general, february)).html.match(/>Pasted<.*?class="prose">(.*?)<\/div>/s);
        assert.equal(prose.replaceAll("\n", ""), wanted);
      }
    });

    await t.test("a new name shows at once, under the same link", async () => {
      await owner.ok("PUT", `/api/campaigns/${campaign}/name`, { name: "Friday night" });
      for (const address of [link, `${link}/feed.xml`]) assert.match(await read(address), /Friday night/);
    });

    await t.test("a rewind takes back its months, and neither loses nor revives January's articles", async () => {
      await reach("1875-03");
      await general.play(article("Of March", "Undone", { month: "1875-03" }));
      assert.equal(await statusOf(`${link}/${february}`), 200);
      await grant({ kind: "rewind", window: openingOfFebruary });
      await premier.until(({ view }) => view.calendar.month === february);
      for (const address of filesOf(february)) assert.equal(await statusOf(address), 404, address);
      assert.match(await read(link), /Second <em>draft/);
      assert.doesNotMatch(await read(link), /From the camp/);
      await reach("1875-03");
      assert.doesNotMatch((await paperOf(general, "1875-03")).html, /Of March/);
    });

    await t.test("the end opens the secrets to members, and not to the public", async () => {
      const printed = async () => [
        (await read(`${link}/${january}`)).match(/<article.*<\/article>/s)[0],
        await read(`${link}/${january}/position.json`),
      ];
      const before = await printed();
      await playUntil(seats, (view) => view.outcome);
      assert.match((await paperOf(premier)).html, /Now it can be told.*The Dervishes gain/s);
      assert.deepEqual(await printed(), before);
      assert.match(await read(link), /<h2>The (campaign is over|government falls)</);
      assert.doesNotMatch(await read(link), /Now it can be told/);
    });

    await t.test("a withdrawn link stays dead, and was in no log", async () => {
      await owner.ok("DELETE", publication);
      await hears(general, /has withdrawn the Gazette/);
      const again = await owner.ok("POST", publication);
      assert.equal(await statusOf(again.link), 200);
      for (const address of [link, `${link}/feed.xml`, ...filesOf(january)]) assert.equal(await statusOf(address), 404);
      assert.ok(!`${server.run.stdout}${server.run.stderr}${JSON.stringify(general.frames)}`.includes(token));
    });
  });

  it("prints the campaigns of release 0.1 with their minutes, and with no dice", async (t) => {
    const { campaigns, sit } = await oldClub(t, shared);
    const seen = { minutes: 0, dice: 0 };
    for (const { name } of campaigns) {
      const seat = await sit(name);
      const log = await wholeLog(seat);
      const minutes = log.filter(({ kind }) => kind === "minute");
      const dice = log.filter(({ text }) => /envoy.*\(die \d\)/.test(text));
      for (const month of new Set([...minutes, ...dice].map((entry) => entry.month))) {
        const { result } = await seat.query({ kind: "gazette", month, as_published: true });
        if (!result) continue; // A rewind undid that month.
        assert.doesNotMatch(result.html, /\(die \d/, `${name}, ${month}`);
        seen.minutes += minutes.filter(({ text }) => result.html.includes(`<p>${text}</p>`)).length;
        seen.dice += result.html.includes("search for the captive envoy");
      }
    }
    assert.ok(seen.minutes > 0 && seen.dice > 0, JSON.stringify(seen));
  });

  it("goes with its campaign", async (t) => {
    const { server } = await shared.serve(t, { demo: 0 });
    const owner = await Visitor.signUp(server, server.ownerToken, "Owner");
    const path = `/api/campaigns/${(await owner.found("Short")).campaign}`;
    const { link } = await owner.ok("POST", `${path}/publication`);
    assert.equal(await statusOf(link), 200);
    await owner.ok("DELETE", path);
    assert.equal(await statusOf(link), 404);
  });

  it("refuses a reader who is over his share, and nobody else", async (t) => {
    const { owner, path } = await smallClub(t, shared);
    const { link } = await owner.ok("POST", `${path}/publication`);
    const statuses = new Set();
    for (let round = 0; round < 200 && !statuses.has(429); round++) {
      const replies = await Promise.all(Array.from({ length: 50 }, () => fetch(link, { method: "HEAD" })));
      for (const { status } of replies) statuses.add(status);
    }
    assert.deepEqual([...statuses].sort(), [200, 429]);
    await new Visitor(owner.server).ok("GET", "/api/session");
    await owner.ok("GET", "/api/campaigns");
  });
});
