// Run by scripts/check-nginx. Only the site file's addresses and certificate are changed.
import { execFileSync } from "node:child_process";
import { chmodSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe } from "node:test";
import { Run } from "../support/server.mjs";
import { proxyCases } from "./cases.mjs";

function makeCertificate(folder) {
  const subject = "-subj /CN=club -addext subjectAltName=IP:127.0.0.1";
  const command = `req -x509 -newkey rsa:2048 -nodes -days 1 ${subject} -keyout privkey.pem -out fullchain.pem`;
  execFileSync("openssl", command.split(" "), { cwd: folder, stdio: "pipe" });
  return readFileSync(join(folder, "fullchain.pem"));
}

async function startNginx(folder, ports) {
  const ca = makeCertificate(folder);
  const site = readFileSync(new URL("../../packaging/nginx.conf", import.meta.url), "utf8")
    .replaceAll(/listen \[::\].*/g, "")
    .replace("127.0.0.1:8080", `127.0.0.1:${ports.server}`)
    .replace("listen 80", `listen 127.0.0.1:${ports.plain}`)
    .replace("listen 443", `listen 127.0.0.1:${ports.tls}`)
    .replaceAll("/etc/letsencrypt/live/club.example.org", folder);
  const spools = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map((use) => `${use}_temp_path ${use};`);
  // Debian's own file keeps both logs, and the site inherits whichever it does not turn off.
  const http = `access_log access.log; ${spools.join(" ")}\n${site}`;
  const main = `daemon off; pid pid; error_log stderr notice; events {} http { ${http} }`;
  writeFileSync(join(folder, "nginx.conf"), main);
  // Under root, the workers that spool an upload are another user.
  chmodSync(folder, 0o711);
  const nginx = new Run(["-p", folder, "-c", "nginx.conf", "-e", "stderr"], { executable: "nginx" });
  await nginx.until(() => nginx.stderr.includes("start worker process"), "nginx to start");
  return { run: nginx, ca, logFile: join(folder, "access.log") };
}

describe("behind nginx with TLS", { timeout: 240_000 }, () => proxyCases(startNginx));
