import { spawn } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { copyEmptyCluster, stopPostgres } from "./postgres.mjs";
import { Signal } from "./signal.mjs";

export const program = resolve(
  process.env.DESPATCHBOX_PROGRAM ?? fileURLToPath(new URL("../../build/release/despatchbox", import.meta.url)),
);

const defaultSeed = process.env.DESPATCHBOX_DICE_SEED ?? "tests";

export const temporaryFolder = () => mkdtempSync(join(tmpdir(), "despatchbox-"));

/** One run of the program, with what it has printed so far. */
export class Run {
  stdout = "";
  stderr = "";
  #changed = new Signal();

  constructor(args, { executable = program, env = {}, ...spawnOptions } = {}) {
    const inherited = Object.entries(process.env).filter(([name]) => !name.startsWith("DESPATCHBOX_"));
    this.process = spawn(executable, args, {
      ...spawnOptions,
      env: { ...Object.fromEntries(inherited), ...env },
      stdio: ["ignore", "pipe", "pipe"],
    });
    for (const stream of ["stdout", "stderr"]) {
      this.process[stream].setEncoding("utf8").on("data", (text) => {
        this[stream] += text;
        this.#changed.raise();
      });
    }
    this.process.on("error", (error) => {
      this.stderr += error.message;
    });
    /** Resolves to the exit code, or to the name of the signal that ended it. */
    this.ended = new Promise((end) => this.process.on("close", (code, signal) => end(code ?? signal)));
    this.ended.then((status) => this.#changed.end(`The program ended with ${status}:\n${this.stderr}`));
  }

  until(condition, what) {
    return this.#changed.until(condition, what);
  }
}

/**
 * A server on a free port, with a data folder of its own unless `dataDir` or `databaseUrl` says otherwise. That
 * folder comes with an empty cluster, unless `firstStart` leaves the server to make one. The dice of its games follow
 * from `seed`, or are as random as a club's if that is null.
 *
 *   const server = await Server.start({ demo: 1, args: ["--commands-per-second", "0"] });
 *   server.url; server.ownerLink; server.demos[0].campaign; server.demos[0].seats.prime_minister;
 *   await server.dispose();
 */
export class Server {
  demos = [];
  port = 0;
  #options;
  #ownFolder;

  static async start(options = {}) {
    const server = new Server(options);
    try {
      if (server.#ownFolder && !options.firstStart)
        await copyEmptyCluster(join(server.dataDir, "postgres"), "despatchbox");
      await server.start({ demo: options.demo });
    } catch (error) {
      await server.dispose();
      throw error;
    }
    return server;
  }

  constructor(options) {
    this.#options = options;
    this.#ownFolder = options.databaseUrl || options.dataDir ? null : temporaryFolder();
    this.dataDir = options.dataDir ?? (this.#ownFolder && join(this.#ownFolder, "data"));
  }

  /** Starts it, or starts it again on the same port and data. */
  async start({ demo = 0 } = {}) {
    const { databaseUrl, args = [], run, seed = defaultSeed } = this.#options;
    const store = databaseUrl ? ["--database-url", databaseUrl] : ["--data-dir", this.dataDir];
    const demos = demo ? ["--demo", `${demo}`] : [];
    // With no folder of its own, it would keep its backups in the source tree.
    const backups = databaseUrl && !run?.cwd && { DESPATCHBOX_KEEP_BACKUPS: "0" };
    const env = { ...(seed && { DESPATCHBOX_DICE_SEED: seed }), ...backups, ...run?.env };
    this.run = new Run(["serve", "--listen", `127.0.0.1:${this.port}`, ...store, ...demos, ...args], { ...run, env });
    const lines = () => this.run.stdout.split("\n").slice(0, -1);
    await this.run.until(() => /^Open \S+.*\n/m.test(this.run.stderr) && lines().length >= demo, "the server to start");
    this.port = Number(this.run.stderr.match(/Listening on 127\.0\.0\.1:(\d+)/)[1]);
    this.url = `http://127.0.0.1:${this.port}`;
    this.demos.push(...lines().map((line) => JSON.parse(line)));
    const owner = this.run.stderr.match(/\S+\/#owner=(\S+)/);
    this.ownerLink = owner?.[0] ?? null;
    this.ownerToken = owner?.[1] ?? null;
  }

  demoLink(seat, index = 0) {
    const { campaign, seats } = this.demos[index];
    return `${this.url}/#campaign=${campaign}&token=${seats[seat]}`;
  }

  /** Resolves to the exit status. */
  stop(signal = "SIGTERM") {
    this.run.process.kill(signal);
    return this.run.ended;
  }

  kill() {
    return this.stop("SIGKILL");
  }

  async restart(signal = "SIGTERM") {
    await this.stop(signal);
    await this.start();
  }

  async dispose() {
    await this.stop();
    if (!this.#ownFolder) return;
    await stopPostgres(join(this.dataDir, "postgres"));
    rmSync(this.#ownFolder, { recursive: true, force: true });
  }
}
