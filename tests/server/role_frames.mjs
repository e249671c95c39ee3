import { hours } from "../support/clock.mjs";
import { result } from "../support/dispute.mjs";
import { daily } from "./paced_club.mjs";
import { allBut, clubVoters, insiders, members } from "./role_cast.mjs";
import { dervishes } from "./setup.mjs";

const [premier, secretary, chancellor] = ["prime_minister", "general_china", "general_afghanistan"];
const [organiser, backbencher, [mahdi]] = ["organiser", "general_india", dervishes];
const floor = allBut(members, premier);
// The junior goes first, because the general's order would overrule his.
const officers = ["auxiliary_egypt", "general_egypt"];
const sides = [...dervishes, ...officers];
const atTable = [...sides, secretary];

const area = "sudan";
const battle = 1;
const march = { units: [17], to: "sudan_5" };
const entry = { kind: "end_turn" };
const resolution = { kind: "resolution", text: "That this House takes note." };
const spies = { kind: "grant_spies", area, officer: "general_egypt", count: 1 };
const question = { kind: "free_text", text: "Is the Mahdi well?" };
const correction = { kind: "money", sum: 100 };
const umpire = { kind: "name_umpire", name: "Ursula" };
const draw = { battle, result: result("draw") };

const reportersSide = { refusal: (role) => (dervishes.includes(role) ? "already_so" : "not_yours") };

const inWindow = (fields) => (cast) => ({ window: cast.window, ...fields });
const grantSpy = (cast) => cast.carry({ ...spies, officer: cast.ids.general_egypt });
const proposal = async (cast) => ({ motion: await cast.move(backbencher, resolution) });
const petitionBy = (role) => async (cast) => ({ petition: await cast.petition(role, umpire) });
const withdraw = (cast, role) =>
  cast.play(role, { kind: "withdraw_petition", petition: cast.view.affairs.petition.id });
const absence = (cast, role) => ({
  until: cast.clock.now + hours(1),
  deputy: cast.ids[role === premier ? backbencher : premier],
});
const rewind = (cast) => cast.rewind(cast.view.calendar.window);

async function report(cast) {
  await cast.play(mahdi, { kind: "report_battle", ...draw });
  return draw;
}

/** Takes the field afresh, and deploys if `round` is 1. */
const online = (round, fields) => async (cast) => {
  await rewind(cast);
  const commanders = [mahdi, "general_egypt"];
  for (const role of commanders) await cast.play(role, { kind: "fight_online", battle });
  for (const role of round ? commanders : [])
    await cast.play(role, { kind: "battle_orders", battle, round: 0, orders: {} });
  return { battle, ...fields };
};

async function lastEntry(cast) {
  await cast.seats[mahdi].barrier();
  return { battle, entry: Math.max(...cast.seats[mahdi].view.tables[0].journal.map(({ number }) => number)) };
}

/**
 * `who` may send it, by the docs of commands and rules. `fields` is an object, or a function of the cast and a role
 * that may first set the scene. It is called for each of `who`, and those who are excluded try the first one's frame
 * before he does. `undo` follows each success. `refusal` gives a role's code where it is not `not_yours`.
 */
const row = (type) => (kind, who, fields, more) => ({ type, kind, who, fields, ...more });
const [command, query] = [row("command"), row("query")];

export const atElection = [
  command("cast_ballot", members, (cast) => ({ window: cast.window, candidates: [cast.ids[premier]], posts: [] }), {
    irreversible: true,
  }),
];

const opening = {
  month: "1875-03",
  areas: { sudan: { level: 4, began: "1875-01" }, afghanistan: { level: 4, began: "1875-01" } },
  members: members.map((post) => ({ post })),
};

export const atSetUp = [
  command("save_set_up", [organiser], inWindow({ opening })),
  command("announce_position", [organiser], inWindow({ opening }), { irreversible: true }),
  command("enter_forces", dervishes, inWindow({ area, forces: [] })),
];

/** Each stage is reached from the last by `before` and then by the awaited suggestions. */
export const stages = [
  {
    window: "native_orders",
    rows: [
      command("native_orders", dervishes, inWindow({ area, orders: [{ kind: "deploy", box: "sudan_8" }] })),
      query("force_reach", dervishes, { area, force: 1 }),
      command("done", dervishes, inWindow({ area })),
      command("appoint", [premier], (cast) => ({ office: "secretary", seat: cast.ids[secretary] })),
    ],
  },
  {
    window: "sitting",
    async before(cast) {
      await cast.play(premier, { kind: "appoint", office: "chancellor", seat: cast.ids[chancellor] });
      const orders = [{ kind: "deploy", box: "sudan_8" }];
      await cast.play(mahdi, { kind: "native_orders", window: cast.window, area, orders });
    },
    rows: [
      command("say", [...members, organiser], { channel: "house", text: "Hear, hear" }),
      command("name_general", members, (_, role) => ({ name: `Sir Garnet of ${role}` })),
      command("name_unit", officers, (_, role) => ({ unit: march.units[0], name: `${role}'s Own` })),
      command("name_force", dervishes, (_, role) => ({ area, force: 1, leader: `Emir of ${role}` })),
      command("mark_read", [...members, organiser], { channel: "house", through: 1 }),
      command("annotate", [secretary], { text: "Noted" }),
      command("write_article", [...members, organiser], { month: "1875-01", form: "lead", title: "A", text: "B" }),
      command("withdraw_article", [premier, organiser], (cast) => ({
        month: "1875-01",
        writer: cast.ids[premier],
        article: 1,
      })),
      command("call_time", [...members, organiser], async (cast, role) => {
        if (role === organiser) {
          cast.clock.advance(hours(24));
          await cast.seats.organiser.until((chair) => chair.action("call_time"));
        }
        return { window: cast.window };
      }),
      command("table_motion", [premier], inWindow({ measures: [resolution] })),
      command("table_motion", [premier, chancellor], (cast) => ({
        window: cast.window,
        measures: [{ ...spies, officer: cast.ids.general_egypt }],
      })),
      command("propose_motion", floor, inWindow({ measures: [resolution] })),
      command("call_motion", [premier], proposal),
      command("decline_motion", [premier], proposal),
      command("withdraw_motion", [backbencher], proposal),
      // A mover may have only three motions seconded, so each member seconds a different one's.
      command("second_motion", members, async (cast, role) => ({
        motion: await cast.move(floor[(floor.indexOf(role) + 1) % floor.length], resolution),
      })),
      command("cast_vote", members, async (cast) => ({ motion: await cast.move(premier, resolution), vote: "yea" }), {
        undo: (cast) => cast.play(premier, { kind: "withdraw_motion", motion: cast.view.motions.at(-1).id }),
      }),
      command("answer_spy", dervishes, async (cast) => {
        await grantSpy(cast);
        await cast.play("general_egypt", { kind: "ask_spy", window: cast.window, area, question });
        return { question: cast.view.spies.at(-1).id, answer: true };
      }),
      command(
        "ask_spy",
        ["general_egypt"],
        async (cast) => {
          await grantSpy(cast);
          return { window: cast.window, area, question: { kind: "any_guns" } };
        },
        { refusal: (role) => (members.includes(role) ? "no_spies_left" : "not_yours") },
      ),
      query("preview_order", officers, { area, march }),
      command("cancel_march", officers, inWindow({ area, units: march.units })),
      command("order_march", officers, inWindow({ area, march })),
      command("order_search", ["general_egypt"], inWindow({ area, boxes: ["sudan_8"] })),
      query("preview", insiders, { measures: [resolution] }),
      query("preview_motion", insiders, (cast) => ({
        motion: cast.view.motions.find(({ status }) => status === "proposed").id,
      })),
      query("unit_reach", insiders, { units: march.units }),
      query("dossier", insiders, { area }),
      ...["scenario", "outlook", "forecast", "fleet_reach", "ledger", "chronicle", "log"].map((kind) =>
        query(kind, insiders, {}),
      ),
      command("set_standing_orders", members, { orders: [] }),
      command("give_vote", members, (cast, role) => ({ to: absence(cast, role).deputy }), {
        undo: (cast, role) => cast.play(role, { kind: "give_vote" }),
      }),
      command("go_away", members, absence, { undo: (cast, role) => cast.play(role, { kind: "come_back" }) }),
      command("come_back", members, async (cast, role) => {
        await cast.play(role, { kind: "go_away", ...absence(cast, role) });
        return {};
      }),
      command("correct", [organiser], { correction, reason: "A slip" }),
      command("withdraw_petition", [backbencher], petitionBy(backbencher)),
      command("withdraw_petition", [organiser], petitionBy(organiser)),
      command(
        "answer_petition",
        clubVoters,
        async (cast) => ({ ...(await petitionBy(organiser)(cast)), vote: "yea" }),
        {
          refusal: (role) => (members.includes(role) ? "no_vote" : "not_yours"),
          undo: (cast) => withdraw(cast, organiser),
        },
      ),
      ...[
        () => ({ kind: "correct", correction }),
        ({ window }) => ({ kind: "rewind", window }),
        () => ({ kind: "delete_campaign" }),
      ].map((request) =>
        command("open_petition", [organiser], (cast) => ({ request: request(cast), reason: "A slip" }), {
          undo: withdraw,
        }),
      ),
      command("done", members, inWindow()),
      command(
        "open_petition",
        [...members, organiser],
        { request: umpire, reason: "For fair play" },
        {
          // The members may open only three in a window.
          async undo(cast, role) {
            await withdraw(cast, role);
            if (members.indexOf(role) % 3 === 2) await rewind(cast);
          },
        },
      ),
      command("set_pacing", [organiser], { pacing: daily }),
      command("extend", [organiser], inWindow({ minutes: 60 })),
      // Only the umpire may, and the cast has none.
      command("play_card", [], inWindow({ card: "card_1" })),
      command("set_paused", [organiser], { paused: true }),
    ],
  },
  { window: "contact", rows: [command("attack", dervishes, inWindow({ area, boxes: ["sudan_8"] }))] },
  {
    window: "battles",
    rows: [
      ...["imperial", "native"].map((party) => query("briefing", insiders, { battle, party })),
      command("open_table", atTable, { battle }),
      query("table_offers", atTable, { battle }),
      query("table_preview", atTable, { battle, entry }),
      command(
        "enter_at_table",
        atTable,
        { battle, turn: 1, entry },
        { undo: async (cast) => cast.play(mahdi, { kind: "take_back", ...(await lastEntry(cast)) }) },
      ),
      command("take_back", atTable, async (cast) => {
        await cast.play(mahdi, { kind: "enter_at_table", battle, turn: 1, entry });
        return lastEntry(cast);
      }),
      query("battle_odds", sides, { battle }),
      command("fight_online", sides, { battle }, { undo: rewind }),
      command("divide_bodies", sides, online(1, { holders: [] })),
      query("battle_route", sides, { battle, orders: {} }),
      query("battle_replay", insiders, { battle }),
      command("fight_live", sides, { battle, live: false }),
      command("leave_to_officers", sides, { battle, leave: false }),
      command("battle_orders", sides, online(0, { round: 0, orders: {} }), { undo: rewind }),
      command("report_battle", atTable, draw, { undo: rewind }),
      command("confirm_battle", officers, report, reportersSide),
      command("dispute_battle", officers, async (cast) => ({ battle: (await report(cast)).battle }), reportersSide),
      command(
        "withdraw_dispute",
        officers,
        async (cast) => {
          await report(cast);
          await cast.play("general_egypt", { kind: "dispute_battle", battle });
          return { battle };
        },
        { undo: rewind },
      ),
      command("settle_battle", [organiser], async (cast) => {
        await report(cast);
        await cast.play("general_egypt", { kind: "dispute_battle", battle });
        return draw;
      }),
      command("quick_battle", sides, (_, role) => ({
        battle,
        plan: { tactic: officers.includes(role) ? "line" : "rush", break_off: "quarter" },
      })),
    ],
  },
  {
    window: "sitting",
    rows: ["sheet", "past_month", "gazette"].map((kind) => query(kind, insiders, { month: "1875-01" })),
  },
];
