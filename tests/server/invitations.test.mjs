import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { Seat } from "../support/seat.mjs";
import { password, settings, tokenOf, Visitor } from "../support/visitor.mjs";
import { say, sharedPostgres } from "./setup.mjs";

describe("campaigns and invitations", () => {
  const shared = sharedPostgres();

  async function club(t, organiserPlays) {
    const { server, sql } = await shared.serve(t);
    const owner = await Visitor.signUp(server, server.ownerToken, "Owner");
    const { campaign, seats } = await owner.found("The Tuesday club", organiserPlays);
    const tokens = seats.map(({ link }) => link && tokenOf(link));
    return { server, sql, owner, campaign, seats, tokens, path: `/api/campaigns/${campaign}` };
  }

  it("seats whoever signs up by a link, once, and tells the House his name", async (t) => {
    const { server, owner, campaign, seats, tokens, path } = await club(t, true);
    assert.deepEqual(seats[0], { seat: seats[0].seat, member: "Owner", invited: false });
    assert.equal(new Set(tokens.slice(1)).size, 9);
    const organiser = await owner.sit(campaign);
    const invitation = { token: tokens[1] };
    const preview = ["POST", "/api/invitations/preview", invitation];
    assert.deepEqual(await new Visitor(server).ok(...preview), {
      campaign,
      name: "The Tuesday club",
      organiser: "Owner",
    });

    const racers = ["Racer A", "Racer B"].map((name) => ({ ...invitation, name, password }));
    const replies = await Promise.all(racers.map((form) => new Visitor(server).send("POST", "/api/accounts", form)));
    assert.deepEqual(replies.map(({ status }) => status).sort(), [200, 404]);
    const { account, campaign: joined } = replies.find(({ status }) => status === 200).body;
    assert.equal(joined, campaign);
    await organiser.until(({ view }) => JSON.stringify(view).includes(account.name));
    assert.equal(await owner.failure(...preview), "404 bad_token");
    assert.deepEqual((await owner.ok("GET", `${path}/seats`)).seats.slice(1, 3), [
      { seat: seats[1].seat, member: account.name, invited: false },
      { seat: seats[2].seat, invited: true },
    ]);
  });

  it("gives an account one seat in a campaign, and an organiser without one only his chair", async (t) => {
    const { owner, campaign, seats, tokens } = await club(t, false);
    const listing = async () => (await owner.ok("GET", "/api/campaigns")).campaigns;
    const row = { campaign, name: "The Tuesday club", organiser: true, month: "1875-01", window: "election" };
    assert.deepEqual(await listing(), [{ ...row, awaited: false }]);
    assert.equal((await owner.sit(campaign)).view.me, "organiser");
    await owner.ok("POST", "/api/invitations/accept", { token: tokens[3] });
    assert.equal(await owner.failure("POST", "/api/invitations/accept", { token: tokens[4] }), "409 already_seated");
    await owner.ok("POST", "/api/invitations/preview", { token: tokens[4] });
    await owner.sit(campaign);
    assert.deepEqual(await listing(), [{ ...row, seat: seats[3].seat, awaited: true }]);
  });

  it("lets the organiser alone replace and revoke a free seat's link", async (t) => {
    const { server, owner, seats, tokens, path } = await club(t, true);
    const member = await Visitor.signUp(server, tokens[1], "Member");
    const invitation = (index) => `${path}/seats/${seats[index].seat}/invitation`;
    const preview = async (token) => (await member.send("POST", "/api/invitations/preview", { token })).status;
    assert.equal(await member.failure("GET", `${path}/seats`), "403 forbidden");
    for (const method of ["POST", "DELETE"]) {
      assert.equal(await member.failure(method, invitation(2)), "403 forbidden");
      assert.equal(await owner.failure(method, invitation(1)), "409 seat_taken");
      assert.equal(await owner.failure(method, `${path}/seats/woolsack/invitation`), "404 not_found");
    }
    const fresh = tokenOf((await owner.ok("POST", invitation(2))).link);
    assert.deepEqual([await preview(tokens[2]), await preview(fresh)], [404, 200]);
    assert.deepEqual(await owner.ok("DELETE", invitation(2)), { seat: seats[2].seat, invited: false });
    assert.equal(await preview(fresh), 404);
  });

  it("gives a member a token for his own seat, whose sockets close when it is replaced or revoked", async (t) => {
    const { server, owner, campaign, seats, tokens, path } = await club(t, false);
    const member = await Visitor.signUp(server, tokens[5], "Member");
    assert.equal(await owner.failure("POST", `${path}/token`), "403 forbidden");
    await assert.rejects(Seat.open(server, { campaign, token: tokens[6] }), /bad_token/);
    for (const method of ["POST", "DELETE"]) {
      const { token } = await member.ok("POST", `${path}/token`);
      const program = await Seat.open(server, { campaign, token });
      await program.play(say("By proxy"));
      assert.equal(program.entries.at(-1).seat, seats[5].seat);
      await member.ok(method, `${path}/token`);
      assert.equal(await program.closed, 1008);
      await assert.rejects(Seat.open(server, { campaign, token }), /bad_token/);
    }
  });

  it("has a newcomer's name in the game by the time that he is answered", async (t) => {
    const { server, owner, campaign, tokens } = await club(t, false);
    await Visitor.signUp(server, tokens[0], "Latecomer");
    await server.restart("SIGKILL");
    assert.match(JSON.stringify((await owner.sit(campaign)).view), /Latecomer/);
  });

  it("refuses a campaign with a bad name or bad settings", async (t) => {
    const { owner } = await club(t, true);
    const create = (form) =>
      owner.failure("POST", "/api/campaigns", { name: "A", settings, organiser_plays: true, ...form });
    assert.equal(await create({ name: " " }), "400 bad_name");
    assert.equal(await create({ settings: { ...settings, fog: "thick" } }), "400 bad_request");
    assert.equal(await create({ settings: { ...settings, months: 0 } }), "400 bad_settings");
    assert.equal((await owner.ok("GET", "/api/campaigns")).campaigns.length, 1);
  });
});
