// Each subject starts a server on a new PostgreSQL cluster, with `count` campaigns that are ready for votes, and
// resolves to `{ dialect, port, campaigns }`.
import assert from "node:assert/strict";
import { fileURLToPath } from "node:url";
import { Postgres } from "../support/postgres.mjs";
import { Run, Server } from "../support/server.mjs";
import { Visitor } from "../support/visitor.mjs";
import { later } from "./cleanup.mjs";
import { tableMotion, withSeats } from "./division.mjs";

const seatNumbers = Array.from({ length: 10 }, (_, seat) => `${seat}`);

async function startPostgres() {
  const postgres = await Postgres.start({ durable: true });
  later(() => postgres.dispose());
  for (const setting of ["fsync", "synchronous_commit"]) {
    assert.equal(await postgres.sql(postgres.url("postgres"), `SHOW ${setting}`), "on", `${setting} is not on`);
  }
  return postgres;
}

export async function startDespatchBox({ demo = 0, args = [] } = {}) {
  const databaseUrl = (await startPostgres()).url("postgres");
  const server = new Server({ databaseUrl, args: ["--commands-per-second", "0", ...args] });
  later(() => server.kill());
  await server.start({ demo });
  return server;
}

export const subjectOf = (server, campaigns) => ({ dialect: "despatchbox", port: server.port, campaigns });

async function startNodeServer(file) {
  const { folder } = await startPostgres();
  const env = { NODE_ENV: "production", PGHOST: folder, PGPORT: "5432", PGUSER: "club", PGDATABASE: "postgres" };
  const run = new Run([fileURLToPath(new URL(file, import.meta.url))], { executable: process.execPath, env });
  run.process.stderr.pipe(process.stderr, { end: false });
  later(() => {
    run.process.kill("SIGKILL");
    return run.ended;
  });
  const [, port] = await run.until(() => run.stdout.match(/^Listening on (\d+)\n/m), `${file} to start`);
  return Number(port);
}

async function despatchBox(count) {
  const server = await startDespatchBox({ demo: count });
  const campaigns = [];
  for (const demo of server.demos) {
    const division = await withSeats(server, demo, async (seats) => {
      const commander = seats.general_south_africa;
      await commander.play(commander.action("done").suggestion);
      return tableMotion(seats);
    });
    campaigns.push({ ...demo, ...division });
  }
  return subjectOf(server, campaigns);
}

async function rival(count) {
  const port = await startNodeServer("rival_server.mjs");
  const lobby = new Visitor({ url: `http://127.0.0.1:${port}/games/division` });
  const post = async (path, body) => {
    const { status, text } = await lobby.send("POST", path, body);
    assert.equal(status, 200, text);
    return JSON.parse(text);
  };
  const campaigns = [];
  while (campaigns.length < count) {
    const { matchID } = await post("/create", { numPlayers: seatNumbers.length });
    const seats = {};
    for (const playerID of seatNumbers) {
      seats[playerID] = (await post(`/${matchID}/join`, { playerID, playerName: playerID })).playerCredentials;
    }
    campaigns.push({ campaign: matchID, seats, premier: "9" });
  }
  return { dialect: "boardgame.io", port, campaigns };
}

async function floor(count) {
  const port = await startNodeServer("floor_server.mjs");
  const seats = Object.fromEntries(seatNumbers.map((seat) => [seat, seat]));
  const campaigns = Array.from({ length: count }, (_, campaign) => ({ campaign, seats, premier: "9" }));
  return { dialect: "despatchbox", port, campaigns };
}

export const subjects = { ours: despatchBox, rival, floor };
