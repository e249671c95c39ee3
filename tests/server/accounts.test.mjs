import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { Seat } from "../support/seat.mjs";
import { password, settings, tokenOf, Visitor } from "../support/visitor.mjs";
import { sharedPostgres } from "./setup.mjs";

describe("accounts", () => {
  const shared = sharedPostgres();

  it("prints a new owner's link at each start until one is used", async (t) => {
    const { server } = await shared.serve(t);
    const stranger = new Visitor(server);
    const signUp = (token) => stranger.failure("POST", "/api/accounts", { token, name: "Pretender", password });
    assert.deepEqual(await stranger.ok("GET", "/api/session"), { has_owner: false });
    const old = server.ownerToken;
    await server.restart();
    assert.equal(await signUp(old), "404 bad_token");
    const owner = await Visitor.signUp(server, server.ownerToken, "Owner");
    assert.deepEqual(owner.account, { id: owner.account.id, name: "Owner", owner: true, may_organise: true });
    assert.equal(await signUp(server.ownerToken), "404 bad_token");
    await server.restart();
    assert.equal(server.ownerLink, null);
    assert.deepEqual(await owner.ok("GET", "/api/session"), { account: owner.account, has_owner: true });
  });

  it("checks names and passwords, and a failed sign-up spends no invitation", async (t) => {
    const { server } = await shared.serve(t);
    const owner = await Visitor.signUp(server, server.ownerToken, "Émile");
    const token = tokenOf((await owner.found("Club")).seats[1].link);
    const signUp = (form) => new Visitor(server).failure("POST", "/api/accounts", { token, password, ...form });
    for (const name of ["", "  ", "x".repeat(41), "a\nb", "a\0b"]) assert.equal(await signUp({ name }), "400 bad_name");
    assert.equal(await signUp({ name: " éMILE" }), "409 name_taken");
    assert.equal(await signUp({ name: "Member", password: "ééééééé" }), "400 bad_password");
    assert.equal(await signUp({ name: "Member", owner: true }), "400 bad_request");
    assert.equal((await Visitor.signUp(server, token, "🐪".repeat(40))).account.owner, false);
  });

  it("signs in with the right password only, and signing out ends the session and its sockets", async (t) => {
    const { server } = await shared.serve(t);
    const owner = await Visitor.signUp(server, server.ownerToken, "Owner");
    const { campaign } = await owner.found("Club");
    const phone = new Visitor(server);
    for (const wrong of [{ password: `${password}\0` }, { name: "Nobody" }, { name: "Owner\0" }]) {
      const form = { name: "Owner", password, ...wrong };
      assert.equal(await phone.failure("POST", "/api/session", form), "401 bad_credentials");
    }
    const { headers } = await phone.send("POST", "/api/session", { name: "OWNER", password });
    assert.match(headers["set-cookie"][0], /; HttpOnly; SameSite=Strict$/);
    const [leaving, staying] = [await phone.sit(campaign), await owner.sit(campaign)];
    const { cookie } = phone;
    assert.deepEqual(await phone.ok("DELETE", "/api/session"), {});
    assert.equal(await leaving.closed, 1008);
    assert.equal(await phone.failure("GET", "/api/campaigns", undefined, { cookie }), "401 signed_out");
    await staying.barrier();
  });

  it("lets the owner alone say who may organise", async (t) => {
    const { server } = await shared.serve(t);
    const owner = await Visitor.signUp(server, server.ownerToken, "Owner");
    const member = await Visitor.signUp(server, tokenOf((await owner.found("Club")).seats[1].link), "Member");
    const permit = (id, may) => ["PUT", `/api/accounts/${id}/permission`, { may_organise: may }];
    const create = ["POST", "/api/campaigns", { name: "Mine", settings, organiser_plays: false }];
    for (const call of [create, permit(member.account.id, true), ["GET", "/api/accounts"]]) {
      assert.equal(await member.failure(...call), "403 forbidden");
      assert.equal(await new Visitor(server).failure(...call), "401 signed_out");
    }
    assert.deepEqual(await owner.ok("GET", "/api/accounts"), { accounts: [owner.account, member.account] });
    await owner.ok(...permit(member.account.id, true));
    await member.ok(...create);
    await owner.ok(...permit(member.account.id, false));
    assert.equal(await member.failure(...create), "403 forbidden");
    assert.deepEqual(await owner.ok(...permit(owner.account.id, false)), owner.account);
    assert.equal(await owner.failure(...permit("nobody", true)), "404 not_found");
  });

  it("keeps tokens and passwords out of the database and the log", async (t) => {
    const { server, databaseUrl } = await shared.serve(t);
    const owner = await Visitor.signUp(server, server.ownerToken, "Owner");
    const { campaign, seats } = await owner.found("Club");
    const { token } = await owner.ok("POST", `/api/campaigns/${campaign}/token`);
    await Seat.open(server, { campaign, token });
    await server.stop();
    const secrets = [password, token, tokenOf(owner.cookie), ...seats.slice(1).map(({ link }) => tokenOf(link))];
    const printed = [server.ownerToken, ...Object.values(server.demos[0].seats)];
    const dump = await shared.postgres.dump(databaseUrl);
    assert.match(dump, /\$argon2id\$/);
    for (const secret of [...secrets, ...printed]) assert.ok(!dump.includes(secret));
    for (const secret of secrets) assert.ok(!server.run.stderr.includes(secret));
  });

  it("refuses a cookie that comes from another site's page", async (t) => {
    const { server } = await shared.serve(t);
    const owner = await Visitor.signUp(server, server.ownerToken, "Owner");
    const { campaign } = await owner.found("Club");
    for (const origin of ["https://elsewhere.example", "null", "http://127.0.0.1:1"]) {
      assert.equal(await owner.failure("DELETE", "/api/session", undefined, { origin }), "403 bad_origin");
      await assert.rejects(Seat.open(server, { campaign }, owner.socketOptions(origin)), /bad_origin/);
    }
    const asText = { "content-type": "text/plain" };
    assert.equal(await owner.failure("POST", "/api/campaigns", "{}", asText), "415 bad_content_type");
    await owner.sit(campaign);
  });

  it("takes the Origin, the Secure flag and the links from --public-url", async (t) => {
    const origin = "https://club.example";
    const { server } = await shared.serve(t, { args: ["--public-url", "https://Club.example:443/"] });
    assert.equal(server.ownerLink, `${origin}/#owner=${server.ownerToken}`);
    const owner = new Visitor(server);
    const signUp = ["POST", "/api/accounts", { token: server.ownerToken, name: "Owner", password }];
    assert.equal(await owner.failure(...signUp, { origin: server.url }), "403 bad_origin");
    assert.match((await owner.send(...signUp, { origin })).headers["set-cookie"][0], /; Secure/);
    const { campaign, seats } = await owner.found("Club");
    assert.ok(seats[1].link.startsWith(`${origin}/#invite=`));
    await assert.rejects(owner.sit(campaign), /bad_origin/);
    await Seat.open(server, { campaign }, owner.socketOptions(origin));
  });
});
