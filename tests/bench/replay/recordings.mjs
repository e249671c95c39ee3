import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { openSeats } from "../../support/seat.mjs";
import { program } from "../../support/server.mjs";
import { cleanUp } from "../support/cleanup.mjs";
import { generateLoad } from "../support/load.mjs";
import { Random } from "../support/random.mjs";
import { startDespatchBox, subjectOf } from "../support/servers.mjs";
import { Recorder } from "./recorder.mjs";

const folder = fileURLToPath(new URL("../../../build/bench-recordings", import.meta.url));
const originals = 5;
// As long as the rival's, and in other campaigns than those which are timed.
const warmUpSeconds = 2;

function fileFor(club, seed) {
  const key = createHash("sha256")
    .update(execFileSync(program, ["--version"]))
    .update(seed)
    .digest("hex");
  return `${folder}/${club.name}-${key.slice(0, 16)}.json`;
}

async function record(club, seed) {
  console.error(`  Recording ${originals} campaigns.`);
  const server = await startDespatchBox({ seed, demo: originals, durable: false });
  const play = async (demo, at) => club(new Recorder(await openSeats(server, demo)), new Random(`${seed}/club ${at}`));
  const recordings = await Promise.all(server.demos.map(play));
  await cleanUp();
  return recordings;
}

/** Resolves to the steps of a few practice campaigns, as the function `club` plays them on the dice of `seed`. */
export async function recordingsOf(club, seed) {
  const file = fileFor(club, seed);
  if (!existsSync(file)) {
    mkdirSync(folder, { recursive: true });
    writeFileSync(file, JSON.stringify(await record(club, seed)));
  }
  return JSON.parse(readFileSync(file));
}

/** Replays the recordings in `count` campaigns at once, and resolves to the load generator's figures. */
export async function replay(club, count, { seed, ...timing }) {
  const recordings = await recordingsOf(club, seed);
  const server = await startDespatchBox({ seed, demo: originals });
  // Each start deals the same dice again.
  while (server.demos.length < 2 * count) {
    await server.stop();
    await server.start({ demo: originals });
  }
  const campaigns = server.demos.map((demo, at) => ({ ...demo, steps: recordings[at % originals] }));
  const warmingUp = campaigns.splice(count);
  const recorded = campaigns.flatMap(({ steps }) => steps).filter(({ counted = true }) => counted).length;
  try {
    await generateLoad(subjectOf(server), warmingUp, { seconds: warmUpSeconds, patches: timing.patches });
    return { ...(await generateLoad(subjectOf(server), campaigns, timing)), recorded };
  } catch (cause) {
    rmSync(fileFor(club, seed));
    throw new Error("The replay failed. In case the rules have changed, the next run will record afresh.", { cause });
  }
}
