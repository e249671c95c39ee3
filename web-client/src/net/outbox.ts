import type { AnyQuery, Command, Refusal } from "./protocol";
import { backoffMs } from "./reconnecting-socket";

type Body = { type: "command"; command: Command } | { type: "query"; query: AnyQuery };

type Request = {
  frame: Body & { id: string };
  sent: boolean;
  failures: number;
  putOff?: Refusal;
  resolve(result: unknown): void;
  reject(refusal: Refusal): void;
};

export const isTransient = (refusal: Refusal) => refusal.code === "try_again" || refusal.code === "rate_limited";

// crypto.randomUUID is missing on plain http.
const freshId = () => Array.from(crypto.getRandomValues(new Uint32Array(4)), (word) => word.toString(36)).join("-");

/** Commands and queries not yet answered. Each keeps its id however often it is sent, so a repeat has no effect. */
export class Outbox {
  #requests: Request[] = [];
  #transmit?: (frame: object) => void;

  /** The commands that the user gave. The page marks talk as read by itself. */
  get unsent() {
    return this.#requests.flatMap(({ frame }) =>
      frame.type === "command" && frame.command.kind !== "mark_read" ? frame.command : [],
    );
  }

  /** Why something is still waiting. A first brush with the rate limit is over before it could be read. */
  get delay() {
    return this.#requests.find(({ putOff, failures }) => putOff?.code === "try_again" || failures > 1)?.putOff;
  }

  add(body: Body): Promise<unknown> {
    return new Promise((resolve, reject) => {
      this.#requests.push({ frame: { ...body, id: freshId() }, sent: false, failures: 0, resolve, reject });
      this.#flush();
    });
  }

  resume(transmit: (frame: object) => void) {
    this.#transmit = transmit;
    for (const request of this.#requests) request.sent = false;
    this.#flush();
  }

  pause() {
    this.#transmit = undefined;
  }

  answer(id: string, result?: unknown) {
    this.#take(id)?.resolve(result);
  }

  /** A refusal without an id is for a frame that the server could not read, and it reads them in order. */
  refuse(id: string | null, refusal: Refusal) {
    const request = this.#requests.find((each) => (id === null ? each.sent : each.frame.id === id));
    if (!request) return;
    if (!isTransient(refusal)) return this.#take(request.frame.id)?.reject(refusal);
    request.putOff = refusal;
    setTimeout(
      () => {
        request.sent = false;
        this.#flush();
      },
      backoffMs(request.failures++),
    );
  }

  #take(id: string) {
    const request = this.#requests.find((each) => each.frame.id === id);
    this.#requests = this.#requests.filter((each) => each !== request);
    this.#flush();
    return request;
  }

  // Commands go one at a time: one that is sent again must not overtake a later one.
  #flush() {
    if (!this.#transmit) return;
    const next = this.#requests.find(({ frame }) => frame.type === "command");
    for (const request of this.#requests) {
      if (request.sent || (request.frame.type === "command" && request !== next)) continue;
      request.sent = true;
      this.#transmit(request.frame);
    }
  }
}
