import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { foundAndDispute, result } from "../support/dispute.mjs";
import { settle } from "../support/seat.mjs";
import { tokenOf, Visitor } from "../support/visitor.mjs";
import { say, sharedPostgres } from "./setup.mjs";

const ruling = { kind: "settle_battle", battle: 1, result: result("draw") };
const kinds = ({ view }) => view.actions.map(({ kind }) => kind);
const clubPowers = ["say", "write_article", "set_pacing", "set_paused", "correct", "open_petition"];
const gameKinds = (seat) => kinds(seat).filter((kind) => !clubPowers.includes(kind));
const told = (entries) => entries.map(({ kind, text }) => `${kind}: ${text}`);
const isAwaited = async (visitor) => (await visitor.ok("GET", "/api/campaigns")).campaigns[0].awaited;

describe("the organiser", () => {
  const shared = sharedPostgres();

  async function club(t) {
    const { server } = await shared.serve(t, { demo: 0 });
    return { server, owner: await Visitor.signUp(server, server.ownerToken, "Owner") };
  }

  it("alone settles a dispute from his chair, also after a restart", async (t) => {
    const { server, owner } = await club(t);
    const { campaign, seats } = await foundAndDispute(owner);
    assert.ok(!kinds(seats.general_china).includes("settle_battle"));
    const refusal = await seats.general_china.command(ruling);
    assert.equal(refusal.code, "not_yours");
    assert.match(refusal.message, /The organiser settles/);
    assert.equal(await isAwaited(owner), true);

    await server.restart();
    const chair = await owner.sit(campaign);
    assert.deepEqual([chair.view.me, chair.view.organiser], ["organiser", "organiser"]);
    assert.deepEqual(gameKinds(chair), ["settle_battle"]);
    assert.ok(!chair.view.calendar.waiting_on.includes("organiser"));
    const impossible = { ...result("draw"), native_losses: { infantry: { killed: 9999 } } };
    assert.equal((await chair.command({ ...ruling, result: impossible })).code, "bad_report");
    await chair.play(ruling);
    assert.equal(chair.view.calendar.month, "1875-02");
    assert.ok(chair.entries.some(({ text }) => /ends in a draw.*The organiser settled the dispute/.test(text)));
    assert.deepEqual(gameKinds(chair), []);
    assert.equal(await isAwaited(owner), false);
  });

  it("sees from his chair just what a member with no part in the war sees of it", async (t) => {
    const { owner } = await club(t);
    const { campaign, seats } = await foundAndDispute(owner, { rosters: "gilder" });
    const { general_china: neutral, general_south_africa: mahdi } = seats;
    const chair = await owner.sit(campaign);
    await mahdi.play({ kind: "open_table", battle: 1 });
    await mahdi.play({ kind: "enter_at_table", battle: 1, turn: 1, entry: { kind: "end_turn" } });
    await mahdi.play(mahdi.action("quick_battle").suggestion);
    await settle([chair, ...Object.values(seats)]);

    const { sides, tables, battles } = mahdi.view;
    assert.ok(sides.length && tables.length && battles[0].my_plan && mahdi.entries.some(({ secret }) => secret));
    const shown = ({ view: { me, actions, ballot, talk, ...facts } }) => facts;
    assert.deepEqual(shown(chair), shown(neutral));
    assert.deepEqual([chair.view.sides, chair.view.commands, chair.view.tables], [[], [], []]);
    assert.deepEqual(
      chair.view.talk.map(({ channel }) => channel),
      ["house"],
    );
    assert.equal(chair.view.ballot, null);
    assert.equal(chair.view.battles[0].my_plan, undefined);
    const open = neutral.entries.filter(({ secret }) => !secret);
    assert.deepEqual(told(chair.entries), told(open).slice(-chair.entries.length));

    for (const party of ["imperial", "native"]) {
      const query = { kind: "briefing", battle: 1, party };
      const { result: briefing } = await chair.query(query);
      assert.equal(briefing.style, "gilder");
      assert.deepEqual(briefing, (await neutral.query(query)).result);
    }
    for (const query of [
      { kind: "force_reach", area: "sudan", force: 1 },
      { kind: "table_offers", battle: 1 },
      { kind: "table_preview", battle: 1, entry: { kind: "end_turn" } },
    ]) {
      assert.equal((await mahdi.query(query)).type, "answer");
      assert.equal((await chair.query(query)).code, "not_yours");
    }
  });

  it("takes no part in the play from his chair, which no member can open", async (t) => {
    const { server, owner } = await club(t);
    const { campaign, seats } = await foundAndDispute(owner);
    const chair = await owner.sit(campaign);
    const offered = Object.values(seats).flatMap(({ view }) => view.actions.map(({ suggestion }) => suggestion));
    for (const kind of ["say", "call_time", "appoint", "report_battle", "quick_battle", "open_table"])
      assert.ok(
        offered.some((command) => command.kind === kind),
        kind,
      );
    for (const command of offered.filter(({ kind }) => !clubPowers.includes(kind))) {
      // He may call time once the window has been open a day.
      const code = command.kind === "call_time" ? "out_of_order" : "not_yours";
      assert.equal((await chair.command(command)).code, code, command.kind);
    }
    const appointment = { kind: "appoint", office: "secretary", seat: "organiser" };
    assert.equal((await seats.prime_minister.command(appointment)).code, "unknown_id");
    assert.equal(await owner.failure("POST", `/api/campaigns/${campaign}/token`), "403 forbidden");

    const other = await owner.found("Another");
    const stranger = await Visitor.signUp(server, tokenOf(other.seats[1].link), "Stranger");
    await assert.rejects(stranger.sit(campaign), /bad_token/);
  });

  it("settles from his own seat if he had no part in the battle", async (t) => {
    const { owner } = await club(t);
    const { seats } = await foundAndDispute(owner, { post: "general_china" });
    assert.equal(await isAwaited(owner), true);
    assert.equal((await seats.general_india.command(ruling)).code, "not_yours");
    await seats.general_china.play(ruling);
    assert.ok(seats.general_china.entries.some(({ text }) => text.includes("Owner settled the dispute.")));
  });

  it("leaves the chair when he takes a seat by invitation", async (t) => {
    const { server, owner } = await club(t);
    const { campaign, seats } = await owner.found("Thursday night", false);
    const chair = await owner.sit(campaign);
    const member = await Visitor.signUp(server, tokenOf((await owner.found("Another")).seats[1].link), "Member");
    await member.ok("POST", "/api/invitations/accept", { token: tokenOf(seats[0].link) });
    assert.equal((await member.sit(campaign)).view.organiser, "organiser");

    await owner.ok("POST", "/api/invitations/accept", { token: tokenOf(seats[3].link) });
    await chair.until(({ view }) => view.organiser === seats[3].seat);
    assert.match((await chair.command(ruling)).message, /open the campaign again/);
    const own = await owner.sit(campaign);
    assert.equal(own.view.me, seats[3].seat);
    await own.play(say("From the benches"));
  });
});
