import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { password, Visitor } from "../support/visitor.mjs";
import { smallClub } from "./people.mjs";
import { sharedPostgres } from "./setup.mjs";

const deviceCookie = ({ headers }) => headers["set-cookie"].find((each) => each.includes("_device_")).split(";")[0];

describe("behind a proxy that nobody named", () => {
  const shared = sharedPostgres();

  it("a stranger's guesses do not shut out a known device, and the operator is told", async (t) => {
    const { server, alice } = await smallClub(t, shared);
    const attempt = (name, tried, cookie) => {
      const headers = { "x-forwarded-for": "203.0.113.7", ...(cookie && { cookie }) };
      return new Visitor(server).send("POST", "/api/session", { name, password: tried }, headers);
    };
    const statusOf = async (...given) => (await attempt(...given)).status;
    const phone = deviceCookie(await attempt("Alice", password));
    const laptop = deviceCookie(await alice.send("DELETE", "/api/session"));
    const bobs = deviceCookie(await attempt("Bob", password));
    assert.equal(server.run.stderr.match(/warning: .*--trusted-proxy 127\.0\.0\.1/g).length, 1);

    await server.restart();
    for (let guess = 0; guess < 10; guess++) assert.equal(await statusOf("Alice", "a guess"), 401);
    const borrowed = `${phone.split("=")[0]}=${bobs.split("=")[1]}`;
    for (const cookie of [undefined, bobs, borrowed, phone.replace("=", "=0")])
      assert.equal(await statusOf("Alice", password, cookie), 429);
    assert.equal(await statusOf(" alice", password, `${bobs}; ${phone}`), 200);

    for (let guess = 0; guess < 10; guess++) assert.equal(await statusOf("Alice", "a guess", phone), 401);
    assert.equal(await statusOf("Alice", password, phone), 429);
    assert.equal(await statusOf("Alice", password, laptop), 200);
  });

  it("an https address without --trusted-proxy is warned of at the start", async (t) => {
    const warns = async (...args) => {
      const { server } = await shared.serve(t, { demo: 0, args: ["--public-url", "https://club.test", ...args] });
      return server.run.stderr.includes("--trusted-proxy names none");
    };
    assert.deepEqual([await warns(), await warns("--trusted-proxy", "127.0.0.1")], [true, false]);
  });
});
