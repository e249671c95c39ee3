// What must hold behind any proxy that we configure.
import assert from "node:assert/strict";
import { once } from "node:events";
import { readFileSync, rmSync } from "node:fs";
import { createServer } from "node:http";
import { request } from "node:https";
import { finished } from "node:stream/promises";
import { after, before, it } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { romanText } from "../scenario/files.mjs";
import { say, talk } from "../server/setup.mjs";
import { Seat } from "../support/seat.mjs";
import { Server, temporaryFolder } from "../support/server.mjs";
import { password, settings } from "../support/visitor.mjs";
import { freePort } from "./free-port.mjs";

/** `startProxy(folder, ports)` resolves to its `run`, the `ca` to trust, and any `logFile` beside its output. */
export function proxyCases(startProxy) {
  const folder = temporaryFolder();
  let ports, url, server, proxy, ca, logFile, cookie;

  async function send(method, path, body, { from = "127.0.0.1", ...extraHeaders } = {}) {
    const headers = { origin: url, "content-type": "application/json", ...(cookie && { cookie }), ...extraHeaders };
    const sent = request(url + path, { method, headers, ca, localAddress: from }).end(JSON.stringify(body));
    const [reply] = await once(sent, "response");
    let text = "";
    for await (const part of reply.setEncoding("utf8")) text += part;
    return { status: reply.statusCode, headers: reply.headers, text };
  }

  before(async () => {
    ports = { plain: await freePort(), tls: await freePort() };
    url = `https://127.0.0.1:${ports.tls}`;
    const env = { DESPATCHBOX_PUBLIC_URL: url, DESPATCHBOX_TRUSTED_PROXY: "127.0.0.1", DESPATCHBOX_METRICS: "1" };
    server = await Server.start({ demo: 1, run: { env } });
    ({ run: proxy, ca, logFile } = await startProxy(folder, { ...ports, server: server.port }));
    const made = await send("POST", "/api/accounts", { token: server.ownerToken, name: "Owner", password });
    assert.equal(made.status, 200, made.text);
    cookie = made.headers["set-cookie"][0].split(";")[0];
  });

  after(async () => {
    proxy?.process.kill();
    await proxy?.ended;
    await server?.dispose();
    rmSync(folder, { recursive: true, force: true });
  });

  it("sends plain HTTP to HTTPS", async () => {
    const reply = await fetch(`http://127.0.0.1:${ports.plain}/?a=b`, { redirect: "manual" });
    assert.ok([301, 308].includes(reply.status), `${reply.status} is a permanent redirect`);
    assert.equal(reply.headers.get("location"), "https://127.0.0.1/?a=b");
  });

  it("signs in with a Secure cookie", async () => {
    const reply = await send("POST", "/api/session", { name: "Owner", password });
    assert.equal(reply.status, 200, reply.text);
    assert.match(reply.headers["set-cookie"][0], /; Secure/);
    assert.equal(reply.headers["strict-transport-security"], "max-age=31536000");
    cookie = reply.headers["set-cookie"][0].split(";")[0];
  });

  it("passes the largest scenario, and opens its campaign by the cookie", async () => {
    const scenario = Buffer.from(romanText.padEnd(2 ** 20)).toString("base64");
    const reply = await send("POST", "/api/campaigns", { name: "Ours", settings, organiser_plays: true, scenario });
    assert.equal(reply.status, 200, reply.text);
    const { campaign } = JSON.parse(reply.text);
    const seat = await Seat.open({ url }, { campaign }, { ca, origin: url, headers: { cookie } });
    assert.equal(seat.view.calendar.month, "0069-03");
    await seat.close();
  });

  it("satisfies the Server page", async () => {
    const { checks } = JSON.parse((await send("GET", "/api/server")).text);
    const [https, proxied] = ["https", "proxy"].map((wanted) => checks.find(({ topic }) => topic === wanted));
    assert.deepEqual([https.verdict, proxied.verdict], ["right", "right"]);
    assert.match(proxied.finding, /is trusted/);
  });

  it("keeps /metrics to the server's own port", async () => {
    assert.equal((await send("GET", "/metrics")).status, 404);
    assert.equal((await fetch(`${server.url}/metrics`)).status, 200);
  });

  it("counts wrong passwords by the visitor's own address, whatever he claims", async () => {
    const guess = async (from, claimed) => {
      const headers = { from, "x-forwarded-for": claimed };
      return (await send("POST", "/api/session", { name: "Nobody", password }, headers)).status;
    };
    for (let i = 10; i < 20; ++i) assert.equal(await guess("127.0.0.2", `127.0.0.${i}`), 401);
    assert.equal(await guess("127.0.0.2", "127.0.0.20"), 429);
    assert.equal(await guess("127.0.0.3", "127.0.0.2"), 401);
  });

  it("brings an update to a socket that has been idle for 90 seconds", async () => {
    const { campaign, seats } = server.demos[0];
    const sit = (seat) => Seat.open({ url }, { campaign, token: seats[seat] }, { ca, origin: url });
    const idle = await sit("general_south_africa");
    await sleep(90_000);
    assert.equal(idle.frames.length, 1, "nothing but the welcome has come");
    await (await sit("prime_minister")).play(say("Still there?"));
    await idle.until(() => talk(idle.entries).length > 0);
    assert.deepEqual(talk(idle.entries), ["Still there?"]);
  });

  // Last, because it stops the server and the proxy.
  it("logs no token, whether the server answers, is down or breaks off", async (t) => {
    const feed = new URL(JSON.parse((await send("POST", "/api/calendar")).text).link).pathname;
    const mailToken = "abc123".repeat(5);
    const unsubscribe = `/api/unsubscribe/${mailToken}`;
    const visit = async () => [
      (await send("GET", feed)).status,
      (await send("GET", unsubscribe)).status,
      (await send("GET", "/", undefined, { referer: url + unsubscribe })).status,
    ];
    await fetch(`http://127.0.0.1:${ports.plain}${feed}`, { redirect: "manual" });
    assert.deepEqual(await visit(), [200, 200, 200]);

    await server.stop();
    assert.deepEqual(await visit(), [502, 502, 502]);

    const breaksOff = createServer((_, reply) => reply.write("BEGIN", () => reply.destroy()));
    t.after(() => breaksOff.close());
    await once(breaksOff.listen(server.port, "127.0.0.1"), "listening");
    const [reply] = await once(request(url + feed, { ca }).end(), "response").catch(() => []);
    if (reply) await finished(reply.resume()).catch(() => {});

    proxy.process.kill();
    await proxy.ended;
    const logs = proxy.stdout + proxy.stderr + server.run.stderr + (logFile ? readFileSync(logFile, "utf8") : "");
    for (const token of [feed.match(/([^/]+)\.ics$/)[1], mailToken, cookie.split("=")[1]])
      assert.ok(!logs.includes(token), `${token} is in:\n${logs}`);
  });
}
