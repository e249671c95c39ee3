import assert from "node:assert/strict";
import { Seat } from "../../support/seat.mjs";
import { Visitor } from "../../support/visitor.mjs";
import { median } from "../support/figures.mjs";
import { startDespatchBox } from "../support/servers.mjs";
import { Stopwatch } from "../support/stopwatch.mjs";

const [young, old, samples] = [48, 480, 7];
const querySamples = 25;

function monthOf({ calendar, settings }) {
  const count = (month) => Number(month.slice(0, 4)) * 12 + Number(month.slice(5));
  return settings.months - count(calendar.last_month) + count(calendar.month);
}

/** He votes for a bot and asks for a minor post, so that the Empire is governed although he does nothing else. */
function idleMove({ me, members, calendar, actions }) {
  if (calendar.window === "election") {
    const candidates = [members.find((member) => member.seat !== me).seat];
    return { kind: "cast_ballot", window: calendar.window_id, candidates, posts: ["auxiliary_india_1"] };
  }
  const awaited = actions.filter((action) => action.awaited);
  return (awaited.find(({ kind }) => kind === "done") ?? awaited[0]).suggestion;
}

async function foundAmongBots(owner) {
  const settings = { months: 600, fog: "hidden", extra_budget: 10_000_000 };
  const { campaign, seats } = await owner.ok("POST", "/api/campaigns", {
    name: "Old",
    settings,
    organiser_plays: true,
  });
  for (const { seat, member } of seats) {
    if (!member) await owner.ok("POST", `/api/campaigns/${campaign}/seats/${seat}/bot`);
  }
  return { campaign, token: (await owner.ok("POST", `/api/campaigns/${campaign}/token`)).token };
}

/** Resolves to whether the campaign lasted until that month. */
async function leaveToBots(server, place, month) {
  const seat = await Seat.open(server, place);
  while (!seat.view.outcome && monthOf(seat.view) < month) {
    await seat.until(() => seat.awaited() || seat.view.outcome);
    // A bot may have closed the window meanwhile, and then the next turn of the loop sees the new one.
    if (seat.awaited()) await seat.command(idleMove(seat.view));
    seat.frames.length = 0;
  }
  await seat.close();
  return !seat.view.outcome;
}

/** The dossier is that of the area with the most in it. */
async function queriesOf(seat) {
  const dossiers = seat.view.politics.map(({ area }) => ({ kind: "dossier", area }));
  const sizes = await Promise.all(dossiers.map(async (query) => JSON.stringify(await seat.query(query)).length));
  const { month } = seat.view.accounts.last_sheet;
  return [
    dossiers[sizes.indexOf(Math.max(...sizes))],
    { kind: "ledger" },
    { kind: "chronicle" },
    { kind: "past_month", month },
  ];
}

/** The campaigns take turns, so that a drift in the machine's speed falls on both. */
async function timeQueries(server, places) {
  const askers = [];
  for (const place of places) {
    const seat = await Seat.open(server, place);
    askers.push({ seat, queries: await queriesOf(seat), watch: new Stopwatch(server, () => [seat]) });
  }
  for (let sample = 0; sample < querySamples; sample++) {
    for (const { seat, queries, watch } of askers) {
      // So that no answer can be left over from the same state.
      await seat.play({ kind: "say", channel: "house", text: "Hear, hear!" });
      for (const query of queries) await watch.query(seat, query);
    }
  }
  await Promise.all(askers.map(({ seat }) => seat.close()));
  return askers.map(({ watch }) => watch.medians());
}

async function millisecondsToOpen(server, place) {
  const seat = await Seat.connect(server);
  let answered;
  // Ahead of the seat's own listener, which parses the frame.
  seat.socket.prependOnceListener("message", () => {
    answered = performance.now();
  });
  const sent = performance.now();
  const reply = await seat.hello(place);
  assert.equal(reply.type, "welcome", reply.message);
  await seat.close();
  return answered - sent;
}

async function timeOpening(server, place) {
  const [{ campaign, seats }] = server.demos;
  const times = [];
  while (times.length < samples) {
    // Only a restart makes sure that no cache has it. Another campaign then bears the costs of a first request.
    await server.restart();
    await millisecondsToOpen(server, { campaign, token: seats.prime_minister });
    times.push(await millisecondsToOpen(server, place));
  }
  return median(times);
}

export async function history({ seed }) {
  const server = await startDespatchBox({ seed, demo: 1, durable: false });
  const owner = await Visitor.signUp(server, server.ownerToken, "Owner");
  for (let attempt = 0; attempt < 10; attempt++) {
    const [aged, recent] = [await foundAmongBots(owner), await foundAmongBots(owner)];
    const lasted = await Promise.all([leaveToBots(server, aged, old), leaveToBots(server, recent, young)]);
    if (lasted.includes(false)) continue;
    const [late, early] = await timeQueries(server, [aged, recent]);
    const rows = [...late].map(([name, { processorMs }]) => ({
      measure: `Processor time of the ${name}, month ${old} against month ${young}`,
      ...{ unit: "ms", value: processorMs, against: early.get(name).processorMs, ratioAtMost: 2 },
    }));
    const measure = `Opening a ${young}-month campaign that is not in memory`;
    return [...rows, { measure, unit: "ms", value: await timeOpening(server, recent), atMost: 50 }];
  }
  throw new Error(`The bots never kept the Empire until month ${old}.`);
}
