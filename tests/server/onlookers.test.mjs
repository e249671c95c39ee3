import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { Seat, settle } from "../support/seat.mjs";
import { password, tokenOf, Visitor } from "../support/visitor.mjs";
import { assertShutOut, hears, listingsOf, smallClub } from "./people.mjs";
import { say, sharedPostgres, talk } from "./setup.mjs";

async function nameUmpire(seats, name) {
  const [mover] = seats;
  await mover.play({ kind: "open_petition", request: { kind: "name_umpire", name }, reason: "For fair play" });
  const petition = mover.view.affairs.petition.id;
  for (const seat of seats) {
    await settle(seats);
    if (seat.view.affairs.petition) await seat.play({ kind: "answer_petition", petition, vote: "yea" });
  }
}

describe("those outside the House", () => {
  const shared = sharedPostgres();

  it("shows spectators only what is public, until their link is revoked", async (t) => {
    const { server, owner, alice, campaign, path, ids } = await smallClub(t, shared);
    for (const [method, place] of [
      ["GET", "onlookers"],
      ["POST", "spectators"],
      ["DELETE", "spectators"],
      ["POST", "umpire"],
      ["DELETE", "umpire"],
    ])
      assert.equal(await alice.failure(method, `${path}/${place}`), "403 forbidden");
    const { link } = await owner.ok("POST", `${path}/spectators`);
    const token = tokenOf(link);
    assert.equal(link, `${server.url}/#campaign=${campaign}&token=${token}`);
    const [gallery, hers] = [await Seat.open(server, { campaign, token }), await alice.sit(campaign)];
    await hears(hers, /link for spectators/);
    await hers.play({ kind: "say", channel: "letter", to: ids[2], text: "Between us" });
    await hers.play(say("To all"));
    await gallery.barrier();
    assert.deepEqual([gallery.view.me, gallery.view.actions, talk(gallery.entries)], ["spectator", [], ["To all"]]);
    assert.equal((await gallery.command(say("Boo"))).code, "not_yours");
    const bearer = { authorization: `Bearer ${token}` };
    assert.equal(await new Visitor(server).failure("GET", `${path}/record`, undefined, bearer), "403 forbidden");

    assert.equal((await owner.ok("GET", `${path}/seats`)).seats.length, 3);
    for (const power of ["bot", "invitation"])
      assert.equal(await owner.failure("POST", `${path}/seats/spectator/${power}`), "404 not_found");
    assert.equal((await listingsOf(alice))[0].spectators, true);
    await owner.ok("DELETE", `${path}/spectators`);
    await assertShutOut(gallery);
    assert.equal((await listingsOf(alice))[0].spectators, undefined);
  });

  it("seats as umpire only the one whom the club names, and only for as long as it does", async (t) => {
    const { server, owner, alice, bob, campaign, path } = await smallClub(t, shared);
    const seats = await Promise.all([alice, bob, owner].map((visitor) => visitor.sit(campaign)));
    assert.equal(await owner.failure("POST", `${path}/umpire`), "409 no_umpire");
    await nameUmpire(seats, "Ursula");
    const token = tokenOf((await owner.ok("POST", `${path}/umpire`)).link);
    assert.equal(await bob.failure("POST", "/api/invitations/accept", { token }), "409 already_seated");
    const impostor = await new Visitor(server).failure("POST", "/api/accounts", { token, name: "Ursa", password });
    assert.equal(impostor, "403 not_the_umpire");

    const ursula = await Visitor.signUp(server, token, "Ursula");
    const chair = await ursula.sit(campaign);
    await seats[0].play(seats[0].action("cast_ballot").suggestion);
    await chair.until(({ view }) => JSON.stringify(view.umpire.ballots).includes("candidates"));
    assert.equal((await listingsOf(ursula))[0].seat, "umpire");
    assert.equal(await ursula.failure("POST", `${path}/token`), "403 forbidden");
    assert.equal(await owner.failure("DELETE", `${path}/seats/umpire/member`), "404 not_found");
    assert.equal((await owner.ok("GET", `${path}/seats`)).seats.length, 3);

    await nameUmpire(seats, "Victor");
    await assertShutOut(chair);
    await hears(seats[1], /Ursula leaves the umpire's chair/);
    await assert.rejects(ursula.sit(campaign), /bad_token/);

    const victor = await Visitor.signUp(server, tokenOf((await owner.ok("POST", `${path}/umpire`)).link), "Victor");
    await nameUmpire(seats, undefined);
    assert.deepEqual(await listingsOf(victor), []);
    await assert.rejects(victor.sit(campaign), /bad_token/);
  });

  it("knows the umpire's name however it was typed, in the petition or in a stored one", async (t) => {
    const { server, owner, alice, bob, campaign, path, sql } = await smallClub(t, shared);
    const sitAll = () => Promise.all([alice, bob, owner].map((visitor) => visitor.sit(campaign)));
    const seats = await sitAll();
    const petition = (name) => ({ kind: "open_petition", request: { kind: "name_umpire", name }, reason: "Why not" });
    assert.equal((await seats[1].command(petition(" ALICE "))).code, "not_yours");
    await nameUmpire(seats, "o’neil ");
    assert.equal(seats[0].view.affairs.umpire, "o’neil");
    assert.equal((await seats[1].command(petition("O'Neil"))).code, "already_so");

    await server.stop();
    await sql(`UPDATE commits SET events = replace(events::text, 'o’neil', 'o’neil ')::text[]; DELETE FROM snapshots`);
    await server.start();
    const umpire = await Visitor.signUp(server, tokenOf((await owner.ok("POST", `${path}/umpire`)).link), "O'Neil");
    const chair = await umpire.sit(campaign);
    assert.equal(chair.view.affairs.umpire, "o’neil ");
    assert.ok(chair.view.umpire);
    assert.equal((await listingsOf(umpire))[0].seat, "umpire");
  });

  it("lets an organiser who does not play be the umpire and keep his powers", async (t) => {
    const { owner, alice, bob, campaign, path, ids } = await smallClub(t, shared, { organiserPlays: false });
    await owner.ok("POST", `${path}/seats/${ids[0]}/bot`);
    const seats = await Promise.all([alice, bob].map((visitor) => visitor.sit(campaign)));
    await nameUmpire(seats, "Owner");
    const token = tokenOf((await owner.ok("POST", `${path}/umpire`)).link);
    await owner.ok("POST", "/api/invitations/accept", { token });
    await hears(seats[0], /Owner, the organiser, now sees every secret/);
    const chair = await owner.sit(campaign);
    assert.ok(chair.view.umpire);
    await chair.play({ kind: "set_pacing", pacing: { pace: "weekly", time_zone: "UTC" } });
    await nameUmpire(seats, undefined);
    const { view } = await owner.sit(campaign);
    assert.deepEqual([view.me, view.organiser, view.umpire ?? null], ["organiser", "organiser", null]);
  });
});
