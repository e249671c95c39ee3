import assert from "node:assert/strict";
import { connect } from "node:net";
import { describe, it } from "node:test";
import { Visitor } from "../support/visitor.mjs";
import { sharedPostgres } from "./setup.mjs";

describe("HTTP", () => {
  const shared = sharedPostgres();

  it("serves the client's files with their types, validators and a strict policy", async (t) => {
    const visitor = new Visitor((await shared.serve(t)).server);
    const types = {
      "/": "text/html",
      "/app.js": "text/javascript",
      "/app.css": "text/css",
      "/icon.svg": "image/svg+xml",
    };
    for (const [path, type] of Object.entries(types)) {
      const { status, headers, text } = await visitor.send("GET", `${path}?ignored`);
      assert.deepEqual([status, headers["content-type"].split(";")[0]], [200, type]);
      assert.equal(headers["x-content-type-options"], "nosniff");
      assert.equal(headers["referrer-policy"], "same-origin");
      assert.match(headers["content-security-policy"], /^default-src 'self';(?!.*unsafe)/);
      assert.equal((await visitor.send("GET", path, undefined, { "if-none-match": headers.etag })).status, 304);
      assert.equal((await visitor.send("GET", path, undefined, { "if-none-match": '"older"' })).text, text);
      assert.equal((await visitor.send("HEAD", path)).headers["content-length"], `${Buffer.byteLength(text)}`);
    }
  });

  it("compresses a file as the browser allows, and lets it be kept only under its own version", async (t) => {
    const { server } = await shared.serve(t);
    const [script] = /\/app\.js\?[^"]+/.exec(await (await fetch(server.url)).text());
    const get = (path, codings) => fetch(server.url + path, { headers: { "accept-encoding": codings } });
    const plain = await (await get(script, "identity")).text();
    const codings = { "gzip, deflate, br": "br", gzip: "gzip", "br;q=0, gzip;q=0.5": "gzip", brick: null };
    for (const [allowed, coding] of Object.entries(codings)) {
      const reply = await get(script, allowed);
      assert.equal(reply.headers.get("content-encoding"), coding);
      assert.match(reply.headers.get("cache-control"), /immutable/);
      assert.equal(await reply.text(), plain);
    }
    assert.equal((await get("/app.js?older", "gzip")).headers.get("cache-control"), "no-cache");
  });

  it("answers bad requests with a code and a reason, and stays healthy", async (t) => {
    const { server } = await shared.serve(t);
    const visitor = new Visitor(server);
    assert.equal(await visitor.failure("GET", "/despatches"), "404 not_found");
    assert.equal(await visitor.failure("GET", "/api/campaigns/%00/seats"), "404 not_found");
    assert.equal(await visitor.failure("PUT", "/api/session"), "405 bad_method");
    assert.equal(await visitor.failure("POST", "/"), "405 bad_method");
    assert.equal(await visitor.failure("GET", "/ws"), "400 bad_request");
    assert.equal(await visitor.failure("POST", "/api/session", "{"), "400 bad_request");
    assert.equal(await visitor.failure("POST", "/api/session", "x".repeat(200_000)), "413 too_large");
    let reply = "";
    for await (const part of connect(server.port, "127.0.0.1").end("Good morning\r\n\r\n")) reply += part;
    assert.match(reply, /^HTTP\/1.1 400 /);
    await visitor.ok("GET", "/healthz");
  });
});
