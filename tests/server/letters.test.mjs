import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, it } from "node:test";
import { wholeLog } from "../fixtures/support/shown.mjs";
import { Seat } from "../support/seat.mjs";
import { password, Visitor } from "../support/visitor.mjs";
import { programOf, smallClub } from "./people.mjs";
import { say, sharedPostgres, talk } from "./setup.mjs";
import { invited, resealed, scratch, succeed } from "./subcommands.mjs";

const letter = (to, text) => ({ kind: "say", channel: "letter", to, text });

/** What a seat may read of the talk. A gap in its numbers would show where a letter was. */
async function readBy(seat) {
  await seat.barrier();
  const entries = await wholeLog(seat);
  assert.deepEqual(
    entries.map(({ number }) => number),
    entries.map((_, index) => index + 1),
  );
  return talk(entries);
}

describe("a letter", () => {
  const shared = sharedPostgres();
  const lookalike = 'In the open: "channel":"letter"';

  /** Alice and Bob have written to each other, and then Bob is removed. */
  async function afterBobIsRemoved(t) {
    const club = await smallClub(t, shared, { organiserPlays: false });
    const { owner, alice, bob, campaign, path, ids } = club;
    const [hers, his] = [await alice.sit(campaign), await bob.sit(campaign)];
    await hers.play(letter(ids[2], "To Bob"));
    await his.play(letter(ids[1], "To Alice"));
    await his.play(say(lookalike));
    await owner.ok("DELETE", `${path}/seats/${ids[2]}/member`);
    await hers.play(letter(ids[2], "To the bot"));
    return { ...club, hers };
  }

  it("is closed to the organiser who takes the seat, and open again to the man who left it", async (t) => {
    const { server, owner, bob, hers, campaign, path, ids, invite } = await afterBobIsRemoved(t);
    await owner.ok("POST", "/api/invitations/accept", { token: await invite(ids[2]) });
    const taken = await owner.sit(campaign);
    await hers.play(letter(ids[2], "To Owner"));
    for (const seat of [taken, (await programOf(owner, campaign)).program])
      assert.deepEqual(await readBy(seat), [lookalike, "To Owner"]);

    await owner.ok("DELETE", `${path}/seat`);
    await bob.ok("POST", "/api/invitations/accept", { token: await invite(ids[2]) });
    assert.deepEqual(await readBy(await bob.sit(campaign)), ["To Bob", "To Alice", lookalike]);
    assert.deepEqual(await readBy(hers), ["To Bob", "To Alice", lookalike, "To the bot", "To Owner"]);
    const projector = await Seat.connect(server, bob.socketOptions());
    await projector.hello({ campaign, public: true });
    assert.deepEqual(await readBy(projector), [lookalike]);
  });

  it("is closed to a new account that takes a deleted one's name and seat", async (t) => {
    const { owner, bob, campaign, ids } = await afterBobIsRemoved(t);
    await bob.ok("POST", "/api/account/deletion", { password });
    assert.deepEqual(await readBy(await (await invited(owner, campaign, ids[2], "Bob")).sit(campaign)), [lookalike]);
  });

  it("stays with the two people through an import, even of a file that gives it to the seat", async (t) => {
    const { owner, bob, campaign, ids, databaseUrl } = await afterBobIsRemoved(t);
    await invited(owner, campaign, ids[2], "Carol");
    const file = join(scratch(t), "campaign.json");
    await succeed("export", " three", file, "--database-url", databaseUrl);
    const text = readFileSync(file, "utf8");
    assert.ok(!text.includes(bob.account.id));
    writeFileSync(
      file,
      resealed(text, ({ commits }) => {
        for (const entry of commits.flatMap(({ entries }) => entries))
          if (entry.body.channel === "letter") entry.audience = ids.slice(1);
      }),
    );

    const there = await shared.serve(t, { demo: 0 });
    const host = await Visitor.signUp(there.server, there.server.ownerToken, "Host");
    await succeed("import", file, "--database-url", there.databaseUrl, "--organiser", "HOST ");
    const readAs = async (seat, name) => readBy(await (await invited(host, campaign, seat, name)).sit(campaign));
    assert.deepEqual(await readAs(ids[1], "alice"), ["To Bob", "To Alice", lookalike, "To the bot"]);
    assert.deepEqual(await readAs(ids[2], "Carol"), [lookalike]);
  });
});
