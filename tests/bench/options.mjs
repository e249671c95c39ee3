import { randomBytes } from "node:crypto";
import { parseArgs } from "node:util";

const usage = (names) => `Usage: scripts/bench [OPTION]...
  --only NAME     Run this measure, and any others so named: ${names.join(", ")}
  --seconds N     How long a load is timed, at most 600. By default 10, or up to 30 for a recording
  --seed TEXT     What the dice and the players' choices follow from. By default a fresh one, which is printed
  --patches       Have the sockets in the rates ask for patches, as the web client does
  --no-rival      Leave boardgame.io out
  --profile FILE  Run perf record on the server while a load is timed`;

const known = {
  only: { type: "string", multiple: true },
  seconds: { type: "string" },
  seed: { type: "string" },
  patches: { type: "boolean" },
  "no-rival": { type: "boolean" },
  profile: { type: "string" },
};

export function readOptions(measures) {
  try {
    const { values } = parseArgs({ options: known });
    const { only: names = measures, seed = randomBytes(6).toString("hex"), patches, profile } = values;
    const [seconds, replaySeconds] = [10, 30].map((usual) => Number(values.seconds ?? usual));
    if (seconds > 0 && seconds <= 600 && seed && names.every((name) => measures.includes(name)))
      return { names, seconds, replaySeconds, seed, patches, profile, rival: !values["no-rival"] };
  } catch (error) {
    console.error(error.message);
  }
  console.error(usage(measures));
  process.exit(2);
}
