import { client } from "./measures/client.mjs";
import { deadPushes } from "./measures/dead_pushes.mjs";
import { history } from "./measures/history.mjs";
import { idle } from "./measures/idle.mjs";
import { everyKind } from "./measures/kinds.mjs";
import { neighbour } from "./measures/neighbour.mjs";
import { tableBytes } from "./measures/table_bytes.mjs";
import { latency, rates } from "./measures/throughput.mjs";
import { readOptions } from "./options.mjs";
import { markdownTables } from "./report.mjs";
import { cleanUp } from "./support/cleanup.mjs";

// Each resolves to its rows of the report.
const measures = {
  ...rates,
  latency,
  small: everyKind("small"),
  large: everyKind("large"),
  history,
  neighbour,
  pushes: deadPushes,
  table: tableBytes,
  idle,
  client,
};

let stopping = false;

async function stop(why) {
  stopping = true;
  console.error(why);
  await cleanUp();
  process.exit(1);
}

const options = readOptions(Object.keys(measures));
for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.on(signal, () => stop(`Stopped by ${signal}.`));
console.log(`Seed: ${options.seed}\n`);

const rows = [];
const failed = [];
for (const name of options.names) {
  console.error(`Measuring ${name}, ${Math.round(process.uptime())} s into the run`);
  const watchdog = setTimeout(stop, (300 + 4 * options.seconds) * 1000, `The measure "${name}" took too long.`);
  try {
    rows.push(...(await measures[name](options)));
  } catch (error) {
    if (!stopping) console.error(error);
    failed.push(name);
  }
  await cleanUp();
  clearTimeout(watchdog);
  if (stopping) break;
}
if (!stopping) console.log(markdownTables(rows));
if (failed.length) {
  console.log(`\n**Not measured:** ${failed.join(", ")}`);
  process.exitCode = 1;
}
