import { after, before } from "node:test";
import { Postgres } from "../support/postgres.mjs";
import { openSeats, Seat, settle } from "../support/seat.mjs";
import { Server } from "../support/server.mjs";

export const unlimited = ["--commands-per-second", "0"];
export const say = (text) => ({ kind: "say", channel: "house", text });
export const talk = (entries) => entries.filter((entry) => entry.kind === "said").map((entry) => entry.text);
export const viewsOf = (seats) => Object.fromEntries(Object.entries(seats).map(([id, seat]) => [id, seat.view]));
export const dervishes = ["general_south_africa", "auxiliary_india_2"];

/** A server that ends with the test. */
export async function serverFor(t, options) {
  const server = await Server.start(options);
  t.after(() => server.dispose());
  return server;
}

export function openSeat(server, seat = "prime_minister", demo = server.demos[0]) {
  return Seat.open(server, { campaign: demo.campaign, token: demo.seats[seat] });
}

/** One PostgreSQL for the enclosing suite. `serve` gives a test a server with a demo, on a new database in it. */
export function sharedPostgres() {
  const shared = {
    async serve(t, options = {}) {
      const databaseUrl = options.databaseUrl ?? (await shared.postgres.createDatabase());
      const server = await serverFor(t, { demo: 1, args: unlimited, ...options, databaseUrl });
      return { server, databaseUrl, sql: (statement) => shared.postgres.sql(databaseUrl, statement) };
    },
  };
  before(async () => {
    shared.postgres = await Postgres.start();
  });
  after(() => shared.postgres.dispose());
  return shared;
}

/** Brings a demo campaign to an open division. */
export async function openDivision(server) {
  const seats = await openSeats(server);
  const commander = seats[dervishes[0]];
  await commander.play(commander.action("done").suggestion);
  await settle(seats);
  await seats.prime_minister.play(seats.prime_minister.action("table_motion").suggestion);
  await settle(seats);
  const motion = seats.prime_minister.view.motions.find(({ status }) => status === "open").id;
  return { seats, motion, vote: (vote) => ({ kind: "cast_vote", motion, vote }) };
}
