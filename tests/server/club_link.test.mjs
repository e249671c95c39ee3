import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { HookServer } from "../support/hooks.mjs";
import { Seat } from "../support/seat.mjs";
import { password, tokenOf, Visitor } from "../support/visitor.mjs";
import { hears, listingsOf, smallClub } from "./people.mjs";
import { sharedPostgres, unlimited } from "./setup.mjs";

describe("the club's link", () => {
  const shared = sharedPostgres();

  /** Owner organises a new campaign of ten, whose link is `token`. Alice and Bob have accounts from another. */
  async function openDoor(t, args = []) {
    const club = await smallClub(t, shared, { args: [...unlimited, ...args] });
    const { owner, server } = club;
    const { campaign, seats } = await owner.found("Thursday");
    const path = `/api/campaigns/${campaign}`;
    const token = tokenOf((await owner.ok("POST", `${path}/club-link`)).link);
    return {
      ...club,
      ...{ campaign, seats, path, token, full: club.path },
      arrive: (name) => Visitor.signUp(server, token, name),
      at: ({ account }) => `${path}/applicants/${account.id}`,
      waiting: async () => (await owner.ok("GET", `${path}/club-link`)).applicants.map(({ name }) => name),
      accounts: async () => (await owner.ok("GET", "/api/accounts")).accounts.map(({ name }) => name).sort(),
    };
  }

  it("shows one who waits nothing, tells the organiser, and seats him when he is admitted", async (t) => {
    const hooks = await HookServer.start();
    t.after(() => hooks.stop());
    const { server, owner, alice, campaign, seats, path, token, arrive, at, waiting } = await openDoor(
      t,
      hooks.options,
    );
    const hook = (topic) => ({ service: "ntfy", address: `${hooks.url}/${topic}`, occasions: [] });
    await owner.ok("POST", "/api/channels", hook("owner"));
    await alice.ok("POST", "/api/channels", hook("alice"));

    const colin = await Visitor.signUp(server, ` ${token.toUpperCase()}.`, "Colin");
    assert.match(
      (await hooks.nth("/owner", 1)).text,
      new RegExp(`^Thursday: Colin asks for a seat.*#roll=${campaign}$`, "s"),
    );
    assert.deepEqual(await colin.ok("GET", "/api/applications"), {
      applications: [{ campaign, name: "Thursday", organiser: "Owner" }],
    });
    assert.deepEqual(await listingsOf(colin), []);
    for (const hello of [{ campaign }, { campaign, public: true }, { campaign, token }]) {
      const socket = await Seat.connect(server, colin.socketOptions());
      socket.socket.send(JSON.stringify({ type: "hello", protocol: 1, ...hello }));
      assert.equal((await socket.until(({ frames }) => frames[0])).code, "bad_token");
      await socket.close();
    }
    const closedToHim = [
      ["POST", at(colin), {}],
      ["GET", `${path}/club-link`],
      ["POST", "/api/practice", {}],
      ["POST", "/api/tables", { name: "Tamai" }],
      ["POST", "/api/channels", hook("colin")],
    ];
    for (const call of closedToHim) assert.equal(await colin.failure(...call), "403 forbidden", call[1]);

    for (const _ of ["once", "twice"]) await alice.ok("POST", "/api/applications", { token });
    await arrive("Dora");
    assert.deepEqual(await waiting(), ["Colin", "Alice", "Dora"]);
    assert.equal((await listingsOf(owner))[0].applicants, 3);

    const twice = await Promise.all([1, 2].map(() => owner.send("POST", at(colin), {})));
    assert.deepEqual(twice.map(({ status }) => status).sort(), [200, 404]);
    assert.equal((await colin.sit(campaign)).view.me, seats.at(-1).seat);
    await colin.ok("POST", "/api/practice", {});
    await owner.ok("POST", at(alice), { seat: seats[1].seat });
    assert.match((await hooks.nth("/alice", 1)).text, /^Thursday: you have a seat/);
    assert.equal((await listingsOf(alice))[0].applicants, undefined);
    assert.deepEqual(await waiting(), ["Dora"]);
    assert.equal(await alice.failure("POST", "/api/applications", { token }), "409 already_seated");
  });

  it("keeps an account that it made only while that waits or once it has had a seat", async (t) => {
    const { owner, alice, campaign, seats, path, token, arrive, at, waiting, accounts } = await openDoor(t);
    const [refused, leaver, invited] = [await arrive("Colin"), await arrive("Dora"), await arrive("Edith")];
    await alice.ok("POST", "/api/applications", { token });
    await owner.ok("DELETE", at(refused));
    await owner.ok("DELETE", at(alice));
    await leaver.ok("DELETE", `/api/applications/${campaign}`);
    await invited.ok("POST", "/api/invitations/accept", { token: tokenOf(seats[1].link) });
    assert.deepEqual(await waiting(), []);
    assert.deepEqual(await accounts(), ["Alice", "Bob", "Edith", "Owner"]);
    assert.equal(await refused.failure("GET", "/api/applications"), "401 signed_out");
    assert.equal(await owner.failure("POST", at(alice), {}), "404 not_found");

    const other = (await owner.found("Friday")).campaign;
    const colin = await arrive("Colin");
    const otherToken = tokenOf((await owner.ok("POST", `/api/campaigns/${other}/club-link`)).link);
    await colin.ok("POST", "/api/applications", { token: otherToken });
    await owner.ok("DELETE", `${path}/applicants/${colin.account.id}`);
    assert.ok((await accounts()).includes("Colin"));
    await owner.ok("DELETE", `/api/campaigns/${other}`);
    assert.ok(!(await accounts()).includes("Colin"));
  });

  it("can be replaced and withdrawn, and lets 40 wait", async (t) => {
    const { server, sql, owner, alice, bob, campaign, path, token, arrive, at, waiting, accounts } = await openDoor(t);
    const signUp = (key) =>
      new Visitor(server).failure("POST", "/api/accounts", { token: key, name: "Late", password });
    const colin = await arrive("Colin");
    await sql(`INSERT INTO accounts (id, name, name_key, password_hash, owner, may_organise)
               SELECT 'a' || n, 'Crowd ' || n, 'crowd ' || n, '', false, false FROM generate_series(1, 38) AS n;
               INSERT INTO applications SELECT '${campaign}', 'a' || n FROM generate_series(1, 38) AS n`);
    await alice.ok("POST", "/api/applications", { token });
    assert.equal(await bob.failure("POST", "/api/applications", { token }), "409 too_many");
    assert.equal(await signUp(token), "409 too_many");
    assert.ok(!(await accounts()).includes("Late"));

    const renewed = tokenOf((await owner.ok("POST", `${path}/club-link`)).link);
    assert.equal(await signUp(token), "404 bad_token");
    await owner.ok("POST", at(colin), {});
    await bob.ok("POST", "/api/applications", { token: renewed });
    assert.equal((await owner.ok("DELETE", `${path}/club-link`)).link, undefined);
    assert.equal(await signUp(renewed), "404 bad_token");
    assert.equal((await waiting()).length, 40);
  });

  it("gives a bot's seat only when the organiser names it, and the club is told", async (t) => {
    const { server, owner, alice, bob, full, ids } = await openDoor(t);
    await bob.ok("DELETE", `${full}/seat`);
    const colin = await Visitor.signUp(server, tokenOf((await owner.ok("POST", `${full}/club-link`)).link), "Colin");
    const admit = ["POST", `${full}/applicants/${colin.account.id}`];
    assert.equal(await owner.failure(...admit, {}), "409 no_room");
    assert.equal(await owner.failure(...admit, { seat: ids[1] }), "409 seat_taken");
    assert.equal(await owner.failure(...admit, { seat: "umpire" }), "404 not_found");
    await owner.ok(...admit, { seat: ids[2] });
    await hears(await alice.sit(full.split("/").at(-1)), /Colin has taken the seat that Bob had, and sees its secrets/);
  });
});
