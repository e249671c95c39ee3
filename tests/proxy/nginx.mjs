// Run by scripts/check-nginx. Only the site file's addresses and certificate are changed.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { chmodSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { request } from "node:https";
import { createServer } from "node:net";
import { join } from "node:path";
import { after, before, describe, it } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { romanText } from "../scenario/files.mjs";
import { say, talk } from "../server/setup.mjs";
import { Seat } from "../support/seat.mjs";
import { Run, Server, temporaryFolder } from "../support/server.mjs";
import { password, settings } from "../support/visitor.mjs";

async function freePort() {
  const listener = createServer().listen(0, "127.0.0.1");
  await once(listener, "listening");
  const { port } = listener.address();
  await once(listener.close(), "close");
  return port;
}

function makeCertificate(folder) {
  const subject = "-subj /CN=club -addext subjectAltName=IP:127.0.0.1";
  const command = `req -x509 -newkey rsa:2048 -nodes -days 1 ${subject} -keyout privkey.pem -out fullchain.pem`;
  execFileSync("openssl", command.split(" "), { cwd: folder, stdio: "pipe" });
  return readFileSync(join(folder, "fullchain.pem"));
}

async function startNginx(folder, ports) {
  const site = readFileSync(new URL("../../packaging/nginx.conf", import.meta.url), "utf8")
    .replaceAll(/listen \[::\].*/g, "")
    .replace("127.0.0.1:8080", `127.0.0.1:${ports.server}`)
    .replace("listen 80", `listen 127.0.0.1:${ports.plain}`)
    .replace("listen 443", `listen 127.0.0.1:${ports.tls}`)
    .replaceAll("/etc/letsencrypt/live/club.example.org", folder);
  const spools = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map((use) => `${use}_temp_path ${use};`);
  const main = `daemon off; pid pid; error_log stderr notice; events {} http { ${spools.join(" ")}\n${site} }`;
  writeFileSync(join(folder, "nginx.conf"), main);
  // Under root, the workers that spool an upload are another user.
  chmodSync(folder, 0o711);
  const nginx = new Run(["-p", folder, "-c", "nginx.conf", "-e", "stderr"], { executable: "nginx" });
  await nginx.until(() => nginx.stderr.includes("start worker process"), "nginx to start");
  return nginx;
}

describe("behind nginx with TLS", { timeout: 240_000 }, () => {
  const folder = temporaryFolder();
  const ca = makeCertificate(folder);
  let ports, url, server, nginx, cookie;

  async function send(method, path, body) {
    const headers = { origin: url, "content-type": "application/json", ...(cookie && { cookie }) };
    const [reply] = await once(request(url + path, { method, headers, ca }).end(JSON.stringify(body)), "response");
    let text = "";
    for await (const part of reply.setEncoding("utf8")) text += part;
    return { status: reply.statusCode, headers: reply.headers, text };
  }

  before(async () => {
    ports = { plain: await freePort(), tls: await freePort() };
    url = `https://127.0.0.1:${ports.tls}`;
    const env = { DESPATCHBOX_PUBLIC_URL: url, DESPATCHBOX_TRUSTED_PROXY: "127.0.0.1", DESPATCHBOX_METRICS: "1" };
    server = await Server.start({ demo: 1, run: { env } });
    nginx = await startNginx(folder, { ...ports, server: server.port });
    const made = await send("POST", "/api/accounts", { token: server.ownerToken, name: "Owner", password });
    assert.equal(made.status, 200, made.text);
    cookie = made.headers["set-cookie"][0].split(";")[0];
  });

  after(async () => {
    nginx?.process.kill();
    await nginx?.ended;
    await server?.dispose();
    rmSync(folder, { recursive: true, force: true });
  });

  it("sends plain HTTP to HTTPS", async () => {
    const reply = await fetch(`http://127.0.0.1:${ports.plain}/?a=b`, { redirect: "manual" });
    assert.deepEqual([reply.status, reply.headers.get("location")], [301, "https://127.0.0.1/?a=b"]);
  });

  it("signs in with a Secure cookie", async () => {
    const reply = await send("POST", "/api/session", { name: "Owner", password });
    assert.equal(reply.status, 200, reply.text);
    assert.match(reply.headers["set-cookie"][0], /; Secure/);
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

  it("keeps /metrics to the server's own port", async () => {
    assert.equal((await send("GET", "/metrics")).status, 404);
    assert.equal((await fetch(`${server.url}/metrics`)).status, 200);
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
});
