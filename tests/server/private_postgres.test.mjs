import assert from "node:assert/strict";
import { chmodSync, copyFileSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, it } from "node:test";
import { giveToOrdinaryUser, ordinaryUser, postmasterPid } from "../support/postgres.mjs";
import { program, Run, Server, temporaryFolder } from "../support/server.mjs";
import { eventually } from "../support/signal.mjs";
import { openSeat, say, serverFor, talk } from "./setup.mjs";

const clusterOf = (server) => join(server.dataDir, "postgres");

async function keepsDataIn(folder, options) {
  const server = await Server.start({ demo: 1, ...options });
  try {
    await (await openSeat(server)).play(say("Kept"));
    await server.restart();
    assert.deepEqual(talk((await openSeat(server)).entries), ["Kept"]);
    assert.ok(postmasterPid(join(folder, "postgres")));
    assert.equal(await server.stop(), 0);
    assert.equal(postmasterPid(join(folder, "postgres")), null);
  } finally {
    await server.dispose();
  }
}

function folderFor(t) {
  const folder = temporaryFolder();
  t.after(() => rmSync(folder, { recursive: true }));
  return folder;
}

describe("the private PostgreSQL", () => {
  it("lives at a relative path with spaces and quotes, too long for a socket, under a private folder", async (t) => {
    const cwd = folderFor(t);
    const dataDir = join(`the club's "data"`, "deep".repeat(40));
    await keepsDataIn(join(cwd, dataDir), { dataDir, run: { cwd } });
  });

  it("runs for an ordinary user, who is told if he cannot write the folder", async (t) => {
    const cwd = folderFor(t);
    giveToOrdinaryUser(cwd);
    const run = { ...ordinaryUser, cwd, executable: join(cwd, "despatchbox") };
    copyFileSync(program, run.executable);
    await keepsDataIn(join(cwd, "data"), { dataDir: "data", run });
    mkdirSync(join(cwd, "locked"));
    chmodSync(join(cwd, "locked"), 0o555);
    await assert.rejects(Server.start({ dataDir: "locked/data", run }), /Cannot create the data folder.*denied/);
  });

  it("has no TCP port, serves one server at a time, and is adopted after a SIGKILL", async (t) => {
    const server = await serverFor(t, { demo: 1, firstStart: true });
    const lines = readFileSync(join(clusterOf(server), "postmaster.pid"), "utf8").split("\n");
    assert.equal(lines[5], "", "the line of the listening address");
    const rival = new Run(["serve", "--listen", "127.0.0.1:0"], { env: { DESPATCHBOX_DATA_DIR: server.dataDir } });
    assert.equal(await rival.ended, 1);
    assert.match(rival.stderr, /Another despatchbox is already using the data folder/);
    await server.restart("SIGKILL");
    assert.equal(postmasterPid(clusterOf(server)), Number(lines[0]));
    await openSeat(server);
    assert.equal(await server.stop(), 0);
    assert.equal(postmasterPid(clusterOf(server)), null);
  });

  it("is started again if it dies, and when its old pid has gone to a stranger", async (t) => {
    const server = await serverFor(t, { demo: 1 });
    const seat = await openSeat(server);
    const pidFile = join(clusterOf(server), "postmaster.pid");
    const [pid, ...rest] = readFileSync(pidFile, "utf8").split("\n");
    process.kill(Number(pid), "SIGKILL");
    await eventually(() => ![null, Number(pid)].includes(postmasterPid(clusterOf(server))));
    await eventually(async () => (await seat.command(say("Back"), "c")).type === "accepted");
    await server.stop();
    writeFileSync(pidFile, [process.pid, ...rest].join("\n"));
    await server.start();
    assert.deepEqual(talk((await openSeat(server)).entries), ["Back"]);
  });
});
