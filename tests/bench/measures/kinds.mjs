import assert from "node:assert/strict";
import { MailServer } from "../../support/mail.mjs";
import { commandsAndQueries, routesInDocs } from "../../support/surface.mjs";
import { Club } from "../kinds/club.mjs";
import { assertAllMarching, ballotFor, carryMarches, setMarching } from "../kinds/marching.mjs";
import {
  aPhotograph,
  atTheLimits,
  hashes,
  timeEnding,
  timeLatecomer,
  timePhotos,
  timeRoutes,
  wholeRecord,
  wholeScenario,
} from "../kinds/routes.mjs";
import { timeSetUp } from "../kinds/set_up.mjs";
import { fillOrderPaper, largePreview, timeClosing, timeSitting } from "../kinds/sitting.mjs";
import { sizes } from "../kinds/sizes.mjs";
import { aRound, manyBattles, timeBattles, timeContact, timeNativeOrders } from "../kinds/war.mjs";
import { later } from "../support/cleanup.mjs";
import { startPerf } from "../support/perf.mjs";
import { startDespatchBox } from "../support/servers.mjs";
import { inTheBackground, Stopwatch } from "../support/stopwatch.mjs";

function targetMs(size, note) {
  if ([hashes, wholeRecord, inTheBackground].includes(note)) return undefined;
  if ([wholeScenario, atTheLimits, manyBattles, aPhotograph].includes(note)) return 100;
  if (size === "large" || note === aRound) return 25;
  return note === largePreview ? 10 : 2;
}

async function timeEverything(size, { seed, profile }) {
  const mail = await MailServer.start();
  later(() => mail.stop());
  const server = await startDespatchBox({ seed, args: mail.options });
  const club = await Club.found(server, size);
  const watch = new Stopwatch(server, () => club.all);
  for (const seat of club.all) {
    await watch.command(seat, ballotFor(club, seat), seat === club.all.at(-1) ? "closing the election" : "");
  }
  await setMarching(club);
  const stopPerf = startPerf(server.run.process.pid, profile);
  await timeLatecomer(club, watch);
  await timeNativeOrders(club, watch);
  await carryMarches(club);
  await fillOrderPaper(club);
  await timeSitting(club, watch);
  await timeRoutes(club, watch, mail);
  await timeClosing(club, watch);
  assertAllMarching(club);
  for (const part of [timeContact, timeBattles, timePhotos, timeSetUp, timeEnding]) await part(club, watch);
  await stopPerf();
  return watch.medians();
}

export const everyKind = (size) => async (options) => {
  const medians = await timeEverything(sizes[size], options);
  const timed = new Set([...medians.values()].map(({ kind }) => kind));
  const missing = [...commandsAndQueries(), ...routesInDocs()].filter((kind) => !timed.has(kind));
  assert.deepEqual(missing, [], "These have no row. Add them in tests/bench/kinds.");
  const rows = [...medians.values()].map((row) => ({
    ...row,
    table: size,
    atMost: targetMs(size, row.note),
  }));
  const overrun = ({ processorMs, atMost = Infinity }) => processorMs / atMost;
  return rows.sort((a, b) => overrun(b) - overrun(a));
};
