import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, it } from "node:test";
import { attackKhartoum, foundAtWar } from "../support/dispute.mjs";
import { exif, noise, segment, upload, withSegments } from "../support/pictures.mjs";
import { openSeats, playUntil, settle } from "../support/seat.mjs";
import { password, Visitor } from "../support/visitor.mjs";
import { sharedPostgres } from "./setup.mjs";
import { assertFails, invited, resealed, scratch, sha256, succeed } from "./subcommands.mjs";

const leadArticle = { kind: "write_article", month: "1875-01", form: "lead", title: "Khartoum", text: "It holds." };
const ofArticle = { battle: undefined, article: 1 };

async function jpegAt(visitor, path) {
  const reply = await fetch(visitor.server.url + path, { headers: { cookie: visitor.cookie } });
  assert.equal(reply.headers.get("content-type"), "image/jpeg");
  return Buffer.from(await reply.arrayBuffer());
}

describe("photographs", () => {
  const shared = sharedPostgres();

  /** A campaign at its first battle, whose organiser does not play. */
  async function atBattle(t) {
    const served = await shared.serve(t, { demo: 0 });
    const owner = await Visitor.signUp(served.server, served.server.ownerToken, "Owner");
    const { campaign, seats, visitors } = await foundAtWar(owner);
    const opening = seats.prime_minister.view.calendar.window_id;
    const [general, premier] = [visitors.general_egypt, visitors.prime_minister];
    const path = `/api/campaigns/${campaign}/photos`;
    assert.equal(await general.failure("POST", path, upload(noise(0))), "404 not_found");
    await attackKhartoum(seats);
    const listed = async (visitor = owner) => (await visitor.ok("GET", path)).photos;
    return { ...served, owner, general, premier, campaign, seats, opening, path, listed };
  }

  it("of one campaign", async (t) => {
    const { sql, owner, general, premier, campaign, seats, opening, path, listed } = await atBattle(t);
    const plain = noise("the square", { width: 40, height: 24, inks: 3 });
    const first = await general.ok("POST", path, upload(plain, { caption: " The <b>square</b>\n holds " }));

    await t.test("are shown with caption, author and size", async () => {
      const { id, ...shown } = first;
      const expected = { battle: 1, caption: "The <b>square</b> holds", author: general.account.name };
      assert.deepEqual(shown, { ...expected, width: 40, height: 24, may_remove: true });
      assert.deepEqual(await listed(premier), [{ ...first, may_remove: false }]);
    });

    await t.test("keep nothing but their pixels", async () => {
      const place = "51.5007 N, 0.1246 W";
      const others = [0xe2, 0xed, 0xef, 0xfe].map((marker) => segment(marker, place));
      const tagged = Buffer.concat([withSegments(plain, exif(1, place), ...others), Buffer.from(place)]);
      const { id } = await general.ok("POST", path, upload(tagged));
      assert.equal(id, first.id);
      assert.equal((await jpegAt(premier, `${path}/${id}`)).includes("51.5007"), false);
    });

    await t.test("are one, however often and by whomever they are sent", async () => {
      const again = () => general.ok("POST", path, upload(noise("twice"), { caption: "Twice" }));
      const [{ id }] = await Promise.all([again(), again(), again()]);
      assert.equal(await premier.failure("POST", path, upload(noise("twice"))), "409 already_added");
      assert.deepEqual(
        (await listed()).map((each) => [each.id, each.caption]),
        [
          [first.id, ""],
          [id, "Twice"],
        ],
      );
      for (const _ of [1, 2]) await general.ok("DELETE", `${path}/${id}`);
      assert.equal(await general.failure("GET", `${path}/${id}`), "404 not_found");
    });

    await t.test("are refused with the cause", async () => {
      const stored = await jpegAt(owner, `${path}/${first.id}`);
      const lastScan = stored.subarray(stored.lastIndexOf(Buffer.from([0xff, 0xda])), -2);
      const endless = Buffer.concat([stored.subarray(0, -2), ...Array(60).fill(lastScan), stored.subarray(-2)]);
      const vast = Buffer.from(plain);
      vast.writeUInt32BE(60_000 * 0x10001, vast.indexOf(Buffer.from([0xff, 0xc0])) + 5);
      for (const [body, cause] of [
        [upload(Buffer.alloc(0)), /not a JPEG/],
        [upload(Buffer.from("\x89PNG\r\n\x1a\n", "latin1")), /not a JPEG/],
        [upload(Buffer.from("<svg onload='alert(1)'/>")), /not a JPEG/],
        [upload(plain.subarray(0, 30)), /cut off or damaged/],
        [upload(plain.subarray(0, -500)), /cut off or damaged/],
        [upload(stored.subarray(0, -500)), /cut off or damaged/],
        [upload(noise(1, { inks: 4 })), /CMYK/],
        [upload(noise(1, { width: 2049 })), /2049 by 16 pixels/],
        [upload(vast), /60000 by 60000 pixels/],
        [upload(noise(1, { width: 1024, height: 1024 })), /larger than 1 MiB/],
        [upload(endless), /more than 64 scans/],
        [upload(plain, { caption: "é".repeat(201) }), /200 characters/],
        [upload(plain, { caption: "A\0B" }), /cannot be seen/],
        [upload(plain, { battle: undefined }), /a battle or an article/],
      ]) {
        const { status, body: failure } = await general.send("POST", path, body);
        assert.equal(`${status} ${failure.code}`, "400 bad_photo", `${cause}`);
        assert.match(failure.message, cause);
      }
      assert.equal(await general.failure("POST", path, { battle: 1, jpeg: "?" }), "400 bad_request");
      assert.equal(await general.failure("POST", path, upload(Buffer.alloc(1_200_000))), "413 too_large");
      for (const subject of [{ battle: 0 }, { battle: 2 }, ofArticle])
        assert.equal(await general.failure("POST", path, upload(plain, subject)), "404 not_found");
      assert.equal((await listed()).length, 1);
      const { id } = await general.ok("POST", path, upload(noise(1, { width: 2048 }), { caption: "é".repeat(200) }));
      await owner.ok("DELETE", `${path}/${id}`);
    });

    await t.test("do not pass to the battle that follows a rewind", async () => {
      const mover = await owner.sit(campaign);
      await mover.play({ kind: "open_petition", request: { kind: "rewind", window: opening }, reason: "A slip" });
      const petition = mover.view.affairs.petition.id;
      for (const seat of Object.values(seats)) await seat.command({ kind: "answer_petition", petition, vote: "yea" });
      await mover.until(({ view }) => view.calendar.window === "native_orders");
      await settle(seats);
      await attackKhartoum(seats);
      await mover.barrier();
      assert.deepEqual(
        [mover.view.battles.map(({ id }) => id), (await listed()).map(({ battle }) => battle)],
        [[2], [1]],
      );
    });

    await t.test("are published with their battle or article once its month has closed, and not before", async () => {
      const chair = await owner.sit(campaign);
      await chair.play(leadArticle);
      const printed = [];
      for (const subject of [{ battle: 2 }, ofArticle])
        printed.push((await general.ok("POST", path, upload(plain, { ...subject, caption: "<script>" }))).id);
      const { link } = await owner.ok("POST", `/api/campaigns/${campaign}/publication`);
      const statusOf = async (id) => (await fetch(`${link}/1875-01/photograph-${id}.jpg`)).status;
      const statuses = () => Promise.all([first.id, ...printed].map(statusOf));
      assert.deepEqual(await statuses(), [404, 404, 404]);
      await playUntil(seats, ({ calendar }) => calendar.month === "1875-02");
      assert.deepEqual(await statuses(), [404, 200, 200]);
      const paper = await (await fetch(`${link}/1875-01`)).text();
      assert.deepEqual(new Set(paper.match(/(?<=photograph-)\w+/g)), new Set(printed));
      assert.match(paper, /<figcaption>&lt;script&gt;/);
      for (const id of printed) await general.ok("DELETE", `${path}/${id}`);
      assert.deepEqual(await statuses(), [404, 404, 404]);
    });

    await t.test("stop at 300 in a campaign, and 200 MB of one account's", async () => {
      const fill = (count, bytes, where) =>
        sql(`INSERT INTO photos (campaign, id, battle, caption, author, seat, account, width, height, bytes, jpeg)
             SELECT '${where}', n, 1, '', '', '', '${general.account.id}', 1, 1, ${bytes}, '' FROM generate_series(1, ${count}) n`);
      await fill(298, 1, campaign);
      await premier.ok("POST", path, upload(noise(300)));
      assert.equal(await premier.failure("POST", path, upload(noise(301))), "409 too_many");
      await premier.ok("POST", path, upload(noise(300)));
      await sql("DELETE FROM photos WHERE jpeg = ''");
      const other = (await owner.found("Another")).campaign;
      await fill(4, 50_000_000, other);
      assert.match((await general.send("POST", path, upload(noise(2)))).body.message, /200 MB/);
      await owner.ok("DELETE", `/api/campaigns/${other}`);
      await general.ok("POST", path, upload(noise(2)));
    });

    await t.test("are not the next holder's of their seat, and go with their author's account", async () => {
      const seat = seats.general_egypt.view.me;
      await general.ok("DELETE", `/api/campaigns/${campaign}/seat`);
      assert.equal(await general.failure("GET", `${path}/${first.id}`), "403 forbidden");
      const successor = await invited(owner, campaign, seat, "Successor");
      assert.equal(await successor.failure("DELETE", `${path}/${first.id}`), "403 forbidden");
      await general.ok("POST", "/api/account/deletion", { password });
      assert.deepEqual(
        (await listed()).map(({ author }) => author),
        [premier.account.name],
      );
    });
  });

  it("belong to their seat in a campaign that is played by link", async (t) => {
    const { server } = await shared.serve(t);
    const [{ campaign, seats }] = server.demos;
    await attackKhartoum(await openSeats(server));
    const path = `/api/campaigns/${campaign}/photos`;
    const [visitor, as] = [new Visitor(server), (seat) => ({ authorization: `Bearer ${seats[seat]}` })];
    const { id, author } = await visitor.ok("POST", path, upload(noise(1)), as("prime_minister"));
    assert.equal(author, "Prime Minister");
    assert.equal(await visitor.failure("DELETE", `${path}/${id}`, undefined, as("general_egypt")), "403 forbidden");
    await visitor.ok("DELETE", `${path}/${id}`, undefined, as("prime_minister"));
    assert.deepEqual((await visitor.ok("GET", path, undefined, as("general_egypt"))).photos, []);
  });

  it("are whole after a restore and an import, when the album is full", async (t) => {
    const { databaseUrl, owner, general, campaign, seats, path } = await atBattle(t);
    const folder = scratch(t);
    const [backup, file] = [join(folder, "club.jsonl"), join(folder, "campaign.json")];

    await (await owner.sit(campaign)).play(leadArticle);
    await general.ok("POST", path, upload(noise("small"), ofArticle));
    await succeed("export", campaign, file, "--database-url", databaseUrl);
    writeFileSync(
      file,
      resealed(readFileSync(file, "utf8"), ({ photos }) => Object.assign(photos[0], { jpeg: "AAAA" })),
    );
    await assertFails(["import", file, "--database-url", databaseUrl], /photograph 1 is refused.*not a JPEG/);
    assert.equal((await owner.ok("GET", "/api/campaigns")).campaigns.length, 1);

    let reply;
    for (let number = 0; number < 60 && !reply?.body.code; number++) {
      const body = upload(noise(number, { width: 1000, height: 1000 }), { caption: `“Turn” ${number}` });
      reply = await general.send("POST", path, body);
    }
    assert.match(reply.body.message, /album is full/);
    async function albumOf(visitor) {
      const album = await visitor.ok("GET", path);
      for (const photo of album.photos) photo.digest = sha256(await jpegAt(visitor, `${path}/${photo.id}`));
      return album;
    }
    const album = await albumOf(general);
    assert.ok(album.bytes > 49e6 && album.bytes <= 50e6, `${album.bytes}`);

    await succeed("backup", backup, "--database-url", databaseUrl);
    const restored = await shared.postgres.createDatabase();
    await succeed("restore", backup, "--database-url", restored);
    const returned = new Visitor((await shared.serve(t, { demo: 0, databaseUrl: restored })).server);
    await returned.ok("POST", "/api/session", { name: general.account.name, password });
    assert.deepEqual(await albumOf(returned), album);
    await returned.ok("POST", path, upload(noise("after")));

    await succeed("export", campaign, file, "--database-url", databaseUrl);
    const second = await shared.serve(t, { demo: 0 });
    const host = await Visitor.signUp(second.server, second.server.ownerToken, "Host");
    await succeed("import", file, "--database-url", second.databaseUrl);
    assert.deepEqual(
      await albumOf(await invited(host, campaign, seats.general_egypt.view.me, general.account.name)),
      album,
    );
  });
});
