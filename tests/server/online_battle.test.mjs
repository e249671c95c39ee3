import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, it } from "node:test";
import { attackKhartoum, foundAtWar } from "../support/dispute.mjs";
import { playUntil, Seat, settle } from "../support/seat.mjs";
import { tokenOf, Visitor } from "../support/visitor.mjs";
import { sharedPostgres } from "./setup.mjs";
import { scratch, succeed } from "./subcommands.mjs";

const battle = 1;
const fieldOf = ({ view }) => view.fields[0];
const advice = (seat) => seat.action("battle_orders").suggestion;
const ask = async (seat, query) => (await seat.query({ battle, ...query })).result;
const infantry = (people, figures) => [{ people, arm: "infantry", figures }];
const abuKlea = { imperial: infantry("british", 140), native: infantry("dervish", 300), attacker: "native" };

/** Both sides take their staffs' advice to the end. Resolves to the number of rounds. */
async function fightOut(seats) {
  for (let rounds = 0; ; rounds++) {
    await settle(seats);
    if (!seats[0].action("battle_orders")) return rounds;
    for (const [at, orders] of seats.map(advice).entries()) await seats[at].play(orders);
  }
}

describe("the online battle", () => {
  const shared = sharedPostgres();

  async function serve(t) {
    const { server } = await shared.serve(t, { demo: 0 });
    return { server, owner: await Visitor.signUp(server, server.ownerToken, "Owner") };
  }

  it("keeps orders through a crash in mid-round, changes the campaign, and can be replayed and verified", async (t) => {
    const { server, owner } = await serve(t);
    const { campaign, seats, visitors } = await foundAtWar(owner);
    const mahdi = await attackKhartoum(seats);
    for (const seat of [mahdi, seats.general_egypt]) await seat.play(seat.action("fight_online").suggestion);
    await settle(seats);
    const hold = { battle, kind: "battle_orders", round: 0, orders: { bodies: [{ body: 9, task: "hold" }] } };
    await mahdi.play(hold);
    await settle(seats);
    const before = fieldOf(mahdi);

    await server.kill();
    await server.start();
    for (const [post, visitor] of Object.entries(visitors)) seats[post] = await visitor.sit(campaign);
    const sides = [seats.general_egypt, seats.general_south_africa];
    const [general, chief] = sides;
    assert.deepEqual(fieldOf(chief), before);
    assert.deepEqual(before.my_orders.bodies, hold.orders.bodies);
    assert.deepEqual([fieldOf(general).orders_in, fieldOf(general).my_orders], [["native"], undefined]);
    await general.play(advice(general));
    await settle(seats);
    assert.equal(fieldOf(chief).sight.own.bodies[0].order.task, "hold");
    assert.equal((await chief.command(hold)).code, "stale_round");

    const engaged = general.view.battles[0].engagement.imperial;
    assert.ok((await fightOut(sides)) <= 5);
    await settle(seats);
    const decided = seats.prime_minister.entries.find(({ facts }) => facts?.what === "battle_decided");
    const { result } = (await ask(general, { kind: "past_month", battle: undefined, month: decided.month })).view
      .battles[0];
    const replay = await ask(seats.prime_minister, { kind: "battle_replay" });
    assert.deepEqual([decided.facts.replay, replay.finish.victor], [true, result.victor]);
    assert.deepEqual(await ask(chief, { kind: "battle_replay" }), replay);
    assert.equal(result.imperial_losses.length, engaged.length);
    assert.equal((await chief.query({ kind: "battle_replay", battle: 2 })).code, "unknown_id");

    await playUntil(seats, (view) => view.calendar.window === "sitting");
    const premier = seats.prime_minister;
    await premier.play({ ...premier.action("table_motion").suggestion, measures: [{ kind: "end_campaign" }] });
    await playUntil(seats, (view) => view.outcome);
    const file = join(scratch(t), "record.json");
    writeFileSync(file, (await owner.send("GET", `/api/campaigns/${campaign}/record`)).text);
    assert.match(await succeed("verify", file), /Battles fought again.*: 1\./);
  });

  it("is fought as a one-off between friends, who see only their own sides until it is over", async (t) => {
    const { server, owner } = await serve(t);
    const links = await owner.ok("POST", "/api/tables", { name: "Abu Klea", online: abuKlea });
    assert.deepEqual((await owner.ok("GET", "/api/tables")).tables, [
      { table: links.table, name: "Abu Klea", online: true },
    ]);
    const open = (party) => Seat.open(server, { campaign: links.table, token: tokenOf(links[party]) });
    let [imperial, native] = [await open("imperial"), await open("native")];
    assert.deepEqual(
      [imperial, native].map((seat) => fieldOf(seat).sight.party),
      ["imperial", "native"],
    );
    assert.equal((await ask(native, { kind: "battle_odds" })).plans.length, 4);

    const orders = (bodies, round = 0) => ({ kind: "battle_orders", battle, round, orders: { bodies } });
    for (const [code, command] of [
      ["stale_round", orders([], 1)],
      ["not_yours", orders([{ body: 9, task: "hold" }])],
      ["bad_order", orders([{ body: 1, task: "go", to: { x: -5, y: 0 } }])],
      ["unknown_id", { ...orders([]), battle: 2 }],
      ["bad_command", { kind: "take_back", battle, entry: 1 }],
    ]) {
      assert.equal((await imperial.command(command)).code, code, JSON.stringify(command));
    }
    const { layout, markers } = fieldOf(imperial).sight;
    const march = [{ body: 1, task: "go", to: { x: markers[0].at.x, y: Math.floor(layout.depth / 2) } }];
    const { routes } = await ask(imperial, { kind: "battle_route", orders: { bodies: march } });
    assert.ok(routes.find(({ body }) => body === 1).turns > 0);

    await imperial.play(orders(march));
    await server.kill();
    await server.start();
    [imperial, native] = [await open("imperial"), await open("native")];
    assert.deepEqual(fieldOf(imperial).my_orders.bodies, march);
    assert.deepEqual([imperial.awaited(), native.awaited().kind], [undefined, "battle_orders"]);
    await native.play(advice(native));
    assert.ok((await fightOut([imperial, native])) <= 5);
    const replay = await ask(native, { kind: "battle_replay" });
    assert.deepEqual(replay.finish, fieldOf(imperial).sight.finish);
    assert.deepEqual(await ask(imperial, { kind: "battle_replay" }), replay);
    assert.ok(imperial.entries.at(-1).details.length > 0);
    assert.equal((await native.command(orders([], 1))).code, "battle_closed");
  });

  it("gives a bot one side of a one-off, and refuses armies that cannot be", async (t) => {
    const { server, owner } = await serve(t);
    const first = await owner.sit((await owner.ok("POST", "/api/tables", { name: "First", first_battle: true })).table);
    assert.deepEqual([fieldOf(first).guided, fieldOf(first).against_bot], [true, true]);
    assert.ok((await fightOut([first])) <= 6);
    assert.ok(fieldOf(first).sight.finish);

    const links = await owner.ok("POST", "/api/tables", {
      name: "Siege",
      online: { ...abuKlea, walls: "small_fort", bot: "imperial" },
    });
    const seats = [
      await owner.sit(links.table),
      await Seat.open(server, { campaign: links.table, token: tokenOf(links.imperial) }),
    ];
    assert.deepEqual(
      seats.map((seat) => fieldOf(seat).sight.party),
      ["native", "native"],
    );
    await seats[0].play({ kind: "fight_live", battle, live: true });
    for (const round of [0, 1, 2]) await seats[0].play({ kind: "battle_orders", battle, round, orders: {} });
    await seats[0].barrier();
    const { sight, rounds_left } = fieldOf(seats[0]);
    assert.deepEqual([sight.round, sight.turn <= 3, rounds_left], [3, true, 5]);

    const choices = await owner.ok("GET", "/api/tables/forces");
    assert.ok(choices.native.some(({ id }) => id === "dervish") && choices.arms.some(({ id }) => id === "infantry"));
    for (const native of [
      [],
      infantry("british", 10),
      infantry("dervish", 0),
      infantry("dervish", 5001),
      [{ people: "dervish", arm: "navy", figures: 1 }],
    ]) {
      assert.equal(
        await owner.failure("POST", "/api/tables", { name: "No", online: { ...abuKlea, native } }),
        "400 bad_settings",
      );
    }
  });
});
