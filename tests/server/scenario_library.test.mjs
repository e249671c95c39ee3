import assert from "node:assert/strict";
import { join } from "node:path";
import { describe, it } from "node:test";
import { builtInIds, otherEncodings, romanText, romanWith, savedForms } from "../scenario/files.mjs";
import { largestScenario } from "../scenario/largest.mjs";
import { password, settings, tokenOf, Visitor } from "../support/visitor.mjs";
import { sharedPostgres } from "./setup.mjs";
import { scratch, succeed } from "./subcommands.mjs";

const fileOf = (bytes) => ({ file: Buffer.from(bytes).toString("base64") });
const save = (text) => ["POST", "/api/scenarios/saved", fileOf(text)];
const saveAgain = (id, replaces, text) => ["PUT", `/api/scenarios/saved/${id}`, { ...fileOf(text), replaces }];
const found = (source) => ["POST", "/api/campaigns", { name: "Ours", settings, organiser_plays: true, ...source }];
const check = (text) => ["POST", "/api/scenarios/check", fileOf(text)];
const trial = (first, last, months = 2) => [
  "POST",
  "/api/scenarios/trial",
  { ...fileOf(romanText), months, first, last },
];
const named = (name) => romanWith((scenario) => Object.assign(scenario, { name }));
const draft = romanWith((scenario) => Object.assign(scenario.areas[3], { capital: "matium" }));

describe("built-in and saved scenarios", () => {
  const shared = sharedPostgres();

  /** The owner, and a member who has not yet leave to organise. */
  async function club(t) {
    const served = await shared.serve(t, { demo: 0 });
    const owner = await Visitor.signUp(served.server, served.server.ownerToken, "Owner");
    const member = await Visitor.signUp(served.server, tokenOf((await owner.found("First")).seats[1].link), "Member");
    const permit = () => owner.ok("PUT", `/api/accounts/${member.account.id}/permission`, { may_organise: true });
    return { ...served, owner, member, permit };
  }

  async function scenarioFounded(visitor, source) {
    const seat = await visitor.sit((await visitor.ok(...found(source))).campaign);
    return (await seat.query({ kind: "scenario" })).result.name;
  }

  it("lists every file of core/scenarios, and founds a campaign on any of them", async (t) => {
    const { owner } = await club(t);
    const { built_in } = await owner.ok("GET", "/api/scenarios");
    assert.deepEqual(built_in.map(({ id }) => id).sort(), builtInIds);
    assert.equal(built_in[0].id, "sun_never_sets");
    for (const { id, name } of built_in) {
      assert.equal(await scenarioFounded(owner, { built_in: id }), name);
      const { json } = await owner.ok("GET", `/api/scenarios/built-in/${id}`);
      assert.deepEqual((await owner.ok(...check(json))).faults, [], id);
    }
    assert.equal(await owner.failure(...found({ built_in: "atlantis" })), "404 not_found");
    assert.equal(await owner.failure(...found({ saved: "a\u0000b" })), "404 not_found");
    assert.equal(await owner.failure(...found({ built_in: "roman_frontier", saved: "s1" })), "400 bad_request");
  });

  it("keeps a draft with its faults, and plays it once it is mended", async (t) => {
    const { owner } = await club(t);
    const { id, revision } = await owner.ok(...save(draft));
    assert.deepEqual((await owner.ok("GET", "/api/scenarios")).saved, [{ id, name: "The Northern Frontier" }]);
    assert.deepEqual(await owner.ok("GET", `/api/scenarios/saved/${id}`), { json: draft, revision });
    assert.equal(await owner.failure(...found({ saved: id })), "400 bad_scenario");

    const mended = await owner.ok(...saveAgain(id, revision, named("Mended")));
    assert.deepEqual(await owner.ok(...saveAgain(id, revision, named("Mended"))), mended, "a retry changes nothing");
    assert.equal(await owner.failure(...saveAgain(id, revision, named("From another tab"))), "409 stale");
    assert.equal((await owner.ok("GET", "/api/scenarios")).saved[0].outline.posts, 5);
    assert.equal(await scenarioFounded(owner, { saved: id }), "Mended");
    for (const bytes of ["", "[]", '{"name":', otherEncodings["UTF-16 LE with a mark"], romanText.padEnd(2 ** 20 + 1)])
      assert.equal(await owner.failure(...save(bytes)), "400 bad_scenario");
  });

  it("shows a scenario to its owner alone, keeps twenty, backs them up and deletes them with him", async (t) => {
    const { owner, member, permit, databaseUrl, sql } = await club(t);
    for (const request of [save(romanText), check(romanText), trial(1, 1)])
      assert.equal(await member.failure(...request), "403 forbidden");
    await permit();
    const replies = await Promise.all(Array.from({ length: 22 }, () => member.send(...save(romanText))));
    assert.deepEqual(
      replies.flatMap(({ body }) => body.code ?? []),
      ["too_many", "too_many"],
    );
    const [{ id }, other] = (await member.ok("GET", "/api/scenarios")).saved;
    const path = `/api/scenarios/saved/${id}`;
    for (const request of [["GET", path], ["DELETE", path], saveAgain(id, 1, draft), found({ saved: id })])
      assert.equal(await owner.failure(...request), "404 not_found");
    await member.ok("DELETE", `/api/scenarios/saved/${other.id}`);

    const file = join(scratch(t), "backup");
    const restored = await shared.postgres.createDatabase();
    await succeed("backup", file, "--database-url", databaseUrl);
    await succeed("restore", file, "--database-url", restored);
    const digest = "SELECT count(*) || ' ' || md5(string_agg(json, '')) FROM scenarios";
    assert.match(`${await sql(digest)}`, /^19 /);
    assert.deepEqual(await shared.postgres.sql(restored, digest), await sql(digest));

    await member.ok("POST", "/api/account/deletion", { password });
    assert.match(`${await sql("SELECT count(*) FROM scenarios")}`, /^0\b/);
  });

  it("gives each fault at its path, each card in words, and a file as plain JSON however it was saved", async (t) => {
    const { owner } = await club(t);
    const [fault] = (await owner.ok(...check(draft))).faults;
    assert.deepEqual(
      [fault.path, fault.problem],
      ["areas[3].capital", 'there is no box "matium"; did you mean "mattium"?'],
    );
    const { cards } = await owner.ok(...check(romanText));
    assert.equal(cards.length, JSON.parse(romanText).cards.length);
    assert.ok(cards.flat().some((line) => line.startsWith("The fleet runs for home")));
    assert.deepEqual((await owner.ok(...check(largestScenario()))).faults, []);

    const read = (bytes) => ["POST", "/api/scenarios/reading", fileOf(bytes)];
    const clean = await owner.ok(...read(savedForms["plain UTF-8"]));
    assert.deepEqual([JSON.parse(clean.json).name, clean.faults], ["Cæsar’s Frontier", []]);
    for (const [form, bytes] of Object.entries(savedForms))
      assert.deepEqual(await owner.ok(...read(bytes)), clean, form);
    const guessed = await owner.ok(...read(draft));
    assert.deepEqual([JSON.parse(guessed.json).areas[3].capital, guessed.faults], ["mattium", [fault]]);
    const slip = await owner.ok(...read(romanText.replace('"clear", "city"', '"clear.", "city"')));
    assert.deepEqual([JSON.parse(slip.json).map.boxes[0].terrain, slip.faults.length], ["clear", 1]);
    assert.equal(await owner.failure(...read(romanText.slice(0, 500))), "400 bad_scenario");
  });

  it("has bots play a trial in turns, one at a time for each account", async (t) => {
    const { owner, member, permit } = await club(t);
    await permit();
    const first = await owner.ok(...trial(7, 7));
    assert.deepEqual([first.campaigns, first.months], [1, 2]);
    assert.deepEqual(await owner.ok(...trial(7, 7)), first);
    const [anothers, ...his] = await Promise.all([member, owner, owner].map((each) => each.send(...trial(1, 100, 24))));
    const [played, refused] = his.sort((a, b) => a.status - b.status);
    for (const { body } of [anothers, played]) assert.ok(body.campaigns >= 1 && body.campaigns < 100);
    assert.deepEqual([refused.status, refused.body.code], [429, "rate_limited"]);
    assert.match(refused.body.message, /still playing your last trial/);
    assert.deepEqual(await owner.ok(...trial(7, 7)), first, "he may ask again once it is over");
    for (const beyond of [trial(0, 1), trial(2, 1), trial(1, 101), trial(1, 1, 0), trial(1, 1, 121)])
      assert.equal(await owner.failure(...beyond), "400 bad_request");
  });
});
