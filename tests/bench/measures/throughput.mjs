import assert from "node:assert/strict";
import { openSeats, playUntil } from "../../support/seat.mjs";
import { changedVotes, talk } from "../replay/loops.mjs";
import { realPlay } from "../replay/real_play.mjs";
import { recordingsOf, replay } from "../replay/recordings.mjs";
import { firstVotes, onlyDone } from "../replay/single_kinds.mjs";
import { rivalVotes } from "../rival/votes.mjs";
import { noted } from "../support/figures.mjs";
import { generateLoad } from "../support/load.mjs";
import { startDespatchBox, subjectOf } from "../support/servers.mjs";

const campaigns = 50;
const mustOccur = ["cast_vote", "say", "table_motion", "native_orders", "order_march", "order_search", "quick_battle"];

async function noteMix(seed) {
  const kinds = (await recordingsOf(realPlay, seed)).flat().map(({ command }) => command.kind);
  for (const kind of mustOccur) assert.ok(kinds.includes(kind), `The recordings have no ${kind}.`);
  const share = (kind) => Number(((100 * kinds.filter((each) => each === kind).length) / kinds.length).toFixed(1));
  const shares = [...new Set(kinds)].map((kind) => [kind, share(kind)]).sort(([, a], [, b]) => b - a);
  noted("per cent of commands", Object.fromEntries(shares));
}

async function openDivision(server, demo) {
  const seats = await openSeats(server, demo);
  await playUntil(seats, (view) => view.calendar.window === "sitting");
  const premier = seats.prime_minister;
  await premier.play(premier.action("table_motion").suggestion);
  const motion = premier.view.motions.at(-1).id;
  await Promise.all(Object.values(seats).map((seat) => seat.close()));
  return changedVotes(Object.keys(seats), "prime_minister", (vote) => ({ kind: "cast_vote", motion, vote }));
}

async function loop(count, scriptFor, { seed, seconds, patches, profile }) {
  const server = await startDespatchBox({ seed, demo: count });
  const scripts = [];
  for (const demo of server.demos) scripts.push({ ...demo, ...(await scriptFor(server, demo)) });
  return generateLoad(subjectOf(server), scripts, { seconds, warmUp: seconds / 5, patches, profile });
}

const rateRow = (measure, atLeast, run) => async (options) => {
  const rival = await rivalVotes(campaigns, options);
  const ours = noted("Despatch Box", await run(options));
  assert.ok(ours.commands, "No command was completed in the time.");
  const [rate, rivalRate] = [ours, rival].map((figures) => figures && figures.commands / figures.seconds);
  const cut = ours.commands < ours.recorded ? ` (the first ${Math.floor((100 * ours.commands) / ours.recorded)}%)` : "";
  const each = { processorMs: ours.server_ms / ours.steps, bytes: ours.bytes / ours.steps };
  return [{ table: "rates", measure: measure + cut, rate, rivalRate, ...each, atLeast }];
};

const replaying = (club) => (options) => replay(club, campaigns, { ...options, seconds: options.replaySeconds });

export const rates = {
  play: rateRow("Real play, 50 campaigns", 6, async (options) => {
    await noteMix(options.seed);
    return replaying(realPlay)(options);
  }),
  talk: rateRow("Talk alone", 10, (options) => loop(campaigns, (_, { seats }) => talk(Object.keys(seats)), options)),
  done: rateRow("`done` alone", 10, replaying(onlyDone)),
  votes: rateRow("First votes alone", 10, replaying(firstVotes)),
  "changed-votes": rateRow("Changed votes alone", 10, (options) => loop(campaigns, openDivision, options)),
};

export async function latency(options) {
  const brief = { ...options, seconds: options.seconds / 3 };
  const rival = await rivalVotes(1, brief);
  const ours = noted("Despatch Box", await loop(1, openDivision, brief));
  const measure = "A vote's median latency in one campaign, against boardgame.io's";
  return [{ measure, unit: "ms", value: ours.median_ms, against: rival?.median_ms, ratioAtMost: 0.25 }];
}
