import assert from "node:assert/strict";
import { once } from "node:events";
import { connect } from "node:net";
import { describe, it } from "node:test";
import { Clock } from "../support/clock.mjs";
import { Seat } from "../support/seat.mjs";
import { eventually } from "../support/signal.mjs";
import { password, Visitor } from "../support/visitor.mjs";
import { openSeat, say, sharedPostgres } from "./setup.mjs";

const behindProxy = ["--trusted-proxy", "127.0.0.1"];
const from = (address) => ({ "x-forwarded-for": address });

/** "open", or the status with which the socket was refused. The socket stays open until the server stops. */
const knock = (server, options) =>
  Seat.connect(server, options).then(
    () => "open",
    (error) => Number(error.message.match(/response: (\d+)/)[1]),
  );

describe("limits on connections", () => {
  const shared = sharedPostgres();

  it("refuse one too many with a reason, spare those that are open, and free a place when one closes", async (t) => {
    const { server } = await shared.serve(t, { args: ["--max-connections", "2"] });
    const [staying, leaving] = [await openSeat(server), await openSeat(server)];
    assert.equal(await new Visitor(server).failure("GET", "/healthz"), "503 try_again");
    assert.equal(await knock(server), 503);
    await staying.play(say("Still here"));
    await leaving.close();
    await eventually(async () => (await knock(server)) === "open");
  });

  it("count each address by itself, and believe no forwarded one without a proxy", async (t) => {
    const { server } = await shared.serve(t, { args: ["--connections-per-address", "2"] });
    const outcomes = [];
    for (const last of [1, 2, 3])
      outcomes.push(await knock(server, { localAddress: "127.0.0.2", headers: from(`192.0.2.${last}`) }));
    assert.deepEqual(outcomes, ["open", "open", 429]);
    assert.equal(await knock(server, { localAddress: "127.0.0.3" }), "open");
    for (const _ of outcomes) assert.equal(await knock(server, { headers: from("192.0.2.1") }), "open");
  });

  it("go by the address that the proxy saw, whatever the caller put before it", async (t) => {
    const args = ["--trusted-proxy", "127.0.0.1,198.51.100.9", "--connections-per-address", "1"];
    const { server } = await shared.serve(t, { args });
    for (const [forwarded, outcome] of [
      ["192.0.2.1", "open"],
      ["192.0.2.1", 429],
      ["192.0.2.77, 192.0.2.1", 429],
      ["127.0.0.1, 192.0.2.1", 429],
      ["192.0.2.1, 198.51.100.9", 429],
      ["::ffff:192.0.2.1", 429],
      ["192.0.2.1, 192.0.2.2", "open"],
      ["2001:db8:0:1::1", "open"],
      ["2001:db8:0:1::2", 429],
      ["2001:db8:0:2::1", "open"],
    ])
      assert.equal(await knock(server, { headers: from(forwarded) }), outcome, forwarded);
    const refused = await new Visitor(server).failure("GET", "/", undefined, from("192.0.2.1"));
    assert.equal(refused, "429 too_many_connections");
    const stranger = { localAddress: "127.0.0.2", headers: from("192.0.2.1") };
    assert.equal(await knock(server, stranger), "open");
  });

  it("let play go on while clients stall half way through a request", async (t) => {
    const { server } = await shared.serve(t);
    const stall = async () => {
      const socket = connect(server.port, "127.0.0.1").on("error", () => {});
      await once(socket, "connect");
      socket.write("POST /api/session HTTP/1.1\r\ncontent-length: 500\r\n\r\n{");
      return socket;
    };
    const stalled = await Promise.all(Array.from({ length: 100 }, stall));
    await (await openSeat(server)).play(say("Order, order"));
    assert.equal((await new Visitor(server).send("GET", "/api/session")).status, 200);
    for (const socket of stalled) socket.destroy();
  });

  it("refuse a chunk whose heading never ends", async (t) => {
    const { server } = await shared.serve(t);
    const socket = connect(server.port, "127.0.0.1").setEncoding("utf8");
    socket.write(`POST /api/session HTTP/1.1\r\ntransfer-encoding: chunked\r\n\r\n1;${"a".repeat(300_000)}`);
    assert.match((await once(socket, "data"))[0], /^HTTP\/1.1 413/);
    socket.destroy();
  });

  it("will not start with a proxy that is no address", async (t) => {
    await assert.rejects(
      shared.serve(t, { args: ["--trusted-proxy", "nginx"] }),
      /--trusted-proxy must be IP addresses/,
    );
  });
});

describe("limits on passwords", () => {
  const shared = sharedPostgres();

  async function owned(t) {
    const clock = new Clock();
    const { server } = await shared.serve(t, { args: [...behindProxy, ...clock.options] });
    t.after(() => clock.remove());
    const owner = await Visitor.signUp(server, server.ownerToken, "Owner");
    const signIn = (name, guess, address) =>
      new Visitor(server).send("POST", "/api/session", { name, password: guess }, from(address));
    return { server, clock, owner, signIn };
  }

  it("allow ten guesses at a name, however spelt and however fast, and shut out nobody else", async (t) => {
    const { clock, signIn, server } = await owned(t);
    assert.equal((await signIn("Owner", password, "192.0.2.1")).status, 200);
    const names = ["Owner", "owner", " OWNER "].flatMap((name) => Array(4).fill(name));
    const guesses = Promise.all(names.map((name) => signIn(name, "a poor guess", "192.0.2.1")));
    await (await openSeat(server)).play(say("Play goes on"));
    assert.deepEqual((await guesses).map(({ status }) => status).sort(), [...Array(10).fill(401), 429, 429]);

    clock.advance(60);
    const { status, headers, body } = await signIn("Owner", password, "192.0.2.1");
    assert.deepEqual([status, headers["retry-after"], body.code], [429, "840", "too_many_attempts"]);
    assert.match(body.message, /14 minutes/);
    assert.equal((await signIn("Owner", password, "192.0.2.2")).status, 200);
    clock.advance(840);
    assert.equal((await signIn("Owner", password, "192.0.2.1")).status, 200);
  });

  it("allow a hundred failures from one address", async (t) => {
    const { server, signIn } = await owned(t);
    const form = { token: "no-such-link", name: "Stranger", password };
    for (let count = 0; count < 100; count++)
      assert.equal(
        await new Visitor(server).failure("POST", "/api/accounts", form, from("192.0.2.1")),
        "404 bad_token",
      );
    assert.equal((await signIn("Owner", password, "192.0.2.1")).status, 429);
    assert.equal((await signIn("Owner", password, "192.0.2.2")).status, 200);
  });

  it("allow fifty guesses at one name, from however many addresses", async (t) => {
    const { signIn, owner } = await owned(t);
    const guess = async (_, index) => (await signIn("Owner", "a poor guess", `192.0.2.${index}`)).status;
    assert.deepEqual((await Promise.all(Array.from({ length: 51 }, guess))).sort(), [...Array(50).fill(401), 429]);
    await owner.ok("PUT", "/api/account/password", { old_password: password, password: "another good one" });
  });

  it("count nothing that another site's page can send, and have no other way in", async (t) => {
    const { server, signIn } = await owned(t);
    const form = { name: "Owner", password };
    const foreign = { ...from("192.0.2.1"), origin: "https://elsewhere.example", "content-type": "text/plain" };
    for (let count = 0; count < 11; count++)
      assert.equal(await new Visitor(server).failure("POST", "/api/session", form, foreign), "403 bad_origin");
    assert.equal((await signIn("Owner", password, "192.0.2.1")).status, 200);
    for (const path of ["/api/session/", "/api//session"])
      assert.equal(await new Visitor(server).failure("POST", path, form), "404 not_found");
  });
});
