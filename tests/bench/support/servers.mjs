import assert from "node:assert/strict";
import { Postgres, postmasterPid } from "../../support/postgres.mjs";
import { Server } from "../../support/server.mjs";
import { later } from "./cleanup.mjs";

export async function startPostgres({ durable = true } = {}) {
  const postgres = await Postgres.start({ durable });
  later(() => postgres.dispose());
  for (const setting of durable ? ["fsync", "synchronous_commit"] : []) {
    assert.equal(await postgres.sql(postgres.url("postgres"), `SHOW ${setting}`), "on", `${setting} is not on`);
  }
  return postgres;
}

const noLimits = ["--commands-per-second", "0"];

/** Despatch Box on the cluster `postgres`, or else a new one. Its games' dice follow from `seed`. */
export async function startDespatchBox({ seed, demo = 0, limits = noLimits, args = [], durable, postgres }) {
  postgres ??= await startPostgres({ durable });
  const server = new Server({ databaseUrl: postgres.url("postgres"), args: [...limits, ...args], seed });
  later(() => server.kill());
  await server.start({ demo });
  return Object.assign(server, { postgres });
}

/** What the load generator needs to know of a server. */
export const subjectOf = (server, dialect = "despatchbox") => ({
  dialect,
  port: server.port,
  pid: server.run.process.pid,
  postmaster: postmasterPid(server.postgres.cluster),
});
