import assert from "node:assert/strict";
import { after, before, describe, it } from "node:test";
import { hours } from "../support/clock.mjs";
import { everything, MailServer } from "../support/mail.mjs";
import { Run } from "../support/server.mjs";
import { tokenOf, Visitor } from "../support/visitor.mjs";
import { NotifiedClub } from "./notified_club.mjs";
import { sharedPostgres } from "./setup.mjs";

const form = (address) => ({ service: "email", address, occasions: everything });
const add = (club, address) => club.owner.ok("POST", "/api/channels", form(address));

describe("mail", () => {
  const shared = sharedPostgres();
  const servers = {};
  before(async () => {
    for (const mode of ["starttls", "smtps", "plain"]) servers[mode] = await MailServer.start(mode);
  });
  after(() => Promise.all(Object.values(servers).map((server) => server.stop())));

  it("goes only to a confirmed address, holds any text as text, and stops at one click", async (t) => {
    const mail = servers.starttls;
    const club = await NotifiedClub.open(t, shared, { args: mail.options });
    await club.found({ members: 4 });
    await club.seats[0].play({ kind: "set_pacing", pacing: { pace: "daily", time_zone: "Asia/Tokyo" } });
    const [, member] = club.visitors;
    const stranger = new Visitor(club.server);
    const address = "member@club.test";
    const channel = await member.ok("POST", "/api/channels", form(address));
    const token = tokenOf((await mail.next(address)).links[0]);
    await club.move("Before he agreed");
    await club.flush();
    await stranger.ok("POST", "/api/confirmation", { token });
    await stranger.ok("POST", "/api/confirmation", { token });

    await club.sql("UPDATE campaigns SET name = '火曜会 =?UTF-8?B?eA==?= Bcc: everybody@club.test, and friends 🐘'");
    const words = "Tea 🐘 مرحبا <b>&amp;</b>\n.\nBcc: everybody@club.test";
    const motion = await club.move(words);
    await club.flush();
    const notice = await mail.next(address);
    assert.equal(notice.tls, true);
    assert.equal(notice.greeting, "[127.0.0.1]");
    assert.equal(
      notice.subject,
      `火曜会 =?UTF-8?B?eA==?= Bcc: everybody@club.test, and friends 🐘: Division on motion ${motion}`,
    );
    assert.equal(notice.headers.bcc, undefined);
    assert.ok(notice.text.includes(words), notice.text);
    // The sitting began on Monday at 09:00 UTC and lasts 48 hours. Tokyo is nine hours ahead.
    assert.match(notice.text, /^Deadline: Wednesday 9 January 2030, 18:00 JST$/m);
    assert.equal(notice.links[0], `${club.server.url}/#campaign=${club.campaign}&page=house&motion=${motion}`);
    assert.deepEqual(
      notice.raw.split("\r\n").filter((line) => line.length > 78 && !line.startsWith("List-")),
      [],
    );

    assert.equal(notice.headers["list-unsubscribe-post"], "List-Unsubscribe=One-Click");
    const { pathname } = new URL(notice.headers["list-unsubscribe"].slice(1, -1));
    const state = async () => (await member.ok("GET", "/api/channels")).channels[0].state;
    assert.ok((await stranger.send("GET", pathname)).text.includes(new URL(notice.links[1]).hash));
    assert.equal(await state(), "active");
    await club.move("Queued before he left");
    await stranger.ok("POST", pathname, "List-Unsubscribe=One-Click", {
      "content-type": "application/x-www-form-urlencoded",
    });
    await stranger.send("POST", "/api/confirmation", { token });
    assert.equal(await state(), "unsubscribed", "the old confirmation does not sign him up again");
    await club.flush();
    await member.ok("POST", `/api/channels/${channel.id}/test`);
    assert.equal((await mail.next(address)).subject, "Confirm your address");
    assert.equal(await state(), "unsubscribed");
  });

  it("bounds confirmations, and tells a refusal from a delay without quoting addresses", async (t) => {
    const mail = servers.smtps;
    const club = await NotifiedClub.open(t, shared, { args: mail.options });
    const refused = await club.channel(await add(club, "nobody@club.test"), ({ failure }) => failure);
    assert.deepEqual([refused.failure, refused.waiting], ["The mail server refused it, with code 550.", 0]);
    const delayed = await club.channel(await add(club, "later@club.test"), ({ failure }) => failure);
    assert.deepEqual([delayed.failure, delayed.waiting], ["The mail server refused it, with code 451.", 1]);
    club.clock.advance(60);
    const { links, tls } = await mail.next("later@club.test");
    assert.equal(tls, true);

    const failure = (address) => club.owner.failure("POST", "/api/channels", form(address));
    assert.equal(await failure("a@club.test\r\nBcc: b@club.test"), "400 bad_address");
    assert.equal(await failure("later@club.test"), "409 address_taken");
    for (let sent = 2; sent < 5; sent++)
      await club.owner.ok("DELETE", `/api/channels/${(await add(club, "again@club.test")).id}`);
    assert.equal(await failure("again@club.test"), "409 too_many");
    club.clock.advance(hours(24 * 7));
    await add(club, "again@club.test");
    assert.equal(await club.owner.failure("POST", "/api/confirmation", { token: tokenOf(links[0]) }), "404 bad_token");
    assert.doesNotMatch(club.server.run.stderr, new RegExp(`@club.test|red box|${tokenOf(links[0])}`));
  });

  it("greets by the public host, waits for a slow server, and retries what is the operator's fault", async (t) => {
    const mail = servers.starttls;
    const club = await NotifiedClub.open(t, shared, {
      args: [...mail.options, "--public-url", "http://box.club.test"],
    });
    const slow = await add(club, "slow@club.test");
    assert.equal((await mail.next("slow@club.test")).greeting, "box.club.test");
    for (const [name, code, waiting] of [
      ["quota", "550 5.4.5", 1],
      ["relay", "554 5.7.1", 1],
      ["unknown", "550 5.1.1", 0],
    ]) {
      const channel = await club.channel(await add(club, `${name}@club.test`), ({ failure }) => failure);
      assert.deepEqual([channel.failure, channel.waiting], [`The mail server refused it, with code ${code}.`, waiting]);
    }
    assert.match(club.server.run.stderr, /Mail is held up.*550 5\.4\.5/);
    club.clock.advance(60);
    await Promise.all([mail.next("quota@club.test"), mail.next("relay@club.test")]);
    const { failure, waiting } = await club.channel(slow, ({ tried_at }) => tried_at);
    assert.deepEqual([failure, waiting], [undefined, 0]);
    assert.equal(mail.mails.filter(({ to }) => to === "slow@club.test").length, 1);
  });

  it("is not sent without TLS, to an untrusted server or with a wrong login", async (t) => {
    const { starttls, plain } = servers;
    const wrongLogin = starttls.options.map((word) => (word === "red box" ? "blue box" : word));
    for (const [args, words] of [
      [plain.options, "would not use TLS"],
      [[...starttls.bareOptions, ...starttls.login], "has a certificate that is not trusted"],
      [wrongLogin, "refused this server's login"],
    ]) {
      const club = await NotifiedClub.open(t, shared, { args });
      const channel = await club.channel(await add(club, "unsent@club.test"), ({ failure }) => failure);
      assert.deepEqual([channel.failure, channel.waiting], [`The mail server ${words}.`, 1]);
    }
    assert.ok(![...starttls.mails, ...plain.mails].some(({ to }) => to === "unsent@club.test"));
  });

  it("may go plain by the operator's choice, and a stalled one delays neither webhooks nor a stop", async (t) => {
    const { plain } = servers;
    const env = () => ({
      DESPATCHBOX_SMTP_URL: plain.url,
      DESPATCHBOX_MAIL_FROM: "box@club.test",
      DESPATCHBOX_SMTP_PLAIN: "1",
    });
    const club = await NotifiedClub.open(t, shared, { env });
    const stalled = await add(club, "stall@club.test");
    assert.equal((await plain.next("stall@club.test")).tls, false);
    await club.test(await club.hook("ntfy", "/topic"));
    await club.hooks.nth("/topic", 1);
    assert.equal(await club.server.stop(), 0);
    // Had anything waited for its timeout, that failure would be on record.
    assert.equal(await club.sql(`SELECT failures FROM channels WHERE id = '${stalled.id}'`), "0");
    await club.server.start();
    await plain.next("stall@club.test");
  });

  it("is refused clearly where it is not set up, or set up wrongly", async (t) => {
    const club = await NotifiedClub.open(t, shared);
    assert.equal(await club.owner.failure("POST", "/api/channels", form("a@club.test")), "409 no_mail");
    for (const [args, words] of [
      [["--smtp-url", club.hooks.url], /--smtp-url must be like/],
      [["--smtp-url", servers.plain.url], /needs --mail-from/],
      [["--allow-webhook-host", club.hooks.url], /takes HOST or HOST:PORT/],
    ]) {
      const run = new Run(["serve", "--listen", "127.0.0.1:0", "--database-url", club.databaseUrl, ...args]);
      assert.equal(await run.ended, 1);
      assert.match(run.stderr, words);
    }
  });
});
