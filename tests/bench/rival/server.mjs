// boardgame.io with bgio-postgres, playing the least game that has an open division. PG* variables name the database.
import { createRequire } from "node:module";

// boardgame.io's entry points are folders, which `import` cannot resolve.
const require = createRequire(import.meta.url);
const { PostgresStore } = require("bgio-postgres");
const { ActivePlayers, INVALID_MOVE } = require("boardgame.io/core");
const { Origins, Server } = require("boardgame.io/server");

const division = {
  name: "division",
  minPlayers: 10,
  maxPlayers: 10,
  // Otherwise the stored state would gain a copy of itself with every vote.
  disableUndo: true,
  setup: () => ({ status: "open", votes: {} }),
  turn: { activePlayers: ActivePlayers.ALL },
  moves: {
    vote({ G, playerID }, vote) {
      if (!["yea", "nay", "abstain"].includes(vote)) return INVALID_MOVE;
      G.votes[playerID] = vote;
    },
  },
};

const db = new PostgresStore({
  host: process.env.PGHOST,
  port: process.env.PGPORT,
  username: process.env.PGUSER,
  database: process.env.PGDATABASE,
  // By default Sequelize prints every statement, and has half as many connections as the floor.
  logging: false,
  pool: { max: 10 },
});

const server = Server({ games: [division], db, origins: [Origins.LOCALHOST] });
// `port` goes to Node's `listen` as it is, which is the only way to keep to loopback.
const { appServer } = await server.run({ port: { host: "127.0.0.1", port: 0 } });
console.log(`Listening on ${appServer.address().port}`);
