import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { romanText } from "../scenario/files.mjs";
import { hours } from "../support/clock.mjs";
import { attackKhartoum, foundAtWar } from "../support/dispute.mjs";
import { playUntil, settle } from "../support/seat.mjs";
import { password, tokenOf, Visitor } from "../support/visitor.mjs";
import { burstSeconds, NotifiedClub } from "./notified_club.mjs";
import { sharedPostgres } from "./setup.mjs";

const motionsIn = (requests) =>
  requests.flatMap(({ text }) => text.match(/(?<=Division on motion )\d+/g) ?? []).map(Number);

describe("notices", () => {
  const shared = sharedPostgres();

  it("reach each service in its own form, with a burst as one message", async (t) => {
    const club = await NotifiedClub.open(t, shared);
    await club.found({ members: 4 });
    const visitor = club.visitors[1];
    for (const service of ["discord", "slack", "ntfy"]) await club.hook(service, `/${service}`, { visitor });
    await club.sql("UPDATE campaigns SET name = 'Café'");
    const motions = [await club.move('@everyone <!channel> & "🐘"', "once"), await club.move("Cake")];
    await club.move('@everyone <!channel> & "🐘"', "once");
    await club.flush();
    const { hooks } = club;
    assert.equal(hooks.requests.length, 3);
    for (const request of hooks.requests) assert.deepEqual(motionsIn([request]), motions);

    const [discord] = hooks.to("/discord");
    assert.equal(discord.query, "wait=true");
    assert.deepEqual(JSON.parse(discord.text).allowed_mentions, { parse: [] });
    assert.ok(JSON.parse(discord.text).content.includes(`<t:${club.seats[0].view.clock.deadline}:F>`));
    assert.ok(JSON.parse(hooks.to("/slack")[0].text).text.includes('@everyone &lt;!channel&gt; &amp; "🐘"'));
    const [{ text, headers }] = hooks.to("/ntfy");
    assert.ok(text.includes('@everyone <!channel> & "🐘"'));
    assert.equal(headers["x-click"], `${club.server.url}/#campaign=${club.campaign}&page=house&motion=${motions[1]}`);
    const title = headers["x-title"].split(" ").map((word) => Buffer.from(word.split("?")[3], "base64"));
    assert.equal(title.join(""), `Café: Division on motion ${motions[1]} (and 1 more)`);
  });

  it("are in the scenario's words, so Rome's have no Prime Minister, House or pounds", async (t) => {
    const club = await NotifiedClub.open(t, shared);
    await club.found({ members: 3, scenario: Buffer.from(romanText).toString("base64") });
    await club.hook("ntfy", "/member", { visitor: club.visitors[1] });
    await club.hook("ntfy", "/consul");
    const [consul, member] = club.seats;
    await consul.play({ kind: "correct", correction: { kind: "money", sum: 500 }, reason: "A slip" });
    const measures = [
      { kind: "resign", successor: member.view.me },
      { kind: "borrow", sum: 1000 },
    ];
    for (const measure of measures)
      await consul.play({ ...consul.action("table_motion").suggestion, measures: [measure] });
    await club.flush();
    const { month } = consul.view.calendar;
    await playUntil(club.seats, ({ calendar }) => calendar.month !== month);
    await club.flush();
    const titleOf = ({ headers }) => headers["x-title"].replace(/=\?UTF-8\?B\?(.*?)\?= ?/gi, (_, word) => atob(word));
    const all = club.hooks.requests.map((request) => `${titleOf(request)}\n${request.text}`).join("\n");
    assert.doesNotMatch(all, /Prime Minister|Parliament|Westminster|\bHouse\b|£|\bpounds\b/);
    for (const expected of [/Consul/, /500 sesterces/, /1,000 sesterces/, /Gazette/]) assert.match(all, expected);
  });

  it("call each commander to a round of his online battle, and give away nothing of it", async (t) => {
    const club = await NotifiedClub.open(t, shared);
    const { campaign, seats, visitors } = await foundAtWar(club.owner);
    await attackKhartoum(seats);
    const sides = ["general_egypt", "general_south_africa"];
    const occasions = ["battle"];
    for (const post of [...sides, "general_china"])
      await club.hook("ntfy", `/${post}`, { visitor: visitors[post], occasions });
    await club.hook("ntfy", "/unwanted", { visitor: visitors.general_egypt, occasions: ["gazette"] });
    await club.hook("ntfy", "/club", { list: `/api/campaigns/${campaign}/channels`, occasions });

    for (const kind of ["fight_online", "battle_orders"]) {
      for (const post of sides) {
        await seats[post].play(seats[post].action(kind).suggestion);
        await settle(seats);
      }
      await club.flush();
    }
    assert.deepEqual(club.hooks.requests.map(({ path }) => path.slice(1)).sort(), [...sides, ...sides].sort());
    // The whole of each, so that no figure, plan, order or token can be in it.
    const place = "Khartoum (Sudan 8)";
    const title = `Thursday night: Your orders at ${place}`;
    const link = `${club.server.url}/#campaign=${campaign}&page=field&battle=1`;
    for (const post of sides) {
      assert.deepEqual(
        club.hooks.to(`/${post}`).map(({ text, headers }) => [headers["x-title"], headers["x-click"], text]),
        ["deployment", "orders for round 1"].map((owed) => [
          title,
          link,
          `${title}\nThe battle at ${place} waits on your ${owed}.\n${link}`,
        ]),
      );
    }
  });

  it("go to version 10 of Discord, and open a thread where the channel is a forum", async (t) => {
    const club = await NotifiedClub.open(t, shared);
    const path = "/api/v10/webhooks/7/secret";
    club.hooks.answers[path] = [{ status: 400, body: '{"code":220001}' }];
    const channel = await club.hook("discord", "/api/webhooks/7/secret");
    await club.test(channel);
    assert.equal((await club.channel(channel, ({ tried_at }) => tried_at)).failure, undefined);
    const threads = club.hooks.to(path).map(({ text }) => JSON.parse(text).thread_name);
    assert.deepEqual(threads, [undefined, "A test from Despatch Box"]);
  });

  it("are retried with backoff or when the service says, and given up after a day", async (t) => {
    const club = await NotifiedClub.open(t, shared);
    const { hooks, clock } = club;
    const down = { status: 503, body: "private words" };
    hooks.answers = {
      "/discord": [{ status: 429, body: '{"retry_after":2.5}' }],
      "/slack": [{ status: 429, headers: { "retry-after": "30" } }],
      "/ntfy": Array(9).fill(down),
    };
    const bell = await club.hook("ntfy", "/bell");
    const triedAfter = async (channel, seconds) => {
      const before = await club.channel(channel, ({ tried_at }) => tried_at);
      clock.advance(seconds - 1);
      // What is due goes oldest first, so an early retry would be under way before this arrives.
      await club.test(bell);
      await club.channel(bell, ({ waiting }) => waiting === 0);
      assert.deepEqual(await club.channel(channel, Boolean), before);
      clock.advance(1);
      return club.channel(channel, ({ tried_at }) => tried_at === clock.now);
    };
    for (const [service, seconds] of [
      ["discord", 3],
      ["slack", 30],
    ]) {
      const channel = await club.hook(service, `/${service}`);
      await club.test(channel);
      const { failure, waiting } = await triedAfter(channel, seconds);
      assert.deepEqual([failure, waiting, hooks.to(`/${service}`).length], [undefined, 0, 2]);
    }
    const [first, second] = hooks.to("/slack");
    assert.ok(second.at - first.at >= 1000, "Slack takes one message a second");

    const dead = await club.hook("ntfy", "/ntfy");
    await club.test(dead);
    for (const seconds of [60, 120, 240]) assert.equal((await triedAfter(dead, seconds)).waiting, 1);
    clock.advance(hours(24));
    const { failure } = await club.channel(dead, ({ waiting }) => waiting === 0);
    assert.deepEqual([failure, hooks.to("/ntfy").length], ["The service is busy or out of order (HTTP 503).", 5]);
  });

  it("stop after a 404 or a redirect, until a test starts them again", async (t) => {
    const club = await NotifiedClub.open(t, shared);
    await club.found({ members: 4 });
    const { hooks } = club;
    hooks.answers = {
      "/deleted-secret": [{ status: 404 }],
      "/moved-secret": [{ status: 307, headers: { location: `${hooks.url}/elsewhere` } }],
    };
    const channels = [await club.hook("discord", "/deleted-secret"), await club.hook("ntfy", "/moved-secret")];
    for (const channel of channels) {
      await club.test(channel);
      await club.channel(channel, ({ state }) => state === "stopped");
    }
    await club.seats[1].play(club.seats[1].action("propose_motion").suggestion);
    await settle(club.seats);
    await club.seats[2].play({ kind: "second_motion", motion: club.seats[2].view.motions.at(-1).id });
    await club.flush();
    assert.deepEqual(
      hooks.requests.map(({ path }) => path),
      ["/deleted-secret", "/moved-secret"],
    );
    await club.test(channels[0]);
    await club.channel(channels[0], ({ state, failure }) => state === "active" && !failure);
    assert.doesNotMatch(club.server.run.stderr + (await club.owner.send("GET", "/api/channels")).text, /-secret/);
  });

  it("never open a connection to a host that is neither public nor allowed", async (t) => {
    const env = ({ url }) => ({ http_proxy: url, ALL_PROXY: url, no_proxy: "", NO_PROXY: "" });
    const club = await NotifiedClub.open(t, shared, { allowHooks: false, env });
    for (const host of ["127.0.0.1", "localhost", "2130706433", "[::ffff:127.0.0.1]"]) {
      const form = { service: "ntfy", address: `http://${host}:${club.hooks.port}/topic`, occasions: [] };
      const channel = await club.owner.ok("POST", "/api/channels", form);
      await club.test(channel);
      assert.match((await club.channel(channel, ({ failure }) => failure)).failure, /not on the public Internet/);
    }
    assert.equal(club.hooks.connections, 0);
    const form = { service: "ntfy", address: club.hooks.url.replace("http", "ftp"), occasions: [] };
    assert.equal(await club.owner.failure("POST", "/api/channels", form), "400 bad_address");
  });

  it("go once from two servers, past a stalled service and proxy variables, and outlive a crash", async (t) => {
    const env = ({ url }) => ({ http_proxy: url, no_proxy: "", NO_PROXY: "" });
    const club = await NotifiedClub.open(t, shared, { env });
    await club.found({ members: 4 });
    const { hooks } = club;
    const visitor = club.visitors[1];
    const paths = ["/a", "/b", "/c", "/d", "/e"];
    for (const path of paths) await club.hook("ntfy", path, { visitor });
    const motions = [await club.move("Before the crash")];
    await club.server.restart("SIGKILL");
    await club.serve(club.databaseUrl);
    await club.sit();
    await club.flush();

    hooks.answers["/stalled"] = ["stall"];
    const stalled = await club.hook("ntfy", "/stalled", { occasions: [] });
    await club.test(stalled);
    await hooks.nth("/stalled", 1);
    motions.push(await club.move("During the stall"));
    club.clock.advance(burstSeconds);
    for (const path of paths) await hooks.nth(path, 2);
    assert.equal((await club.channel(stalled, Boolean)).tried_at, undefined);
    await club.owner.ok("DELETE", `/api/channels/${stalled.id}`);
    await club.flush();
    // A request meant for a proxy would have the whole URL as its path.
    for (const path of paths) assert.deepEqual(motionsIn(hooks.to(path)), motions);
    assert.equal(hooks.to("/stalled").length, 1);
  });

  it("follow a member's choices and his seat, and are nobody else's to manage", async (t) => {
    const club = await NotifiedClub.open(t, shared);
    await club.found({ members: 5 });
    const [, leaver, chooser] = club.visitors;
    const list = `/api/campaigns/${club.campaign}/channels`;
    await club.hook("ntfy", "/leaver", { visitor: leaver });
    const own = await club.hook("ntfy", "/chooser", { visitor: chooser, occasions: [] });
    const clubs = await club.hook("ntfy", "/club", { list });
    assert.equal(await leaver.failure("GET", list), "403 forbidden");
    assert.equal(await new Visitor(club.server).failure("GET", "/api/channels"), "401 signed_out");
    for (const { id } of [own, clubs]) {
      for (const [method, path, body] of [
        ["PUT", "", { occasions: [] }],
        ["POST", "/test"],
        ["DELETE", ""],
      ])
        assert.equal(await leaver.failure(method, `/api/channels/${id}${path}`, body), "404 not_found");
    }

    const first = await club.move("Tea");
    const [gone] = club.seats.splice(1, 1);
    await club.owner.ok("DELETE", `/api/campaigns/${club.campaign}/seats/${gone.view.me}/member`);
    await chooser.ok("PUT", `/api/channels/${own.id}`, { occasions: ["division"] });
    const second = await club.move("Cake");
    await club.flush();
    assert.deepEqual(club.hooks.to("/leaver"), []);
    assert.deepEqual(motionsIn(club.hooks.to("/chooser")), [second]);
    assert.match(club.hooks.to("/chooser")[0].text, /Club business/);
    assert.deepEqual(motionsIn(club.hooks.to("/club")), [first, second]);

    await chooser.ok("POST", "/api/calendar");
    await chooser.ok("POST", "/api/account/deletion", { password });
    const left = "SELECT count(*) FROM channels WHERE address LIKE '%chooser' UNION ALL SELECT count(*) FROM calendars";
    assert.equal(await club.sql(left), "0\n0");
  });

  it("tell an organiser who does not play of club business, and of nobody's move", async (t) => {
    const club = await NotifiedClub.open(t, shared);
    await club.hook("ntfy", "/organiser");
    const { campaign, seats } = await club.owner.found("From the chair", false);
    await Visitor.signUp(club.server, tokenOf(seats[0].link), "Member");
    await club.owner.ok("DELETE", `/api/campaigns/${campaign}/seats/${seats[0].seat}/member`);
    await club.flush();
    const [{ text }] = club.hooks.requests;
    assert.deepEqual(new Set(text.match(/(?<=^From the chair: ).*/gm)), new Set(["Club business"]));
  });

  it("include a private calendar of my deadlines and the club nights", async (t) => {
    const club = await NotifiedClub.open(t, shared);
    const night = { day: "thursday", begins: 19 * 60 };
    await club.found();
    const pacing = { pace: "daily", time_zone: "America/New_York", club_night: night };
    await club.seats[0].play({ kind: "set_pacing", pacing });
    const [, member] = club.visitors;
    const calendar = new Visitor(club.server);
    const renew = async () => new URL((await member.ok("POST", "/api/calendar")).link).pathname;
    const starts = async (path) => {
      const { text, headers } = await calendar.send("GET", path);
      assert.equal(headers["content-type"], "text/calendar; charset=utf-8");
      return text.match(/(?<=^DTSTART:)\w+/gm);
    };
    // Seven in the evening in New York is midnight in UTC.
    const nights = ["20300111T000000Z", "20300118T000000Z", "20300125T000000Z", "20300201T000000Z"];
    const old = await renew();
    assert.deepEqual(await starts(old), ["20300109T090000Z", ...nights]);
    await club.seats[1].play(club.seats[1].action("done").suggestion);
    const renewed = await renew();
    assert.deepEqual(await starts(renewed), nights);
    assert.equal(await calendar.failure("GET", old), "404 bad_token");
    await member.ok("DELETE", "/api/calendar");
    assert.equal(await calendar.failure("GET", renewed), "404 bad_token");
  });
});
