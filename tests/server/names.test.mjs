import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { password, tokenOf, Visitor } from "../support/visitor.mjs";
import { signIn, smallClub } from "./people.mjs";
import { sharedPostgres } from "./setup.mjs";
import { assertFails, succeed } from "./subcommands.mjs";

const nameAfterSignIn = async (server, name) =>
  (await (await signIn(server, name)).ok("GET", "/api/session")).account.name;

describe("names and pasted links", () => {
  const shared = sharedPostgres();

  it("a name is one name on every keyboard, and no new one may pass for it", async (t) => {
    const { server, owner, path, databaseUrl } = await smallClub(t, shared);
    const newSeat = async () => tokenOf((await owner.ok("POST", `${path}/seats`)).link);
    const { account } = await Visitor.signUp(server, await newSeat(), "\uFEFF Rene\u0301e\u00A0 O'Neil-Işık ");
    assert.equal(account.name, "Renée O'Neil-Işık");
    for (const typed of ["Renée O’Neil-Işık ", "RENE\u0301E  O`NEIL–IŞIK"])
      assert.equal(await nameAfterSignIn(server, typed), account.name);
    assert.match(await succeed("recover", "renée o’neil-ışık ", "--database-url", databaseUrl), /#recover=/);

    const token = await newSeat();
    for (const [name, code, words] of [
      ["renée o’neil-işık", "name_taken", /has that name/],
      ["Ａｌｉｃｅ", "name_taken", /has that name/],
      ["Ali\u200Dce", "name_taken", /has that name/],
      ["\u0410lice", "name_taken", /looks too much like/],
      ["AIice", "name_taken", /looks too much like/],
      ["B0b", "name_taken", /looks too much like/],
      ["Ca\u200Brol", "bad_name", /cannot be seen \(U\+200B\)/],
      ["Ca\u202Erol", "bad_name", /cannot be seen \(U\+202E\)/],
      ["\u3164", "bad_name", /cannot be seen \(U\+3164\)/],
      ["\u2800", "bad_name", /cannot be seen/],
      ["\u200D\u0301", "bad_name", /can be seen/],
    ]) {
      const { body } = await new Visitor(server).send("POST", "/api/accounts", { token, name, password });
      assert.equal(body.code, code, name);
      assert.match(body.message, words, name);
    }
    for (const name of ["Alicé", "Алиса", "علی\u200Cرضا", "山田 太郎", "Bob ❤️ 👩\u200D🚀"])
      assert.equal((await Visitor.signUp(server, await newSeat(), name)).account.name, name);
  });

  it("of two who sign up at once as look-alikes, on two servers, one is refused", async (t) => {
    const { server, owner, path, databaseUrl } = await smallClub(t, shared);
    const second = await shared.serve(t, { demo: 0, databaseUrl });
    const links = [await owner.ok("POST", `${path}/seats`), (await owner.found("Other", false)).seats[0]];
    const signUp = (at, { link }, name) =>
      new Visitor(at).send("POST", "/api/accounts", { token: tokenOf(link), name, password });
    const replies = await Promise.all([
      signUp(server, links[0], "Carol"),
      signUp(second.server, links[1], "\u0421arol"),
    ]);
    assert.deepEqual(replies.map(({ status }) => status).sort(), [200, 409]);
  });

  it("older accounts whose names now count as the same each keep their own", async (t) => {
    const { server, sql, databaseUrl, bob } = await smallClub(t, shared);
    await sql(`UPDATE accounts SET name = 'O''Brien', name_key = 'stale 1' WHERE name = 'Alice';
               UPDATE accounts SET name = 'O’Brien', name_key = 'stale 2' WHERE name = 'Bob';
               UPDATE accounts SET name = U&'\\3164', name_key = 'stale 3' WHERE name = 'Owner'`);
    await server.restart();
    assert.equal(await nameAfterSignIn(server, "o'brien "), "O'Brien");
    assert.equal(await nameAfterSignIn(server, "o’brien "), "O’Brien");
    assert.equal(await nameAfterSignIn(server, "\u3164"), "\u3164");
    await assertFails(
      ["recover", "O`Brien", "--database-url", databaseUrl],
      /Several accounts.*\n {2}O'Brien\n {2}O’Brien/,
    );

    await bob.ok("PUT", "/api/account/password", { old_password: password, password: "only for Bob" });
    const { account } = await new Visitor(server).ok("POST", "/api/session", {
      name: "O'Brien",
      password: "only for Bob",
    });
    assert.equal(account.name, "O’Brien");
    assert.equal(await bob.failure("POST", "/api/account/deletion", { password }), "403 bad_credentials");
  });

  it("an invitation works with punctuation round it, and is called used only if it was", async (t) => {
    const { server, owner, path } = await smallClub(t, shared);
    const token = tokenOf((await owner.ok("POST", `${path}/seats`)).link);
    const preview = async (pasted) =>
      (await new Visitor(server).send("POST", "/api/invitations/preview", { token: pasted })).body;
    for (const pasted of [`${token}.`, ` ${token}).\n`, `“${token.toUpperCase()}”`])
      assert.equal((await preview(pasted)).name, "Three", pasted);
    for (const mistyped of [token.slice(0, -1), `${token}a`, "0".repeat(48), ""])
      assert.match((await preview(mistyped)).message, /^This link is mistyped or no longer valid/, mistyped);
    await Visitor.signUp(server, `${token}.`, "Carol");
    assert.match((await preview(`${token}.`)).message, /has been used/);
  });
});
