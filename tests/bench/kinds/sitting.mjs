// Everything that can be sent in a sitting. Each round changes the campaign, so no answer is left over from the last.
import assert from "node:assert/strict";
import { twentyMarches } from "./marching.mjs";

export const rounds = [0, 1, 2];
export const largePreview = "20 marches with consequences";
const motionsInRounds = 4 * rounds.length;
const resolution = (text) => [{ kind: "resolution", text }];
const lastMotion = (club) => club.view.motions.at(-1).id;

/** Has the members propose motions until the month will end with as many as the size asks for. */
export async function fillOrderPaper(club) {
  const members = Object.keys(club.people).slice(1);
  const { window_id: window } = club.view.calendar;
  const proposals = Array.from(
    { length: Math.max(club.size.motions - club.view.motions.length - motionsInRounds, 0) },
    (_, number) => ({
      kind: "propose_motion",
      window,
      measures: resolution(`That this House regrets the state of the ${number + 1} harbours in its care.`),
    }),
  );
  await club.inBulk(members.map((seat, turn) => [seat, proposals.filter((_, at) => at % members.length === turn)]));
}

async function talk(club, watch, round) {
  const [premier, writer, reader] = club.all;
  await watch.command(writer, { kind: "say", channel: "house", text: "Hear, hear!" });
  await watch.command(writer, { kind: "say", channel: "letter", to: reader.view.me, text: "A word." }, "a letter");
  const { heard } = reader.view.talk.find(({ channel }) => channel === "house");
  await watch.command(reader, { kind: "mark_read", channel: "house", through: heard });
  const secretary = club.all[round + 1];
  await watch.command(premier, { kind: "appoint", office: "secretary", seat: secretary.view.me });
  await watch.act(secretary, "annotate");
  const { month } = secretary.view.calendar;
  await watch.act(secretary, "write_article", { text: "The *line* held. ".repeat(200) });
  await watch.command(secretary, { kind: "withdraw_article", month, writer: secretary.view.me, article: 1 });
}

async function motions(club, watch, round) {
  const [premier, seconder] = club.all;
  const mover = club.all[round + 2];
  const answer = (seat, kind) => watch.command(seat, { kind, motion: lastMotion(club) });
  await watch.act(mover, "propose_motion", { measures: resolution(`That round ${round} be called.`) });
  await answer(premier, "call_motion");
  await answer(mover, "withdraw_motion");
  await watch.act(mover, "propose_motion", { measures: resolution(`That round ${round} be seconded.`) });
  await answer(premier, "decline_motion");
  await answer(seconder, "second_motion");
  await answer(mover, "withdraw_motion");

  const measures = twentyMarches(club.view, round);
  await watch.query(premier, { kind: "preview", measures: measures.slice(0, 1) });
  await watch.query(premier, { kind: "preview", measures, consequences: true }, largePreview);
  await watch.act(premier, "table_motion", { measures }, "20 marches");
  await watch.query(mover, { kind: "preview_motion", motion: lastMotion(club) }, largePreview);
  await answer(premier, "withdraw_motion");
}

async function spies(club, watch) {
  const [general, mahdi] = [club.holderOf("general_egypt"), club.holderOf("general_south_africa")];
  const measures = [{ kind: "grant_spies", area: "sudan", officer: general.view.me, count: 1 }];
  await watch.act(club.premier, "table_motion", { measures });
  for (const seat of club.all) {
    if (club.view.motions.at(-1).status !== "open") break;
    await watch.command(seat, { kind: "cast_vote", motion: lastMotion(club), vote: "yea" });
  }
  await watch.act(general, "ask_spy", { question: { kind: "free_text", text: "Is he at El Obeid?" } });
  await watch.act(mahdi, "answer_spy");
}

async function fieldOrders(club, watch, round) {
  const general = club.holderOf("general_egypt");
  const { area, march } = general.action("order_march").suggestion;
  await watch.query(general, { kind: "preview_order", area, march });
  await watch.act(general, "order_march");
  await watch.act(general, "cancel_march", { units: march.units });
  await watch.act(general, "order_search", { boxes: [`sudan_${round + 1}`] });
}

async function affairs(club, watch, round) {
  const [organiser, member, friend] = club.all;
  const pacing = { pace: round % 2 ? "daily" : "weekly", time_zone: "Europe/London", quiet_days: [] };
  await watch.command(organiser, { kind: "set_pacing", pacing });
  await watch.act(organiser, "extend");
  for (const paused of [true, false]) await watch.command(organiser, { kind: "set_paused", paused });
  for (const orders of [[{ kind: "abstain_elsewhere" }], []])
    await watch.act(member, "set_standing_orders", { orders });
  for (const to of [friend.view.me, undefined]) await watch.command(member, { kind: "give_vote", to });
  await watch.act(member, "go_away", { until: Math.floor(Date.now() / 1000) + 86_400, deputy: friend.view.me });
  await watch.act(member, "come_back");
  for (const round of rounds) {
    await watch.act(member, "name_general", { name: `Sir Garnet ${round}` });
    await watch.act(organiser, "name_unit", { name: `Bench Volunteers ${round}` });
  }
  await watch.act(organiser, "correct");
  await watch.act(organiser, "open_petition");
  await watch.act(member, "answer_petition");
  await watch.act(organiser, "withdraw_petition");
  await watch.act(member, "call_time");
}

async function questions(club, watch, round) {
  const seat = club.all[round];
  const { month } = club.view.accounts.last_sheet;
  const units = [club.view.empire.units.at(-1 - round).id];
  for (const kind of ["scenario", "fleet_reach", "outlook", "forecast", "ledger", "chronicle", "log"])
    await watch.query(seat, { kind });
  for (const kind of ["sheet", "past_month", "gazette"]) await watch.query(seat, { kind, month });
  await watch.query(seat, { kind: "dossier", area: "sudan" });
  await watch.query(seat, { kind: "unit_reach", units, overland: false });
  await (await watch.time("hello", () => club.people[seat.view.me].sit(club.campaign))).close();
}

export async function timeSitting(club, watch) {
  for (const round of rounds) {
    for (const part of [talk, motions, spies, fieldOrders, affairs, questions]) await part(club, watch, round);
  }
  assert.ok(club.view.motions.length >= club.size.motions, "The order paper is not full.");
}

export async function timeClosing(club, watch) {
  const awaited = club.all.filter((seat) => seat.action("done"));
  for (const seat of awaited) await watch.act(seat, "done", {}, seat === awaited.at(-1) ? "closing a sitting" : "");
}
