// A worker thread that plays a club at its worst until it is ended. It parses nothing, to leave the cores to the server.
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { setTimeout as pause } from "node:timers/promises";
import { parentPort, workerData } from "node:worker_threads";
import WebSocket from "ws";

const { url, sockets } = workerData;
const counts = { sent: 0, served: 0, refused: 0, reconnections: 0 };
// Just within the default limit on frames.
const gapMs = 22;
const mostUnanswered = 8;

/** Resolves when it has been welcomed or refused. */
async function connect(hello, onReply = () => {}) {
  const socket = new WebSocket(url, { skipUTF8Validation: true }).on("error", () => {});
  await once(socket, "open");
  socket.send(JSON.stringify({ type: "hello", protocol: 1, ...hello }));
  await once(socket, "message");
  return socket.on("message", (data) => {
    const type = data.toString("utf8", 9, 15);
    if (type !== "update") onReply(type === "refuse" ? "refused" : "served");
  });
}

async function pester({ hello, frames }) {
  let unanswered = 0;
  const socket = await connect(hello, (outcome) => {
    counts[outcome]++;
    unanswered--;
  });
  for (let turn = 0; ; await pause(gapMs)) {
    if (unanswered >= mostUnanswered) continue;
    socket.send(JSON.stringify({ ...frames[turn++ % frames.length], id: randomUUID() }));
    counts.sent++;
    unanswered++;
  }
}

async function reconnect({ hello }) {
  for (; ; await pause(gapMs)) {
    (await connect(hello)).terminate();
    counts.reconnections++;
  }
}

for (const socket of sockets) (socket.frames ? pester : reconnect)(socket);
parentPort.on("message", () => parentPort.postMessage(counts));
