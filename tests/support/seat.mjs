import { randomUUID } from "node:crypto";
import { once } from "node:events";
import WebSocket from "ws";
import { Signal } from "./signal.mjs";

/** A socket to the server that keeps every frame, and the view and log that they add up to. */
export class Seat {
  frames = [];
  view = null;
  entries = [];
  #changed = new Signal();

  /** A socket that has not said hello. `options` are those of the `ws` package, such as `origin` and `headers`. */
  static async connect(server, options = {}) {
    const seat = new Seat(new WebSocket(`${server.url.replace("http", "ws")}/ws`, options));
    await once(seat.socket, "open");
    return seat;
  }

  /** A socket that has been welcomed. Without a token, `options` must carry a cookie. */
  static async open(server, { campaign, token }, options = {}) {
    const seat = await Seat.connect(server, options);
    const reply = await seat.hello({ campaign, token });
    if (reply.type !== "welcome") throw new Error(`The hello was refused: ${JSON.stringify(reply)}`);
    return seat;
  }

  constructor(socket) {
    this.socket = socket;
    socket.on("message", (data) => this.#receive(JSON.parse(data)));
    socket.on("error", (error) => this.#changed.end(error.message));
    /** Resolves to the close code. */
    this.closed = new Promise((resolve) => socket.on("close", resolve));
    this.closed.then((code) => this.#changed.end(`The socket closed with ${code}.`));
  }

  #receive(frame) {
    this.frames.push(frame);
    if (frame.type === "welcome") this.view = frame.view;
    if (frame.type === "update") this.view = { ...this.view, ...frame.sections };
    this.entries.push(...(frame.entries ?? []));
    this.#changed.raise();
  }

  /** Resolves when `condition(seat)` holds. */
  until(condition) {
    return this.#changed.until(() => condition(this), condition.toString());
  }

  /** Sends a frame (an object, text or bytes) and resolves to the first later frame for which `matches` holds. */
  exchange(frame, matches = (reply) => reply.type !== "update") {
    const from = this.frames.length;
    this.socket.send(typeof frame === "string" || Buffer.isBuffer(frame) ? frame : JSON.stringify(frame));
    return this.#changed.until(() => this.frames.slice(from).find(matches), "a reply");
  }

  hello(fields) {
    return this.exchange({ type: "hello", protocol: 1, ...fields });
  }

  /** Resolves to the `accepted` or `refused` frame. */
  command(command, id = randomUUID()) {
    return this.exchange({ type: "command", id, command }, (reply) => reply.id === id);
  }

  /** Like `command`, but a refusal throws. */
  async play(command, id) {
    const reply = await this.command(command, id);
    if (reply.type !== "accepted") throw new Error(`${JSON.stringify(command)} got ${JSON.stringify(reply)}`);
  }

  /** Resolves to the `answer` or `refused` frame. */
  query(query, id = randomUUID()) {
    return this.exchange({ type: "query", id, query }, (reply) => reply.id === id);
  }

  /** Resolves once every frame that the server had sent before the call has arrived. It adds nothing to `frames`. */
  async barrier() {
    const answer = await this.query({ kind: "log", before: 1 });
    if (answer.type !== "answer") throw new Error(`The barrier got ${JSON.stringify(answer)}`);
    this.frames.splice(this.frames.indexOf(answer), 1);
  }

  action(kind) {
    return this.view.actions.find((action) => action.kind === kind);
  }

  awaited() {
    return this.view.actions.find((action) => action.awaited);
  }

  close() {
    this.socket.close();
    return this.closed;
  }
}

/** Every seat of a demo campaign, welcomed, by its id. */
export async function openSeats(server, { campaign, seats } = server.demos[0]) {
  const open = async ([id, token]) => [id, await Seat.open(server, { campaign, token })];
  return Object.fromEntries(await Promise.all(Object.entries(seats).map(open)));
}

export const settle = (seats) => Promise.all(Object.values(seats).map((seat) => seat.barrier()));

/** Sends only awaited suggestions until `finished(view)` holds. Resolves to the number of commands sent. */
export async function playUntil(seats, finished) {
  const all = Object.values(seats);
  for (let sent = 0; ; sent++) {
    await settle(seats);
    if (finished(all[0].view)) return sent;
    const seat = all.find((candidate) => candidate.awaited());
    if (!seat) throw new Error(`Nobody is awaited in ${JSON.stringify(all[0].view.calendar)}`);
    await seat.play(seat.awaited().suggestion);
  }
}
