// Run by scripts/check-caddy. The Caddyfile gains only options that keep Caddy to loopback and to its own authority.
import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, it } from "node:test";
import { sharedPostgres } from "../server/setup.mjs";
import { Run } from "../support/server.mjs";
import { proxyCases } from "./cases.mjs";
import { firstVote } from "./first-vote.mjs";

let caddy;

async function startCaddy(folder, ports) {
  const options = [
    "local_certs",
    "skip_install_trust",
    "default_bind 127.0.0.1",
    `http_port ${ports.plain}`,
    `https_port ${ports.tls}`,
  ];
  const recipe = readFileSync(new URL("../../packaging/Caddyfile", import.meta.url), "utf8");
  const file = join(folder, "Caddyfile");
  assert.match(recipe, /^\{\n[^}]*^\tadmin off$/m);
  writeFileSync(file, recipe.replace(/^\{$/m, ["{", ...options].join("\n\t")));
  const env = {
    DOMAIN: "127.0.0.1",
    UPSTREAM: `127.0.0.1:${ports.server}`,
    XDG_CONFIG_HOME: folder,
    XDG_DATA_HOME: folder,
  };
  caddy = new Run(["run", "--config", file], { executable: "caddy", env });
  await caddy.until(() => caddy.stderr.includes("certificate obtained successfully"), "Caddy's certificate");
  return { run: caddy, ca: readFileSync(join(folder, "caddy/pki/authorities/local/root.crt")) };
}

describe("behind Caddy with TLS", { timeout: 240_000 }, () => {
  proxyCases(startCaddy);

  it("has still logged why the server could not be reached", () => {
    assert.match(caddy.stderr, /connection refused/);
  });
});

describe("a newcomer behind Caddy", { timeout: 240_000 }, () => {
  const shared = sharedPostgres();

  it("joins by the club's link, turns on notices and votes from a push, in ten taps at most", (t) =>
    firstVote(t, shared, startCaddy));
});
