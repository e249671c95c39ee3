import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { setTimeout as pause } from "node:timers/promises";
import { median } from "./figures.mjs";
import { backgroundMsSince, processorMs, statusOf, threadsMs } from "./processor.mjs";

const isRunning = (pid) => readdirSync(`/proc/${pid}/task`).some((thread) => statusOf(pid, thread)[0] === "R");

/** Resolves to the processor time so far, once it has stopped rising. The kernel books it only when a thread rests. */
async function atRest(pid) {
  for (let before = processorMs(pid); ; ) {
    await pause(2);
    const [running, now] = [isRunning(pid), processorMs(pid)];
    if (!running && now === before) return now;
    before = now;
  }
}

/** Keeps a seat's frames unparsed, with their times of arrival. Returns the function that hands them over. */
function holdFrames({ socket }, onFrame) {
  const listeners = socket.listeners("message");
  const held = [];
  socket.removeAllListeners("message").on("message", (data) => {
    held.push(data);
    onFrame(data);
  });
  return () => {
    socket.removeAllListeners("message");
    for (const listener of listeners) socket.on("message", listener);
    for (const data of held) socket.emit("message", data);
  };
}

const isUpdate = (data) => data.toString("utf8", 0, 16) === '{"type":"update"';

export const inTheBackground = "what it leaves to the background";

/** Times single commands, queries and requests, and keeps the samples by name. */
export class Stopwatch {
  #samples = new Map();
  #pid;
  #listeners;

  /** `listeners` gives the seats that are connected. */
  constructor(server, listeners) {
    this.#pid = server.run.process.pid;
    this.#listeners = listeners;
  }

  /** Resolves to what `work` does. With `byFrame` it is answered by a frame, which is held back like the rest. */
  async time(kind, work, { note, byFrame } = {}) {
    const seats = this.#listeners();
    await Promise.all(seats.map((seat) => seat.barrier()));
    for (const seat of seats) seat.frames.length = 0;
    const before = await atRest(this.#pid);
    const threadsBefore = threadsMs(this.#pid);
    let last;
    let answer;
    const answered = new Promise((resolve) => {
      answer = resolve;
    });
    const onFrame = (data) => {
      last = performance.now();
      if (byFrame && !isUpdate(data)) answer();
    };
    const releases = seats.map((seat) => holdFrames(seat, onFrame));
    const began = performance.now();
    const working = work();
    await Promise.race([answered, working]);
    if (!byFrame) last = performance.now();
    const processor = (await atRest(this.#pid)) - before;
    // A query is itself answered in the background. A command leaves there only what nobody waits for.
    const upkeep = kind.startsWith("command ") ? backgroundMsSince(this.#pid, threadsBefore) : 0;
    this.#keep(kind, note, processor - upkeep, last - began);
    if (upkeep > 0) this.#keep(kind, inTheBackground, upkeep);
    for (const release of releases) release();
    await Promise.all(this.#listeners().map((seat) => seat.barrier()));
    return working;
  }

  #keep(kind, note, processor, wall) {
    const name = note ? `${kind}, ${note}` : kind;
    if (!this.#samples.has(name)) this.#samples.set(name, { kind, note, processor: [], wall: [] });
    this.#samples.get(name).processor.push(processor);
    this.#samples.get(name).wall.push(wall);
  }

  async command(seat, command, note) {
    await this.time(`command ${command.kind}`, () => seat.play(command), { note, byFrame: true });
  }

  /** Sends the suggestion of an action that the seat must have been offered, with `changes`. */
  act(seat, kind, changes, note) {
    assert.ok(seat.action(kind), `${seat.view.me} is not offered ${kind}`);
    return this.command(seat, { ...seat.action(kind).suggestion, ...changes }, note);
  }

  async query(seat, query, note) {
    const reply = await this.time(`query ${query.kind}`, () => seat.query(query), { note, byFrame: true });
    assert.equal(reply.type, "answer", `${query.kind}: ${reply.message}`);
    return reply.result;
  }

  /** By name, `{ kind, note, processorMs, wallMs }`, each the median of its samples. */
  medians() {
    const summary = ({ processor, wall, ...row }) => ({ ...row, processorMs: median(processor), wallMs: median(wall) });
    return new Map([...this.#samples].map(([name, samples]) => [name, summary(samples)]));
  }
}
