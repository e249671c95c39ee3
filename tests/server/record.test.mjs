import assert from "node:assert/strict";
import { after, before, describe, it } from "node:test";
import { runOn } from "../scenario/files.mjs";
import { playUntil } from "../support/seat.mjs";
import { Server } from "../support/server.mjs";
import { tokenOf, Visitor } from "../support/visitor.mjs";
import { say, unlimited } from "./setup.mjs";

describe("the record of a campaign", () => {
  let server, owner, path, token, hash, early, text;
  const bearer = (secret) => ["GET", path, undefined, { authorization: `Bearer ${secret}` }];
  const turned = (face) => (face % 6) + 1;

  before(async () => {
    server = await Server.start({ demo: 1, args: unlimited });
    owner = await Visitor.signUp(server, server.ownerToken, "Owner");
    const { campaign } = await owner.ok("POST", "/api/practice", {});
    path = `/api/campaigns/${campaign}/record`;
    ({ token } = await owner.ok("POST", `/api/campaigns/${campaign}/token`));
    const own = await owner.sit(campaign);
    hash = own.view.seed.hash;
    early = [await owner.failure("GET", path), await new Visitor(server).failure(...bearer(token))];
    await own.play(say("Not for the record"));
    await playUntil({ own }, (view) => view.calendar.window === "ended");
    ({ text } = await owner.send("GET", path));
  });
  after(() => server.dispose());

  async function faultsAfter(alter) {
    const record = JSON.parse(text);
    const altered = alter(record, (kind, fits = () => true) =>
      record.events.find((each) => each.kind === kind && fits(each)),
    );
    const { status, lines } = await runOn(JSON.stringify(record), "verify");
    assert.equal(status, 1);
    return { faults: lines.slice(0, -1), altered };
  }

  it("opens at the end and not before, to members alone", async () => {
    assert.deepEqual(early, ["409 not_ended", "409 not_ended"]);
    assert.equal((await new Visitor(server).send(...bearer(token))).text, text);
    assert.equal(await new Visitor(server).failure("GET", path), "401 signed_out");
    assert.equal(await new Visitor(server).failure(...bearer(server.demos[0].seats.prime_minister)), "403 forbidden");
    const stranger = await Visitor.signUp(server, tokenOf((await owner.found("Other")).seats[1].link), "Stranger");
    assert.equal(await stranger.failure("GET", path), "403 forbidden");
    assert.ok(!text.includes(token) && !text.includes("Not for the record"));
  });

  it("verifies against the hash shown at the start, and no other", async () => {
    const rolls = JSON.parse(text).events.filter(({ kind }) => kind === "rolled").length;
    const good = await runOn(text, "verify", "--hash", hash.toUpperCase());
    assert.equal(good.status, 0, good.stdout);
    assert.match(good.stdout, new RegExp(`^All ${rolls} rolls follow`));
    const bad = await runOn(text, "verify", "--hash", "0".repeat(64));
    assert.equal(bad.status, 1);
    assert.match(bad.stdout, /not the one that you gave/);
  });

  it("names the one roll that was altered", async () => {
    const { faults, altered } = await faultsAfter((_, find) => {
      const roll = find("rolled", ({ label }) => label.startsWith("1875-02/politics/"));
      const face = roll.face;
      roll.face = turned(face);
      return `the roll "${roll.label}" is recorded as ${roll.face}, but the seed gives ${face}`;
    });
    assert.equal(faults.length, 1);
    assert.ok(faults[0].endsWith(altered), faults[0]);
  });

  const turn = (holder, field) => Object.assign(holder, { [field]: turned(holder[field]) });
  const forgeries = {
    "another seed": [(record) => Object.assign(record, { seed: "1".repeat(64) }), /seed_hash/],
    "a budget's die": [(_, find) => turn(find("budget_set"), "die"), /shows \d for the roll "1875-01\/budget"/],
    "a budget": [(_, find) => find("budget_set").budget++, /the budget does not follow/],
    "a political die": [(_, find) => turn(find("level_set", ({ roll }) => roll).roll, "die"), /politics\//],
    "a levy's die": [(_, find) => turn(find("levy_raised").dice, 1), /1875-01\/multiple\/sudan/],
    "a success die": [(_, find) => turn(find("success_rolled", ({ dice }) => dice.length).dice, 0), /success\//],
    "another card": [(_, find) => Object.assign(find("card_drawn"), { card: "card_1" }), /the card does not follow/],
    "a roll left out": [
      (record) => Object.assign(record, { events: record.events.filter(({ label }) => label !== "1875-01/budget") }),
      /has no roll "1875-01\/budget"/,
    ],
    "a record cut short": [(record) => record.events.splice(100), /stop before the campaign's end/],
  };
  for (const [what, [alter, fault]] of Object.entries(forgeries)) {
    it(`notices ${what}`, async () => assert.match((await faultsAfter(alter)).faults[0], fault));
  }
});
