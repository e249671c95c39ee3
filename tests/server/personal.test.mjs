import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, it } from "node:test";
import { password, tokenOf, Visitor } from "../support/visitor.mjs";
import { programOf, signIn, smallClub } from "./people.mjs";
import { sharedPostgres } from "./setup.mjs";
import { scratch, succeed } from "./subcommands.mjs";

const plot = "Bob means to sell us.\n\0 <b>الخرطوم</b> 🐪 ";
const bearing = (token) => [undefined, { authorization: `Bearer ${token}` }];

describe("what one person keeps in a campaign", () => {
  const shared = sharedPostgres();

  it("keeps a notebook for him alone, on any device, and never overwrites what he has not seen", async (t) => {
    const { server, sql, owner, alice, bob, campaign, path, ids, invite } = await smallClub(t, shared);
    const notebook = `${path}/notebook`;
    const textOf = async (visitor) => (await visitor.ok("GET", notebook)).text;
    const laptop = await signIn(server, "Alice");
    await alice.ok("PUT", notebook, { text: plot, replaces: 0 });
    assert.deepEqual(await laptop.ok("GET", notebook), { text: plot, revision: 1, most_characters: 15000 });
    for (const replaces of [0, 2, -1])
      assert.equal(await laptop.failure("PUT", notebook, { text: "", replaces }), "409 stale");
    assert.equal(await laptop.failure("PUT", notebook, { text: "x".repeat(15001), replaces: 1 }), "400 too_long");
    await laptop.ok("PUT", notebook, { text: "🐪".repeat(15000), replaces: 1 });
    const race = [alice, laptop].map((device) => device.send("PUT", notebook, { text: plot, replaces: 2 }));
    assert.deepEqual((await Promise.all(race)).map(({ status }) => status).sort(), [200, 409]);

    assert.deepEqual([await textOf(bob), await textOf(owner)], ["", ""]);
    const { token } = await programOf(alice, campaign);
    for (const borrower of [new Visitor(server), bob])
      assert.equal(await borrower.failure("GET", notebook, ...bearing(token)), "403 forbidden");

    await owner.ok("DELETE", `${path}/seats/${ids[1]}/member`);
    assert.equal(await textOf(await Visitor.signUp(server, await invite(ids[1]), "Carol")), "");
    await bob.ok("DELETE", `${path}/seat`);
    await alice.ok("POST", "/api/invitations/accept", { token: await invite(ids[2]) });
    assert.equal(await textOf(alice), plot);
    await alice.ok("POST", "/api/account/deletion", { password });
    assert.equal(await sql("SELECT count(*) FROM notebooks"), "0");
  });

  it("puts a notebook in a backup, and in no export", async (t) => {
    const { databaseUrl, alice, campaign, path } = await smallClub(t, shared);
    await alice.ok("PUT", `${path}/notebook`, { text: plot, replaces: 0 });
    const folder = scratch(t);
    const [backup, exported] = ["backup", "export"].map((name) => join(folder, name));
    await succeed("export", campaign, exported, "--database-url", databaseUrl);
    assert.match(readFileSync(exported, "utf8"), /Alice/);
    assert.doesNotMatch(readFileSync(exported, "utf8"), /means to sell/);
    await succeed("backup", backup, "--database-url", databaseUrl);
    const restored = await shared.postgres.createDatabase();
    await succeed("restore", backup, "--database-url", restored);
    const { server } = await shared.serve(t, { demo: 0, databaseUrl: restored });
    assert.equal((await (await signIn(server, "Alice")).ok("GET", `${path}/notebook`)).text, plot);
  });

  it("remembers how far he has read, which never goes back and reaches nobody else", async (t) => {
    const { server, owner, alice, bob, campaign, path, ids, invite } = await smallClub(t, shared);
    const lookedBy = async (visitor) => (await visitor.ok("GET", `${path}/visit`)).looked;
    const his = await bob.sit(campaign);
    const updates = () => his.frames.filter(({ type }) => type === "update").length;
    const before = updates();
    for (const through of [3, 2]) await alice.ok("PUT", `${path}/looked`, { through });
    assert.equal(await alice.failure("PUT", `${path}/looked`, { through: -1 }), "400 bad_request");
    assert.deepEqual([await lookedBy(await signIn(server, "Alice")), await lookedBy(bob)], [3, 0]);
    await his.barrier();
    assert.equal(updates(), before);

    const links = [
      (await programOf(alice, campaign)).token,
      tokenOf((await owner.ok("POST", `${path}/spectators`)).link),
    ];
    for (const token of links)
      assert.deepEqual(await new Visitor(server).ok("GET", `${path}/visit`, ...bearing(token)), { name: "Three" });

    for (const member of [alice, bob]) await member.ok("DELETE", `${path}/seat`);
    await alice.ok("POST", "/api/invitations/accept", { token: await invite(ids[2]) });
    assert.equal(await lookedBy(alice), 0, "another seat has another log");
  });
});
