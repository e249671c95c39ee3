import assert from "node:assert/strict";
import { request } from "node:http";
import { Seat } from "./seat.mjs";

export const password = "a stout cortège";
export const settings = { months: 12, fog: "hidden" };
export const tokenOf = (link) => link.split("=").at(-1);

/** Somebody at the HTTP routes, who keeps his cookie as a browser would. */
export class Visitor {
  cookie = null;

  constructor(server) {
    this.server = server;
  }

  /** An account made from the owner's token or an invitation's. */
  static async signUp(server, token, name) {
    const visitor = new Visitor(server);
    visitor.account = (await visitor.ok("POST", "/api/accounts", { token, name, password })).account;
    return visitor;
  }

  /** Resolves to `{ status, headers, text, body }`. A body that is a string goes as it is. */
  async send(method, path, body, extraHeaders = {}) {
    const text = typeof body === "object" ? JSON.stringify(body) : body;
    const headers = {
      ...(text && { "content-type": "application/json", "content-length": Buffer.byteLength(text) }),
      ...(this.cookie && { cookie: this.cookie }),
      ...extraHeaders,
    };
    const response = await new Promise((resolve, reject) => {
      request(this.server.url + path, { method, headers, agent: false }, resolve)
        .on("error", reject)
        .end(text);
    });
    const reply = { status: response.statusCode, headers: response.headers, text: "" };
    for await (const part of response.setEncoding("utf8")) reply.text += part;
    if (reply.headers["content-type"] === "application/json") reply.body = JSON.parse(reply.text);
    this.cookie = reply.headers["set-cookie"]?.[0].split(";")[0] ?? this.cookie;
    return reply;
  }

  /** Resolves to the body of an answer that must be 200. */
  async ok(...call) {
    const reply = await this.send(...call);
    assert.equal(reply.status, 200, reply.text);
    return reply.body;
  }

  /** Resolves to a failure's status and code, such as "403 forbidden". */
  async failure(...call) {
    const reply = await this.send(...call);
    assert.ok(reply.body?.message, `expected a failure, got ${reply.status} ${reply.text}`);
    return `${reply.status} ${reply.body.code}`;
  }

  found(name, organiserPlays = true) {
    return this.ok("POST", "/api/campaigns", { name, settings, organiser_plays: organiserPlays });
  }

  socketOptions(origin = this.server.url) {
    return { origin, headers: { cookie: this.cookie } };
  }

  sit(campaign) {
    return Seat.open(this.server, { campaign }, this.socketOptions());
  }
}
