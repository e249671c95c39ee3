import { once } from "node:events";
import { createServer } from "node:http";
import { buffer } from "node:stream/consumers";
import { Signal } from "./signal.mjs";

/** A loopback HTTP server that stands for a chat service. A server started with `options` may post to it. */
export class HookServer {
  requests = [];
  connections = 0;
  /** By path, the next answers: `{ status, headers, body }`, or "stall" for none. After them it answers 200. */
  answers = {};
  #changed = new Signal();
  #server = createServer((request, response) => this.#answer(request, response));

  static async start() {
    const hooks = new HookServer();
    hooks.#server.on("connection", () => hooks.connections++);
    await once(hooks.#server.listen(0, "127.0.0.1"), "listening");
    hooks.port = hooks.#server.address().port;
    hooks.url = `http://127.0.0.1:${hooks.port}`;
    hooks.options = ["--allow-webhook-host", `127.0.0.1:${hooks.port}`];
    return hooks;
  }

  async #answer(request, response) {
    const bytes = await buffer(request);
    const text = bytes.toString();
    const [path, query] = request.url.split("?");
    this.requests.push({ path, query, method: request.method, headers: request.headers, bytes, text, at: Date.now() });
    const answer = this.answers[path]?.shift() ?? { status: 200, body: "ok" };
    if (answer !== "stall") response.writeHead(answer.status, answer.headers).end(answer.body);
    this.#changed.raise();
  }

  to(path) {
    return this.requests.filter((request) => request.path === path);
  }

  /** Resolves to the request to that path with that number, from 1. */
  nth(path, number) {
    return this.#changed.until(() => this.to(path)[number - 1], `request ${number} to ${path}`);
  }

  stop() {
    this.#server.closeAllConnections();
    this.#server.close();
  }
}
