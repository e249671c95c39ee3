import assert from "node:assert/strict";
import { join } from "node:path";
import { describe, it } from "node:test";
import { Subscription } from "../support/push.mjs";
import { eventually } from "../support/signal.mjs";
import { password } from "../support/visitor.mjs";
import { NotifiedClub } from "./notified_club.mjs";
import { sharedPostgres } from "./setup.mjs";
import { scratch, succeed } from "./subcommands.mjs";

describe("web push", () => {
  const shared = sharedPostgres();
  const channelsOf = async (visitor) => (await visitor.ok("GET", "/api/channels")).channels;

  it("is encrypted for one browser and signed with keys that outlast a restart", async (t) => {
    const club = await NotifiedClub.open(t, shared);
    await club.found({ members: 4 });
    const [, member] = club.visitors;
    const { public_key } = await member.ok("GET", "/api/push");
    const phone = new Subscription(club.hooks, "/phone");
    await member.ok("POST", "/api/channels", phone.form);
    const words = `"Tea" 🐘 ${"\\".repeat(400)}`;
    const motion = await club.move(words);
    await club.flush();
    const { headers, vapid, payload } = await phone.next();
    assert.deepEqual([vapid.key, vapid.aud, vapid.sub], [public_key, club.hooks.url, club.server.url]);
    assert.match(headers.topic, /^[\w-]{32}$/);
    // A sitting lasts 48 hours, and the burst took 20 seconds of it.
    assert.equal(Number(headers.ttl), 48 * 3600 - 20);
    assert.ok(payload.body.includes(words), payload.body);
    assert.equal(payload.link, `/#campaign=${club.campaign}&page=house&motion=${motion}`);
    await club.server.stop();
    await club.server.start();
    assert.deepEqual(await member.ok("GET", "/api/push"), { public_key });
  });

  it("brings no news after a restore to a phone that may have been signed out since", async (t) => {
    const club = await NotifiedClub.open(t, shared);
    await club.found({ members: 2 });
    const phone = new Subscription(club.hooks, "/phone");
    await club.owner.ok("POST", "/api/channels", phone.form);
    await club.owner.ok("POST", "/api/calendar");
    await club.owner.ok("POST", `/api/campaigns/${club.campaign}/club-link`);
    await club.move("Waiting at the backup");
    const { public_key } = await club.owner.ok("GET", "/api/push");
    await club.server.stop();
    const [file, restored] = [join(scratch(t), "club.jsonl"), await shared.postgres.createDatabase()];
    await succeed("backup", file, "--database-url", club.databaseUrl);
    await succeed("restore", file, "--database-url", restored);
    const { server, sql } = await club.serve(restored);
    const { vapid, payload } = await phone.next();
    assert.deepEqual([vapid.key, payload.title], [public_key, "Notices have stopped"]);
    assert.match(payload.body, /restored from a backup/);
    await Object.assign(club, { sql }).flush();
    assert.equal(phone.unread, 0);

    const owner = Object.assign(club.owner, { server });
    assert.equal(await owner.failure("GET", "/api/channels"), "401 signed_out");
    await owner.ok("POST", "/api/session", { name: "Owner", password });
    assert.deepEqual(await channelsOf(owner), []);
  });

  it("says once that a sign-in has run out, and brings that phone no more news", async (t) => {
    const club = await NotifiedClub.open(t, shared);
    await club.found({ members: 5 });
    const phone = new Subscription(club.hooks, "/phone");
    await club.visitors[1].ok("POST", "/api/channels", phone.form);
    await club.seats.splice(1, 1)[0].close();
    await club.sql("UPDATE sessions SET expires_at = now() WHERE token_hash IN (SELECT session FROM channels)");
    assert.equal((await club.pushTo(phone)).title, "Notices have stopped");
    await club.move("Cake");
    await club.flush();
    assert.equal(phone.unread, 0);
  });

  it("belongs to whoever subscribed last, and is dropped when the service forgets it", async (t) => {
    const club = await NotifiedClub.open(t, shared);
    await club.found({ members: 2 });
    const [, member] = club.visitors;
    const phone = new Subscription(club.hooks, "/phone");
    await member.ok("POST", "/api/channels", phone.form);
    for (const status of [404, 410]) {
      club.hooks.answers["/phone"] = [{ status }];
      await club.owner.ok("POST", "/api/channels", phone.form);
      await club.test(await club.owner.ok("POST", "/api/channels", phone.form));
      await eventually(async () => (await channelsOf(club.owner)).length === 0, "the subscription to be dropped");
    }
    assert.deepEqual(await channelsOf(member), []);
  });

  it("refuses keys that cannot be used, and posts to no address that a webhook may not", async (t) => {
    const club = await NotifiedClub.open(t, shared, { allowHooks: false });
    const { form } = new Subscription(club.hooks, "/phone");
    const offTheCurve = Buffer.alloc(65, 4).toString("base64url");
    for (const keys of [undefined, { ...form.keys, auth: "AAAA" }, { ...form.keys, p256dh: offTheCurve }])
      assert.equal(await club.owner.failure("POST", "/api/channels", { ...form, keys }), "400 bad_request");
    const channel = await club.owner.ok("POST", "/api/channels", form);
    await club.test(channel);
    assert.match((await club.channel(channel, ({ failure }) => failure)).failure, /not on the public Internet/);
    assert.equal(club.hooks.connections, 0);
  });
});
