import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { MailServer } from "../support/mail.mjs";
import { Seat } from "../support/seat.mjs";
import { Run } from "../support/server.mjs";
import { password, tokenOf, Visitor } from "../support/visitor.mjs";
import { assertShutOut, hears, programOf, signIn, smallClub } from "./people.mjs";
import { say, serverFor, sharedPostgres } from "./setup.mjs";

const phone =
  "Mozilla/5.0 (Linux; Android 14) AppleWebKit/537.36 (KHTML, like Gecko) Chrome/126.0 Mobile Safari/537.36";
const fresh = "a thin red line";
const signInWith = async (server, word, name = "Alice") =>
  (await new Visitor(server).send("POST", "/api/session", { name, password: word })).status;
const recovery = (link, word = fresh) => ["POST", "/api/recoveries/accept", { token: tokenOf(link), password: word }];

async function operatorsLink(...args) {
  const run = new Run(["recover", ...args]);
  assert.equal(await run.ended, 0, run.stderr);
  return run.stdout.trim();
}

describe("sign-ins and passwords", () => {
  const shared = sharedPostgres();

  it("lists an account's sign-ins, and ends any of its own with its sockets", async (t) => {
    const { server, sql, alice, bob, campaign } = await smallClub(t, shared);
    const mobile = await signIn(server, "Alice", { "user-agent": phone });
    await sql("UPDATE sessions SET began_at = '2020-01-01Z', used_at = '2020-01-02Z'");
    const atHome = await alice.sit(campaign);
    const [here, there] = (await alice.ok("GET", "/api/account/sign-ins")).sign_ins;
    const [began, lastUsed] = ["2020-01-01", "2020-01-02"].map((day) => Date.parse(day) / 1000);
    assert.deepEqual(there, { id: there.id, device: "Chrome on Android", began, last_used: lastUsed, current: false });
    assert.ok(here.current && here.last_used > lastUsed);

    const away = await mobile.sit(campaign);
    assert.equal(await bob.failure("DELETE", `/api/account/sign-ins/${there.id}`), "404 not_found");
    await alice.ok("DELETE", `/api/account/sign-ins/${there.id}`);
    await assertShutOut(away);
    assert.equal(await mobile.failure("GET", "/api/account/sign-ins"), "401 signed_out");
    await atHome.play(say("Still here"));
  });

  it("changes a password for one who knows the old, and ends his other sign-ins", async (t) => {
    const { server, alice, campaign } = await smallClub(t, shared);
    const away = await (await signIn(server, "Alice")).sit(campaign);
    const change = (old_password, word) => ["PUT", "/api/account/password", { old_password, password: word }];
    assert.equal(await new Visitor(server).failure(...change(password, fresh)), "401 signed_out");
    assert.equal(await alice.failure(...change("a wrong guess", fresh)), "403 bad_credentials");
    assert.equal(await alice.failure(...change(password, "short")), "400 bad_password");
    await away.barrier();
    await alice.ok(...change(password, fresh));
    await assertShutOut(away);
    await alice.sit(campaign);
    assert.deepEqual([await signInWith(server, password), await signInWith(server, fresh)], [401, 200]);
  });

  it("recovers an account once by the operator's link, ends all its access, and tells its club", async (t) => {
    const { server, databaseUrl, sql, alice, bob, campaign } = await smallClub(t, shared);
    const [hers, his] = [await alice.sit(campaign), await bob.sit(campaign)];
    const { token, program } = await programOf(alice, campaign);
    const print = () => operatorsLink("alice", "--database-url", databaseUrl, "--public-url", server.url);
    const stale = await print();
    await sql("UPDATE recoveries SET expires_at = now()");
    const finder = new Visitor(server);
    assert.equal(await finder.failure(...recovery(stale)), "404 bad_token");
    const [link, spare] = [await print(), await print()];
    assert.ok(link.startsWith(`${server.url}/#recover=`));
    assert.equal(await finder.failure(...recovery(link, "short")), "400 bad_password");

    assert.equal((await finder.ok(...recovery(link))).account.name, "Alice");
    await hears(his, /password of Alice has been reset with a link from the server's operator/);
    await assertShutOut(hers, program);
    await assert.rejects(Seat.open(server, { campaign, token }), /bad_token/);
    await finder.sit(campaign);
    for (const dead of [link, spare]) assert.equal(await finder.failure(...recovery(dead)), "404 bad_token");
    assert.deepEqual([await signInWith(server, password), await signInWith(server, fresh)], [401, 200]);
    assert.ok(!server.run.stderr.includes(tokenOf(link)));
  });

  it("mails a link to a confirmed address, three at most, and answers alike for any name", async (t) => {
    const mail = await MailServer.start();
    t.after(() => mail.stop());
    const { server, sql, alice, bob, campaign } = await smallClub(t, shared, { args: mail.options });
    await mail.confirm(alice, "alice@club.test");
    const finder = new Visitor(server);
    for (const name of ["Nobody", "Bob", "\0", ...Array(5).fill("alice")])
      assert.deepEqual(await finder.ok("POST", "/api/recoveries", { name }), {});
    assert.equal(await sql(`SELECT count(*) FROM recoveries WHERE account = '${alice.account.id}'`), "3");
    // A lock would wait for the disk, which could be timed.
    const lastLock = () => sql(`SELECT xmax FROM accounts WHERE id = '${alice.account.id}'`);
    const locked = await lastLock();
    await finder.ok("POST", "/api/recoveries", { name: "alice@club.test" });
    assert.equal(await lastLock(), locked);
    const link = (await mail.next("alice@club.test")).links.find((each) => each.includes("#recover="));
    await finder.ok(...recovery(link));
    await hears(await bob.sit(campaign), /password of Alice has been reset with a link sent by mail/);
    assert.equal(await alice.failure("GET", "/api/campaigns"), "401 signed_out");
    assert.equal(await signInWith(server, fresh), 200);
  });

  it("takes a confirmed mail address for the name, as a phone types it, and answers alike for any", async (t) => {
    const mail = await MailServer.start();
    t.after(() => mail.stop());
    const { server, sql, alice, bob } = await smallClub(t, shared, { args: mail.options });
    await mail.confirm(alice, "alice@club.test");
    await bob.ok("POST", "/api/channels", { service: "email", address: "bob@club.test", occasions: [] });
    const finder = new Visitor(server);
    for (const name of [
      "nobody@club.test",
      "bob@club.test",
      "%@club.test",
      "",
      "Alice@Club.TEST ",
      "\u00a0alice@club.test\n",
    ])
      assert.deepEqual(await finder.ok("POST", "/api/recoveries", { name }), {});
    assert.equal(
      await sql("SELECT string_agg(name, ' ') FROM recoveries JOIN accounts ON id = account"),
      "Alice Alice",
    );
    const link = (await mail.next("alice@club.test")).links.find((each) => each.includes("#recover="));
    const preview = ["POST", "/api/recoveries/preview", { token: tokenOf(link) }];
    assert.deepEqual(await finder.ok(...preview), { name: "Alice" });
    await finder.ok(...recovery(link));
    assert.equal(await finder.failure(...preview), "404 bad_token");
  });

  it("prints the operator's link from a data folder, whether or not its server runs", async (t) => {
    const server = await serverFor(t);
    await Visitor.signUp(server, server.ownerToken, "Owner");
    const print = () => operatorsLink("Owner", "--data-dir", server.dataDir);
    const mistake = new Run(["recover", "Nobody", "--data-dir", server.dataDir]);
    assert.equal(await mistake.ended, 1);
    assert.match(mistake.stderr, /No account is named Nobody/);
    await new Visitor(server).ok(...recovery(await print()));
    await server.stop();
    const link = await print();
    await server.start();
    await new Visitor(server).ok(...recovery(link));
  });
});
