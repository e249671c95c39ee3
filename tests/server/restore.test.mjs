import assert from "node:assert/strict";
import { join } from "node:path";
import { describe, it } from "node:test";
import { MailServer } from "../support/mail.mjs";
import { Run } from "../support/server.mjs";
import { eventually } from "../support/signal.mjs";
import { password, tokenOf, Visitor } from "../support/visitor.mjs";
import { signIn, smallClub } from "./people.mjs";
import { sharedPostgres } from "./setup.mjs";
import { scratch, succeed } from "./subcommands.mjs";

describe("a restore", () => {
  const shared = sharedPostgres();

  it("ends sign-ins, names the links that work again, and reuses no Message-ID", async (t) => {
    const mail = await MailServer.start();
    t.after(() => mail.stop());
    const { databaseUrl, sql, owner, alice, campaign, path, ids, invite } = await smallClub(t, shared, {
      args: mail.options,
    });
    const channel = await mail.confirm(owner, "owner@club.test");
    await owner.ok("DELETE", `${path}/seats/${ids[2]}/member`);
    await invite(ids[2]);
    await owner.ok("POST", `${path}/spectators`);
    await owner.ok("POST", `${path}/publication`);
    await alice.ok("POST", `${path}/token`);
    await owner.ok("POST", "/api/calendar");
    for (const maker of [owner, alice]) await maker.ok("POST", "/api/tables", { name: "A skirmish" });
    const recovery = tokenOf((await succeed("recover", "Alice", "--database-url", databaseUrl)).trim());
    await eventually(async () => (await sql("SELECT count(*) FROM outbox WHERE campaign IS NULL")) === "0");
    await sql("DELETE FROM outbox");
    const file = join(scratch(t), "club.jsonl");
    await succeed("backup", file, "--database-url", databaseUrl);
    const testMail = async (visitor) => {
      const before = mail.mails.length;
      await visitor.ok("POST", `/api/channels/${channel.id}/test`);
      await eventually(() => mail.mails.length > before);
    };
    await testMail(owner);

    const restored = await shared.postgres.createDatabase();
    const restoring = new Run(["restore", file, "--database-url", restored]);
    assert.equal(await restoring.ended, 0, restoring.stderr);
    assert.match(
      restoring.stdout + restoring.stderr,
      /Alice takes no notices.*: the links of (1|one) one-off battle\./,
    );
    assert.match(
      await shared.postgres.sql(restored, "SELECT body FROM outbox WHERE campaign IS NULL"),
      /: the calendar feed and the links of (1|one) one-off battle\./,
    );
    const { server } = await shared.serve(t, { demo: 0, databaseUrl: restored, args: mail.options });
    const returning = Object.assign(new Visitor(server), { cookie: alice.cookie });
    assert.equal(await returning.failure("GET", "/api/campaigns"), "401 signed_out");
    assert.equal(
      await returning.failure("POST", "/api/recoveries/accept", { token: recovery, password }),
      "404 bad_token",
    );

    const organiser = await signIn(server, "Owner");
    const links = `the seat token of Alice, the invitation to seat 3, the spectators' link and the Gazette's public site.`;
    assert.ok((await organiser.sit(campaign)).entries.at(-1).text.includes(links));
    const queued = await shared.postgres.sql(restored, "SELECT body FROM outbox WHERE campaign IS NOT NULL");
    assert.ok(queued.includes(links), "The organiser gets no notice");
    await testMail(organiser);
    // Each begins with the channel and the number of the mail's first notice.
    const numbers = mail.mails.map(({ headers }) => Number(headers["message-id"].split(".")[1]));
    assert.ok(numbers.length >= 3 && numbers.at(-1) > Math.max(...numbers.slice(0, -1)), `${numbers}`);
  });
});
