import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { text } from "node:stream/consumers";
import { fileURLToPath } from "node:url";
import { later } from "./cleanup.mjs";
import { startPerf } from "./perf.mjs";
import { postgresMs, processorMs } from "./processor.mjs";

const program = process.env.DESPATCHBOX_LOAD ?? fileURLToPath(new URL("../../../build/release/load", import.meta.url));

function stepLine({ sender, updated, counted = true, timed = true, command }, seats) {
  const mask = updated.reduce((bits, seat) => bits | (1 << seats.indexOf(seat)), 0);
  const sent = typeof command === "string" ? command : JSON.stringify(command);
  return `step ${seats.indexOf(sender)} ${mask} ${Number(counted)} ${Number(timed)} ${sent}`;
}

function linesFor({ campaign, seats, steps = [], repeats = false }) {
  return [
    `script ${Number(repeats)}`,
    ...steps.map((step) => stepLine(step, Object.keys(seats))),
    `campaign ${campaign} ${Object.entries(seats).flat().join(" ")}`,
  ];
}

/**
 * Has the generator play `campaigns`, each `{ campaign, seats, steps, repeats }`, where a step is
 * `{ sender, command, updated, counted, timed }`. Resolves to its figures, with the processor time that each party used.
 */
export async function generateLoad(subject, campaigns, { seconds, warmUp = 0, patches, profile, onTiming }) {
  const dialect = patches ? `${subject.dialect}+patches` : subject.dialect;
  const child = spawn(program, [dialect, subject.port, seconds, warmUp].map(String));
  later(() => child.kill());
  const [closed, complaint] = [once(child, "close"), text(child.stderr)];
  // If it stops reading, its own message says why.
  child.stdin.on("error", () => {}).end(campaigns.flatMap(linesFor).join("\n"));
  const used = () => [processorMs(subject.pid), postgresMs(subject.postmaster)];
  let before;
  let figures;
  let stopPerf;
  for await (const line of createInterface(child.stdout)) {
    if (line === "timing") {
      before = used();
      stopPerf = startPerf(subject.pid, profile);
      onTiming?.();
    } else {
      const [server_ms, postgres_ms] = used().map((ms, index) => Math.round(ms - before[index]));
      figures = { ...JSON.parse(line), server_ms, postgres_ms };
      await stopPerf();
    }
  }
  const [code, signal] = await closed;
  if (code !== 0) throw new Error(`The load generator ended with ${code ?? signal}: ${await complaint}`);
  return figures;
}
