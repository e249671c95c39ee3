import assert from "node:assert/strict";
import { once } from "node:events";
import { setTimeout as pause } from "node:timers/promises";
import { Worker } from "node:worker_threads";
import { openSeats } from "../../support/seat.mjs";
import { Club } from "../kinds/club.mjs";
import { ballotFor, setMarching } from "../kinds/marching.mjs";
import { sizes } from "../kinds/sizes.mjs";
import { planMischief } from "../neighbour/mischief.mjs";
import { later } from "../support/cleanup.mjs";
import { median, noted } from "../support/figures.mjs";
import { startPerf } from "../support/perf.mjs";
import { processorMs } from "../support/processor.mjs";
import { startDespatchBox } from "../support/servers.mjs";

/** The members speak in turn, well within the limits. */
async function medianLatency(seats, seconds) {
  const times = [];
  for (const end = performance.now() + seconds * 1000; performance.now() < end; await pause(20)) {
    const began = performance.now();
    await seats[times.length % seats.length].play({ kind: "say", channel: "house", text: "Hear, hear!" });
    times.push(performance.now() - began);
  }
  return median(times);
}

async function largeClub(server) {
  const club = await Club.found(server, sizes.large);
  for (const seat of club.all) await seat.play(ballotFor(club, seat));
  await setMarching(club);
  await club.playUntil("sitting");
  const sockets = await planMischief(club);
  await club.disconnect();
  return sockets;
}

export async function neighbour({ seed, seconds, profile }) {
  const server = await startDespatchBox({ seed, demo: 1 });
  const sockets = await largeClub(server);
  await server.stop();
  const limited = await startDespatchBox({ seed, postgres: server.postgres, limits: [] });
  const { pid } = limited.run.process;
  const seats = Object.values(await openSeats(limited, server.demos[0]));
  const alone = await medianLatency(seats, seconds / 4);

  const workerData = { url: `ws://127.0.0.1:${limited.port}/ws`, sockets };
  const rowdy = new Worker(new URL("../neighbour/rowdy_club.mjs", import.meta.url), { workerData });
  later(() => rowdy.terminate());
  const counted = once(rowdy, "message");
  await once(rowdy, "online");
  const [before, stopPerf] = [processorMs(pid), startPerf(pid, profile)];
  const [troubled, [counts]] = await Promise.all([
    medianLatency(seats, seconds).finally(() => rowdy.postMessage("count")),
    counted,
  ]);
  await stopPerf();
  noted("the other club", { ...counts, server_ms: Math.round(processorMs(pid) - before) });
  assert.ok(counts.served && counts.reconnections, "The other club got nothing done.");
  const measure = "A club's median latency while another does its worst, against alone";
  return [{ measure, unit: "ms", value: troubled, against: alone, ratioAtMost: 3 }];
}
