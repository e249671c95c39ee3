import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { playUntil, Seat } from "../support/seat.mjs";
import { password, settings, tokenOf, Visitor } from "../support/visitor.mjs";
import { assertShutOut, hears, listingsOf, memberIn, programOf, smallClub } from "./people.mjs";
import { say, sharedPostgres, talk } from "./setup.mjs";

describe("members who come and go", () => {
  const shared = sharedPostgres();

  it("shuts a removed member out at once, and gives his seat without its letters to a bot and then a newcomer", async (t) => {
    const { server, owner, alice, bob, campaign, path, ids, invite } = await smallClub(t, shared);
    const [hers, his] = [await alice.sit(campaign), await bob.sit(campaign)];
    const { token, program } = await programOf(alice, campaign);
    await his.play({ kind: "say", channel: "letter", to: ids[1], text: "Burn this" });
    const removal = ["DELETE", `${path}/seats/${ids[1]}/member`];
    assert.equal(await bob.failure(...removal), "403 forbidden");
    assert.equal(await new Visitor(server).failure(...removal), "401 signed_out");

    await owner.ok(...removal);
    await assertShutOut(hers, program);
    await assert.rejects(alice.sit(campaign), /bad_token/);
    await assert.rejects(Seat.open(server, { campaign, token }), /bad_token/);
    assert.deepEqual(await listingsOf(alice), []);
    await hears(his, /Owner, the organiser, has removed Alice/);
    assert.equal(memberIn(his, ids[1]).bot, true);
    assert.deepEqual((await owner.ok("GET", `${path}/seats`)).seats[1], { seat: ids[1], invited: false, bot: true });
    assert.equal(await owner.failure(...removal), "409 seat_empty");

    const carol = await Visitor.signUp(server, await invite(ids[1]), "Carol");
    await hears(his, /Carol has taken the seat that Alice had/);
    assert.ok(!memberIn(his, ids[1]).bot);
    assert.deepEqual(talk((await carol.sit(campaign)).entries), []);
  });

  it("keeps a removed member's seat on the club's roll, but not one that was given up", async (t) => {
    const { owner, bob, campaign, path, ids } = await smallClub(t, shared);
    const seat = await owner.sit(campaign);
    await owner.ok("DELETE", `${path}/seats/${ids[1]}/member`);
    await bob.ok("DELETE", `${path}/seat`);
    await hears(seat, /Bob has left/);
    const { roll, votes_needed, removals } = seat.view.affairs;
    assert.deepEqual([roll, votes_needed, Object.keys(removals)], [2, 2, [ids[1]]]);
  });

  it("gives an organiser no vote on club matters in the seat from which he removed a member", async (t) => {
    const { owner, bob, campaign, path, ids, invite } = await smallClub(t, shared);
    await owner.ok("DELETE", `${path}/seats/${ids[1]}/member`);
    await owner.ok("DELETE", `${path}/seat`);
    await owner.ok("POST", "/api/invitations/accept", { token: await invite(ids[1]) });
    const [usurper, friend] = [await owner.sit(campaign), await bob.sit(campaign)];
    await usurper.play({ kind: "open_petition", request: { kind: "name_umpire", name: "Judge" }, reason: "Mine" });
    const yea = { kind: "answer_petition", petition: usurper.view.affairs.petition.id, vote: "yea" };
    await friend.play(yea);
    assert.equal((await usurper.command(yea)).code, "no_vote");
    await usurper.play({ kind: "give_vote", to: ids[2] });
    assert.deepEqual(usurper.view.affairs.petition.votes, { [ids[2]]: "yea" });
  });

  it("closes his sockets on another server too, which takes no more of his commands", async (t) => {
    const { databaseUrl, owner, alice, bob, campaign, path, ids } = await smallClub(t, shared);
    const { server: other } = await shared.serve(t, { demo: 0, databaseUrl });
    const sit = (visitor) => Seat.open(other, { campaign }, visitor.socketOptions(other.url));
    const [busy, idle, stays] = [await sit(alice), await sit(bob), await sit(owner)];
    await owner.ok("DELETE", `${path}/seats/${ids[1]}/member`);
    busy.socket.send(JSON.stringify({ type: "command", id: "late", command: say("One last word") }));
    await assertShutOut(busy);
    assert.ok(!busy.entries.some(({ text }) => /has removed/.test(text)));
    await bob.ok("DELETE", "/api/session");
    await assertShutOut(idle);
    await stays.play(say("Order"));
    assert.deepEqual(talk(stays.entries), ["Order"]);
  });

  it("tells the club of each move by which the organiser or a former member reaches another seat", async (t) => {
    const { owner, alice, bob, campaign, path, ids, invite } = await smallClub(t, shared, { organiserPlays: false });
    const witness = await bob.sit(campaign);
    const take = async (visitor, seat) => visitor.ok("POST", "/api/invitations/accept", { token: await invite(seat) });
    await take(owner, ids[0]);
    await hears(witness, /Owner, the organiser, has taken a free seat/);
    await alice.ok("DELETE", `${path}/seat`);
    await hears(witness, /Alice has left the House/);
    assert.equal(await alice.failure("DELETE", `${path}/seat`), "403 forbidden");

    await owner.ok("DELETE", `${path}/seat`);
    assert.equal((await owner.sit(campaign)).view.organiser, "organiser");
    await take(owner, ids[1]);
    await hears(witness, /Owner, the organiser, has taken the seat that Alice had/);
    assert.equal(witness.view.organiser, ids[1]);
    await take(alice, ids[0]);
    await hears(witness, /Alice, who has had a place in this campaign before, has taken the seat that Owner had/);
  });

  it("adds a seat for a latecomer, before the election or after it", async (t) => {
    const { server, owner, alice, bob, campaign, path } = await smallClub(t, shared);
    assert.equal(await alice.failure("POST", `${path}/seats`), "403 forbidden");
    const early = await owner.ok("POST", `${path}/seats`);
    assert.equal(early.bot, undefined);
    const carol = await Visitor.signUp(server, tokenOf(early.link), "Carol");
    const seats = await Promise.all([owner, alice, bob, carol].map((visitor) => visitor.sit(campaign)));
    await playUntil(seats, (view) => view.calendar.window !== "election");

    const late = await owner.ok("POST", `${path}/seats`);
    assert.equal(late.bot, true);
    const dan = await (await Visitor.signUp(server, tokenOf(late.link), "Dan")).sit(campaign);
    assert.equal(dan.view.me, late.seat);
    await hears(seats[1], /Dan has taken a seat from a bot/);
    const roll = (await owner.ok("GET", `${path}/seats`)).seats.map(({ member }) => member);
    assert.deepEqual(roll, ["Owner", "Alice", "Bob", "Carol", "Dan"]);
  });

  it("hands a campaign over to a member, and with it every power", async (t) => {
    const { owner, alice, bob, campaign, path, ids } = await smallClub(t, shared, { organiserPlays: false });
    const [chair, hers] = [await owner.sit(campaign), await alice.sit(campaign)];
    const handOver = (seat) => ["PUT", `${path}/organiser`, { seat }];
    assert.equal(await bob.failure(...handOver(ids[2])), "403 forbidden");
    assert.equal(await owner.failure(...handOver(ids[0])), "409 seat_empty");
    assert.equal(await owner.failure(...handOver("wool\0sack")), "404 not_found");
    await owner.ok(...handOver(ids[1]));
    await assertShutOut(chair);
    await hears(hers, /Owner has made Alice the organiser/);
    await hers.play({ kind: "set_pacing", pacing: { pace: "weekly", time_zone: "UTC" } });
    await alice.ok("GET", `${path}/seats`);
    assert.equal(await owner.failure("GET", `${path}/seats`), "403 forbidden");
  });

  it("deletes an account with its own games, and leaves its campaigns whole", async (t) => {
    const { server, sql, owner, alice, bob, campaign, path, ids } = await smallClub(t, shared);
    await owner.ok("PUT", `${path}/organiser`, { seat: ids[1] });
    await owner.ok("DELETE", `${path}/seat`);
    await owner.ok("PUT", `/api/accounts/${alice.account.id}/permission`, { may_organise: true });
    await alice.found("Nobody came", false);
    await alice.ok("POST", "/api/practice", {});
    await alice.ok("POST", "/api/tables", { name: "A skirmish" });
    const [hers, his] = [await alice.sit(campaign), await bob.sit(campaign)];
    await hers.play(say("DeleteAccount"));

    const deletion = (word) => ["POST", "/api/account/deletion", { password: word }];
    assert.equal(await owner.failure(...deletion(password)), "409 only_owner");
    assert.equal(await alice.failure(...deletion("a wrong guess")), "403 bad_credentials");
    await alice.ok(...deletion(password));
    await assertShutOut(hers);
    const again = await new Visitor(server).failure("POST", "/api/session", { name: "Alice", password });
    assert.equal(again, "401 bad_credentials");
    await hears(his, /account of Alice has been deleted, so Bob is now the organiser/);
    assert.deepEqual([his.view.organiser, memberIn(his, ids[1]).bot], [ids[2], true]);
    assert.deepEqual(talk((await bob.sit(campaign)).entries), ["DeleteAccount"]);
    assert.equal(await sql("SELECT string_agg(name, ', ' ORDER BY name) FROM campaigns"), "Nobody came, Three");
    const [orphan] = await listingsOf(owner);
    assert.deepEqual([orphan.name, orphan.organiser], ["Nobody came", true]);
  });

  it("founds a campaign at a pace, and lists its deadline once the House is full", async (t) => {
    const { owner } = await smallClub(t, shared);
    const paced = { name: "Paced", settings: { ...settings, members: 2 }, organiser_plays: true };
    const form = (pacing) => ["POST", "/api/campaigns", { ...paced, pacing }];
    assert.equal(await owner.failure(...form({ pace: "daily", time_zone: "Mars/Olympus" })), "400 bad_settings");
    const { campaign, seats } = await owner.ok(...form({ pace: "daily", time_zone: "Europe/London" }));
    await owner.ok("POST", `/api/campaigns/${campaign}/seats/${seats[1].seat}/bot`);
    const [daily, unpaced] = await listingsOf(owner);
    assert.equal(Math.round((daily.deadline - Date.now() / 1000) / 3600), 24);
    assert.equal(unpaced.deadline, undefined);
  });
});
