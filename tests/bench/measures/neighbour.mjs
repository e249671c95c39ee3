import assert from "node:assert/strict";
import { once } from "node:events";
import { Worker } from "node:worker_threads";
import { openSeats } from "../../support/seat.mjs";
import { Club } from "../kinds/club.mjs";
import { ballotFor, setMarching } from "../kinds/marching.mjs";
import { sizes } from "../kinds/sizes.mjs";
import { planMischief } from "../neighbour/mischief.mjs";
import { later } from "../support/cleanup.mjs";
import { noted } from "../support/figures.mjs";
import { forSeconds, medianLatency } from "../support/latency.mjs";
import { startPerf } from "../support/perf.mjs";
import { processorMs } from "../support/processor.mjs";
import { startDespatchBox } from "../support/servers.mjs";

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
  const alone = await medianLatency(seats, forSeconds(seconds / 4));

  const workerData = { url: `ws://127.0.0.1:${limited.port}/ws`, sockets };
  const rowdy = new Worker(new URL("../neighbour/rowdy_club.mjs", import.meta.url), { workerData });
  later(() => rowdy.terminate());
  const counted = once(rowdy, "message");
  await once(rowdy, "online");
  const [before, stopPerf] = [processorMs(pid), startPerf(pid, profile)];
  const [troubled, [counts]] = await Promise.all([
    medianLatency(seats, forSeconds(seconds)).finally(() => rowdy.postMessage("count")),
    counted,
  ]);
  await stopPerf();
  noted("the other club", { ...counts, server_ms: Math.round(processorMs(pid) - before) });
  assert.ok(counts.served && counts.reconnections, "The other club got nothing done.");
  const measure = "A club's median latency while another does its worst, against alone";
  return [{ measure, unit: "ms", value: troubled, against: alone, ratioAtMost: 3 }];
}
