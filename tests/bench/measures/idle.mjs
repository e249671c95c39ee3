import assert from "node:assert/strict";
import { setTimeout as pause } from "node:timers/promises";
import { Visitor } from "../../support/visitor.mjs";
import { generateLoad } from "../support/load.mjs";
import { residentMegabytes } from "../support/processor.mjs";
import { startDespatchBox, subjectOf } from "../support/servers.mjs";

async function campaignsInMemory(server) {
  const { status, text } = await new Visitor(server).send("GET", "/metrics");
  const count = text.match(/^despatchbox_campaigns_in_memory (\d+)$/m);
  assert.ok(count, `/metrics answered ${status} without the number of campaigns in memory`);
  return Number(count[1]);
}

export async function idle({ seed }) {
  const server = await startDespatchBox({ seed, demo: 1000, args: ["--metrics"], durable: false });
  const subject = subjectOf(server);
  let megabytes;
  const onTiming = () => {
    megabytes = residentMegabytes(subject.pid);
  };
  await generateLoad(subject, server.demos, { seconds: 1, onTiming });
  const deadline = Date.now() + 60_000;
  while ((await campaignsInMemory(server)) > 0 && Date.now() < deadline) await pause(250);
  return [
    { measure: "Memory, 10,000 idle sockets in 1,000 campaigns", unit: "MB", value: megabytes, atMost: 300 },
    { measure: "Campaigns in memory once those have closed", value: await campaignsInMemory(server), atMost: 0 },
  ];
}
