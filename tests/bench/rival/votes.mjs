import assert from "node:assert/strict";
import { fileURLToPath } from "node:url";
import { Run } from "../../support/server.mjs";
import { Visitor } from "../../support/visitor.mjs";
import { changedVotes } from "../replay/loops.mjs";
import { cleanUp, later } from "../support/cleanup.mjs";
import { noted } from "../support/figures.mjs";
import { generateLoad } from "../support/load.mjs";
import { startPostgres, subjectOf } from "../support/servers.mjs";

const players = Array.from({ length: 10 }, (_, seat) => `${seat}`);

async function start() {
  const postgres = await startPostgres();
  const database = { PGHOST: postgres.folder, PGPORT: "5432", PGUSER: "club", PGDATABASE: "postgres" };
  const run = new Run([fileURLToPath(new URL("server.mjs", import.meta.url))], {
    executable: process.execPath,
    env: { NODE_ENV: "production", ...database },
  });
  run.process.stderr.pipe(process.stderr, { end: false });
  later(() => {
    run.process.kill("SIGKILL");
    return run.ended;
  });
  const [, port] = await run.until(() => run.stdout.match(/^Listening on (\d+)\n/m), "boardgame.io to start");
  return { port, run, postgres };
}

async function createMatch({ port }) {
  const lobby = new Visitor({ url: `http://127.0.0.1:${port}/games/division` });
  const post = async (path, body) => {
    const { status, text } = await lobby.send("POST", path, body);
    assert.equal(status, 200, text);
    return JSON.parse(text);
  };
  const { matchID } = await post("/create", { numPlayers: players.length });
  const seats = {};
  for (const playerID of players) {
    seats[playerID] = (await post(`/${matchID}/join`, { playerID, playerName: playerID })).playerCredentials;
  }
  return { campaign: matchID, seats, ...changedVotes(players, players.at(-1), (vote) => vote) };
}

async function measure(count, seconds) {
  const server = await start();
  const matches = [];
  while (matches.length < count) matches.push(await createMatch(server));
  const figures = await generateLoad(subjectOf(server, "boardgame.io"), matches, { seconds, warmUp: seconds / 5 });
  await cleanUp();
  return noted("boardgame.io", figures);
}

const measured = new Map();

/** The load generator's figures for boardgame.io's bare vote in `count` matches, measured once in a run. */
export async function rivalVotes(count, { seconds, rival }) {
  if (!rival) return undefined;
  if (!measured.has(count)) measured.set(count, await measure(count, seconds));
  return measured.get(count);
}
