// Run by scripts/check-compose. Compose reads the file, and what it would put in containers is run here without them.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { chmodSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, it } from "node:test";
import { fileURLToPath } from "node:url";
import { giveToOrdinaryUser, ordinaryUser } from "../support/postgres.mjs";
import { Run, Server, temporaryFolder } from "../support/server.mjs";
import { password, Visitor } from "../support/visitor.mjs";
import { freePort } from "./free-port.mjs";

const composeFile = fileURLToPath(new URL("../../docker-compose.yml", import.meta.url));
const postgresTools = readdirSync("/usr/lib/postgresql").map((version) => `/usr/lib/postgresql/${version}/bin`);

/** The services, as Compose understands them with this text in `.env`. */
function servicesFor(settings) {
  const folder = temporaryFolder();
  try {
    writeFileSync(join(folder, ".env"), settings);
    const args = ["compose", "--file", composeFile, "--env-file", join(folder, ".env"), "config", "--format", "json"];
    // Compose prints a dollar doubled, as it is written in the file.
    return JSON.parse(execFileSync("docker", args, { encoding: "utf8" }).replaceAll("$$", "$")).services;
  } finally {
    rmSync(folder, { recursive: true });
  }
}

describe("the settings in .env", () => {
  const caddy = servicesFor("").caddy.networks.default.ipv4_address;
  const gateway = "172.30.75.1";
  const lan = "192.168.1.20";
  const ownProxy = "DESPATCHBOX_PUBLIC_URL=https://old.example.org\nPUBLISH=127.0.0.1:9000\nPOSTGRES_PASSWORD=old";
  const cases = [
    ["none", "", ["http://localhost:8080", "127.0.0.1:8080", gateway, 0]],
    ["a domain", "DOMAIN=club.example.org", ["https://club.example.org", "127.0.0.1:8080", gateway, 1]],
    ["a club night, from Notepad", `\uFEFFLAN_ADDRESS=${lan} \r\n`, [`http://${lan}:8080`, `${lan}:8080`, lan, 0]],
    ["those of release 0.1.0", ownProxy, ["https://old.example.org", "127.0.0.1:9000", gateway, 0]],
  ];
  for (const [name, settings, [url, address, proxy, caddies]] of cases) {
    it(name, () => {
      const services = servicesFor(settings);
      const { environment, ports } = services.server;
      assert.equal(environment.DESPATCHBOX_PUBLIC_URL, url);
      assert.deepEqual(
        ports.map((port) => `${port.host_ip}:${port.published}`),
        [address],
      );
      assert.equal(environment.DESPATCHBOX_TRUSTED_PROXY, `${caddy},${proxy}`);
      assert.equal(services.caddy.deploy.replicas, caddies);
      assert.equal(services.database.ports, undefined);
    });
  }
});

/** A folder for the volumes, and a stand-in for the script with which PostgreSQL's image starts. */
async function installation(t) {
  const folder = temporaryFolder();
  const port = await freePort();
  const pgpass = join(folder, "password/pgpass");
  const moved = (text) => text.replaceAll("/password", join(folder, "password"));
  let database, server;

  async function down() {
    await server?.dispose();
    database?.process.kill("SIGINT");
    await database?.ended;
  }

  async function up(settings) {
    await down();
    const services = servicesFor(settings);
    const [executable, ...args] = services.database.entrypoint.map(moved);
    const PATH = [folder, ...postgresTools, process.env.PATH].join(":");
    const env = { ...services.database.environment, PATH, PGDATA: join(folder, "database") };
    database = new Run(args, { executable, env, cwd: folder });
    await database.until(() => database.stderr.includes("ready to accept connections"), "PostgreSQL to start");
    const { DESPATCHBOX_DATABASE_URL: url, PGPASSWORD, PGPASSFILE } = services.server.environment;
    const databaseUrl = url.replace("@database", `@127.0.0.1:${port}`);
    server = await Server.start({ databaseUrl, run: { env: { PGPASSWORD, PGPASSFILE: moved(PGPASSFILE) } } });
    return server;
  }

  t.after(async () => {
    await down();
    rmSync(folder, { recursive: true, force: true });
  });
  chmodSync(folder, 0o755);
  for (const volume of ["password", "database"]) mkdirSync(join(folder, volume));
  giveToOrdinaryUser(join(folder, "database"));
  const standIn = `#!/bin/bash -e
    [[ $UID != 0 ]] || exec setpriv --reuid ${ordinaryUser.uid} --regid ${ordinaryUser.gid} --clear-groups "$0" "$@"
    if [[ ! -s $PGDATA/PG_VERSION ]]; then
      initdb -NU "$POSTGRES_USER" -E UTF8 --locale C -A scram-sha-256 --pwfile <(echo "$POSTGRES_PASSWORD")
      echo "CREATE DATABASE $POSTGRES_USER" | postgres --single -F postgres
    fi
    exec "$@" -F -h 127.0.0.1 -p ${port} -k ''`;
  writeFileSync(join(folder, "docker-entrypoint.sh"), standIn, { mode: 0o755 });
  return { up, pgpass, log: () => database.stdout + database.stderr + server.run.stderr };
}

describe("the database's password", () => {
  const makeOwner = (server) => Visitor.signUp(server, server.ownerToken, "Owner");
  const signIn = (server) => new Visitor(server).ok("POST", "/api/session", { name: "Owner", password });

  it("is made up once, and only the server's user can read it", async (t) => {
    const { up, pgpass, log } = await installation(t);
    await makeOwner(await up(""));
    const [, madeUp] = readFileSync(pgpass, "utf8").match(/:([0-9a-f]{48})\n$/);
    const { uid, mode } = statSync(pgpass);
    assert.deepEqual([uid, mode & 0o777], [900, 0o600]);
    assert.ok(!log().includes(madeUp));
    await assert.rejects(up("POSTGRES_PASSWORD=mistaken"), /password authentication failed/);
    await signIn(await up(""));
  });

  it("stays what .env has always said, and its loss is explained", async (t) => {
    const { up } = await installation(t);
    const old = String.raw`POSTGRES_PASSWORD='a:b\c $d "e" @/#'`;
    await makeOwner(await up(old));
    await assert.rejects(up(""), /Put POSTGRES_PASSWORD back in \.env/);
    await signIn(await up(old));
  });
});
