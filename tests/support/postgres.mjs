import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import {
  appendFileSync,
  chownSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { basename, dirname, join } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { eventually } from "./signal.mjs";

const execute = promisify(execFile);
const templates = fileURLToPath(new URL("../../build/empty-clusters", import.meta.url));
const debianFolder = "/usr/lib/postgresql";

function tool(name) {
  const versions = existsSync(debianFolder) ? readdirSync(debianFolder).sort((a, b) => b - a) : [];
  return versions.map((version) => join(debianFolder, version, "bin", name)).find(existsSync) ?? name;
}

/** Spawn options for an ordinary user: nobody if the tests run as root, otherwise whoever runs them. */
export const ordinaryUser = process.getuid() === 0 ? { uid: 65534, gid: 65534 } : {};

export function giveToOrdinaryUser(path) {
  if (ordinaryUser.uid) chownSync(path, ordinaryUser.uid, ordinaryUser.gid);
}

async function makeTemplate(template, superuser) {
  const folder = mkdtempSync(join(tmpdir(), "despatchbox-pg-"));
  const draft = `${template}.${basename(folder)}`;
  try {
    giveToOrdinaryUser(folder);
    const options = ["-A", "trust", "-E", "UTF8", "--locale=C", "--no-sync"];
    await execute(tool("initdb"), ["-D", "cluster", "-U", superuser, ...options], { ...ordinaryUser, cwd: folder });
    // Tests kill processes and never the machine, so what the kernel has been given is as safe as on the disk.
    appendFileSync(join(folder, "cluster", "postgresql.conf"), "fsync = off\n");
    mkdirSync(templates, { recursive: true });
    await execute("cp", ["-a", join(folder, "cluster"), draft]);
    renameSync(draft, template);
  } catch (error) {
    // Another test file may have made it first.
    if (!existsSync(template)) throw error;
  } finally {
    for (const path of [folder, draft]) rmSync(path, { recursive: true, force: true });
  }
}

/** Stands in for `initdb`, which is run only once for each version of PostgreSQL. */
export async function copyEmptyCluster(cluster, superuser) {
  const { stdout } = await execute(tool("initdb"), ["--version"]);
  const template = join(templates, `${stdout.match(/\d[\d.]*/)[0]}-${superuser}`);
  if (!existsSync(template)) await makeTemplate(template, superuser);
  mkdirSync(dirname(cluster), { recursive: true });
  await execute("cp", ["-a", template, cluster]);
}

export function postmasterPid(cluster) {
  try {
    return Number.parseInt(readFileSync(join(cluster, "postmaster.pid"), "utf8"), 10);
  } catch {
    return null;
  }
}

function parentOf(pid) {
  try {
    return Number(readFileSync(`/proc/${pid}/status`, "utf8").match(/^PPid:\s*(\d+)/m)[1]);
  } catch {
    return null;
  }
}

/** Stops a cluster that a killed server left running. */
export async function stopPostgres(cluster) {
  const pid = postmasterPid(cluster);
  if (!pid) return;
  try {
    process.kill(pid, "SIGQUIT");
  } catch {
    return;
  }
  await eventually(() => postmasterPid(cluster) === null);
}

/** A PostgreSQL cluster of the test's own, on a Unix socket only. */
export class Postgres {
  folder = mkdtempSync(join(tmpdir(), "despatchbox-pg-"));
  cluster = join(this.folder, "cluster");
  socket = join(this.folder, ".s.PGSQL.5432");
  #databases = 0;
  #holders = [];

  /** Only a `durable` one waits for the disk. */
  static async start({ durable = false } = {}) {
    const postgres = new Postgres();
    giveToOrdinaryUser(postgres.folder);
    await copyEmptyCluster(postgres.cluster, "club");
    if (durable) appendFileSync(join(postgres.cluster, "postgresql.conf"), "fsync = on\n");
    await postgres.start();
    return postgres;
  }

  async #run(name, ...args) {
    const { stdout } = await execute(tool(name), args, { ...ordinaryUser, cwd: this.folder, maxBuffer: 1 << 28 });
    return stdout.trim();
  }

  start() {
    const options = `-p 5432 -k '${this.folder}' -c listen_addresses=''`;
    return this.#run("pg_ctl", "start", "-w", "-D", this.cluster, "-l", join(this.folder, "log"), "-o", options);
  }

  /** Stops it as a crash would. */
  stop() {
    return this.#run("pg_ctl", "stop", "-w", "-D", this.cluster, "-m", "immediate");
  }

  /** Freezes every one of its processes, until the function returned is called. */
  freeze() {
    const postmaster = postmasterPid(this.cluster);
    process.kill(postmaster, "SIGSTOP");
    const children = readdirSync("/proc")
      .map(Number)
      .filter((pid) => parentOf(pid) === postmaster);
    for (const child of children) process.kill(child, "SIGSTOP");
    return () => {
      for (const pid of [...children, postmaster]) process.kill(pid, "SIGCONT");
    };
  }

  url(database) {
    return `postgresql://club@:5432/${database}?host=${encodeURIComponent(this.folder)}`;
  }

  /** Resolves to the URL of a new, empty database. */
  async createDatabase(options = "") {
    const name = `club_${++this.#databases}`;
    await this.sql(this.url("postgres"), `CREATE DATABASE ${name} ${options}`);
    return this.url(name);
  }

  sql(url, statement) {
    return this.#run("psql", "-XAtq", "-v", "ON_ERROR_STOP=1", "-c", statement, url);
  }

  /** Runs a statement in a transaction that stays open, with its locks, until the function returned is called. */
  async hold(url, statement) {
    const psql = spawn(tool("psql"), ["-XAtq", "-v", "ON_ERROR_STOP=1", url], { ...ordinaryUser, cwd: this.folder });
    this.#holders.push(psql);
    const ended = once(psql, "close");
    psql.stdin.write(`BEGIN; ${statement};\n\\echo held\n`);
    for await (const line of createInterface(psql.stdout)) {
      if (line !== "held") continue;
      return () => {
        psql.stdin.end("ROLLBACK;\n");
        psql.stdout.resume();
        return ended;
      };
    }
    throw new Error(`PostgreSQL refused ${statement}`);
  }

  /** As `hold`, but it stops each write half way, at a trigger's moment such as "AFTER INSERT ON commits". */
  async stall(url, moment) {
    await this.sql(
      url,
      `CREATE OR REPLACE FUNCTION stall() RETURNS trigger LANGUAGE plpgsql SET lock_timeout = 0
         AS $$ BEGIN PERFORM pg_advisory_xact_lock_shared(1); RETURN NEW; END $$;
       CREATE OR REPLACE TRIGGER stall ${moment} EXECUTE FUNCTION stall()`,
    );
    return this.hold(url, "SELECT pg_advisory_xact_lock(1)");
  }

  /** Resolves when that many statements are waiting for locks. */
  untilBlocked(url, count) {
    const blocked =
      "SELECT count(*) FROM pg_stat_activity WHERE wait_event_type = 'Lock' AND datname = current_database()";
    return eventually(async () => Number(await this.sql(url, blocked)) >= count, `${count} statements to be blocked`);
  }

  /** Everything in a database, as text. */
  async dump(url) {
    return (await this.#run("pg_dump", url)).replace(/^\\(un)?restrict .*$/gm, "");
  }

  async dispose() {
    for (const psql of this.#holders) psql.kill();
    await stopPostgres(this.cluster);
    rmSync(this.folder, { recursive: true, force: true });
  }
}
