import assert from "node:assert/strict";
import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, it } from "node:test";
import { Clock } from "../support/clock.mjs";
import { MailServer } from "../support/mail.mjs";
import { password, tokenOf, Visitor } from "../support/visitor.mjs";
import { hears, smallClub } from "./people.mjs";
import { say, sharedPostgres } from "./setup.mjs";
import { assertFails, scratch, succeed } from "./subcommands.mjs";

async function checksFor(owner, headers) {
  const { checks } = await owner.ok("GET", "/api/server", undefined, headers);
  for (const { verdict, remedy } of checks) assert.equal(verdict === "right", remedy === undefined);
  return Object.fromEntries(checks.map((check) => [check.topic, check]));
}

const verdictsOf = (checks) => Object.fromEntries(Object.values(checks).map(({ topic, verdict }) => [topic, verdict]));

async function checkWhen(owner, topic, verdict) {
  for (;;) {
    const check = (await checksFor(owner))[topic];
    if (check.verdict === verdict) return check;
  }
}

describe("the server's owner", { timeout: 300_000 }, () => {
  const shared = sharedPostgres();
  const claim = (server, token) =>
    new Visitor(server).failure("POST", "/api/accounts", { token, name: "Eve", password });

  it("is whoever has the printed link or the phrase, and only until there is one", async (t) => {
    const plain = await shared.serve(t, { demo: 0 });
    for (const token of ["", " ", "owner"]) assert.equal(await claim(plain.server, token), "404 bad_token");

    const phrase = "Gordon's camel ate the pink marmalade";
    const { server, databaseUrl } = await shared.serve(t, { demo: 0, args: ["--owner-phrase", phrase] });
    for (const token of ["", "Gordon's camel"]) assert.equal(await claim(server, token), "404 bad_token");
    const owner = await Visitor.signUp(server, "gordon’s camel  ate the pink marmalade ", "Owner");
    assert.equal(owner.account.owner, true);
    assert.equal(await claim(server, server.ownerToken), "404 bad_token");
    await server.restart();
    assert.equal(await claim(server, phrase), "404 bad_token");
    assert.doesNotMatch(server.run.stderr, /camel/);
    await assertFails(["serve", "--database-url", databaseUrl, "--owner-phrase", "wargames club"], /20 letters/);
  });

  it("makes a password link with his own password, whose use the club hears of, until he is replaced", async (t) => {
    const { server, databaseUrl, owner, alice, bob, campaign } = await smallClub(t, shared);
    const order = (account, own = password) => ["POST", "/api/server/password-links", { account, password: own }];
    const accept = ({ link }) => [
      "POST",
      "/api/recoveries/accept",
      { token: tokenOf(link), password: "a thin red line" },
    ];
    assert.equal(await owner.failure(...order(alice.account.id, "a wrong guess")), "403 bad_credentials");
    for (const id of ["nobody", "\0"]) assert.equal(await owner.failure(...order(id)), "404 not_found");

    const made = await owner.ok(...order(alice.account.id));
    assert.equal((await new Visitor(server).ok(...accept(made))).account.name, "Alice");
    await hears(await bob.sit(campaign), /The password of Alice has been reset with a link from the server's operator/);
    assert.equal(await alice.failure("GET", "/api/campaigns"), "401 signed_out");
    assert.equal(await new Visitor(server).failure(...accept(made)), "404 bad_token");

    const kept = await owner.ok(...order(bob.account.id));
    await succeed("owner", "bob", "--database-url", databaseUrl);
    assert.equal(await new Visitor(server).failure(...accept(kept)), "404 bad_token");
    assert.equal(await owner.failure("GET", "/api/server"), "403 forbidden");
    for (let guess = 0; guess < 10; guess++) await bob.send(...order(owner.account.id, "a wrong guess"));
    assert.equal(await bob.failure(...order(owner.account.id)), "429 too_many_attempts");
  });

  it("sees the campaigns, but nothing that a letter would change", async (t) => {
    const { owner, alice, campaign, ids } = await smallClub(t, shared);
    const listed = async () => (await owner.ok("GET", "/api/server")).campaigns;
    await alice.ok("POST", "/api/practice", {});
    const before = await listed();
    assert.deepEqual(
      before.map(({ founded, ...rest }) => rest),
      [{ campaign, name: "Three", organiser: "Owner", members: ["Owner", "Alice", "Bob"] }],
    );
    await (await alice.sit(campaign)).play({ ...say("Let us plot."), channel: "letter", to: ids[2] });
    assert.deepEqual(await listed(), before);
  });

  it("is told what is wrong with a server on plain HTTP, or behind a proxy that it does not trust", async (t) => {
    const { server, owner } = await smallClub(t, shared);
    const { disk: _, ...atHome } = await checksFor(owner);
    assert.deepEqual(verdictsOf(atHome), {
      ...{ address: "attention", https: "attention", proxy: "right" },
      ...{ push: "attention", mail: "attention", backups: "wrong" },
    });
    const signInAt = (origin) =>
      owner.ok("POST", "/api/session", { name: "Owner", password }, { origin, host: new URL(origin).host });
    await signInAt(`http://club.test:${server.port}`);
    assert.equal((await checksFor(owner)).https.verdict, "wrong");

    await signInAt("https://club.test");
    const unnamed = await checksFor(owner, { "x-forwarded-for": "192.0.2.7" });
    assert.match(unnamed.https.remedy, /DESPATCHBOX_PUBLIC_URL to https:\/\/club\.test\.$/);
    assert.match(unnamed.proxy.remedy, /DESPATCHBOX_TRUSTED_PROXY to 127\.0\.0\.1\.$/);
    assert.match((await checksFor(owner)).proxy.remedy, /X-Forwarded-For/);
  });

  it("sees mail and backups go right and wrong", async (t) => {
    const [mail, clock, folder] = [await MailServer.start(), new Clock(), join(scratch(t), "backups")];
    let stopped;
    const stopMail = () => (stopped ??= mail.stop());
    t.after(stopMail);
    writeFileSync(folder, "in the way");
    const args = [
      ...["--public-url", "https://club.test", "--trusted-proxy", "127.0.0.1"],
      ...["--keep-backups", "2", "--backup-dir", folder, ...mail.options, ...clock.options],
    ];
    const { owner } = await smallClub(t, shared, { args });
    t.after(() => clock.remove());
    const first = await checksFor(owner, { "x-forwarded-for": "192.0.2.7" });
    assert.deepEqual(
      ["address", "https", "proxy", "mail"].map((topic) => first[topic].verdict),
      ["right", "right", "right", "attention"],
    );
    assert.match(first.disk.finding, /\d\.\d GB is free/);

    const { id } = await mail.confirm(owner, "owner@club.test", []);
    await stopMail();
    clock.advance(600);
    await checkWhen(owner, "backups", "wrong");
    await owner.ok("POST", `/api/channels/${id}/test`);
    assert.match((await checkWhen(owner, "mail", "wrong")).finding, /The mail server/);

    rmSync(folder);
    mkdirSync(folder);
    clock.advance(600);
    assert.match((await checkWhen(owner, "backups", "right")).finding, /daily-[\d-]+\.jsonl/);
  });
});
