import assert from "node:assert/strict";
import { createHash, randomInt } from "node:crypto";
import { describe, it } from "node:test";
import { Relay } from "../support/relay.mjs";
import { Crowd } from "./persistent_players.mjs";
import { sharedPostgres } from "./setup.mjs";

const rounds = Number(process.env.FAULT_ROUNDS ?? 8);
const seed = process.env.FAULT_SEED ?? `${randomInt(2 ** 32)}`;

// The seed fixes the faults, their victims and how much play comes first, but not the dice or who wins a race.
let draws = 0;
const below = (limit) => createHash("sha256").update(`${seed}/${draws++}`).digest().readUInt32BE() % limit;
const pick = (list) => list[below(list.length)];

async function cutLink({ relay, crowd }, delivered) {
  const broken = relay.breakAt(pick(crowd.clubs).mark, { delivered });
  await Promise.all([broken, crowd.more("refusals", 3)]);
  return () => relay.mend();
}

/** Each does its harm, and resolves to what ends it. Until then no resend can make good what was lost. */
const faults = {
  async "the server is killed"({ server }) {
    await server.kill();
    return () => server.start();
  },
  async "PostgreSQL is killed"({ postgres, relay, crowd }) {
    await postgres.stop();
    try {
      await crowd.more("refusals", 3);
      relay.cut();
    } finally {
      await postgres.start();
    }
    return () => relay.mend();
  },
  "a commit is lost": (world) => cutLink(world, false),
  "a commit's reply is lost": (world) => cutLink(world, true),
  async "sockets are dropped"({ crowd }) {
    for (const player of crowd.players) if (below(4) > 0) player.drop();
    return () => {};
  },
};

/** Every fault comes once before any comes again. */
function* schedule() {
  while (true) {
    const left = Object.keys(faults);
    while (left.length) yield left.splice(below(left.length), 1)[0];
  }
}

const storedIn = (campaign) => `SELECT json_build_object(
  'commands', ARRAY(SELECT seat || ' ' || (command_id::json #>> '{}') FROM commits WHERE campaign = '${campaign}'),
  'votes', ARRAY(SELECT event::json FROM commits, unnest(events) AS event
                 WHERE campaign = '${campaign}' AND event LIKE '%"vote_cast"%'),
  'entries', ARRAY(SELECT json_build_object('at', at, 'audience', audience, 'text', body::json->'text')
                   FROM entries WHERE campaign = '${campaign}' ORDER BY sequence, position))`;

function tally(list) {
  const counts = new Map();
  for (const item of list) counts.set(item, (counts.get(item) ?? 0) + 1);
  return counts;
}

async function audit(club, sql) {
  // Play may be going on, so what the players know is noted before the database is read.
  const acknowledged = [...club.acknowledged];
  const witnesses = club.players.map(({ id, seen }) => ({ id, entries: [...seen.entries], votes: [...seen.votes] }));
  const stored = JSON.parse(await sql(storedIn(club.campaign)));

  const [commands, texts] = [tally(stored.commands), tally(stored.entries.map(({ text }) => text))];
  for (const { id, seat, command } of acknowledged) {
    assert.equal(commands.get(`${seat} ${id}`), 1, `${id} was acknowledged, and is not stored once`);
    if (command.kind === "say") assert.equal(texts.get(command.text), 1, `${id} is not in the log once`);
  }
  const storedVotes = new Set(stored.votes.map(({ motion, seat, vote }) => JSON.stringify([motion, seat, vote])));
  for (const { id, entries, votes } of witnesses) {
    const readable = stored.entries.filter(({ audience }) => audience?.includes(id) ?? true);
    const log = new Set(readable.map(({ at, text }, index) => JSON.stringify([index + 1, Date.parse(at), text])));
    const unstored = [...entries.filter((entry) => !log.has(entry)), ...votes.filter((vote) => !storedVotes.has(vote))];
    assert.deepEqual(unstored, [], `${id} saw what is not stored: ${unstored}`);
  }
}

async function playRound(world, fault) {
  const { crowd, sql } = world;
  const auditAll = () => Promise.all(crowd.clubs.map((club) => audit(club, sql)));
  await crowd.catchUp();
  crowd.play(pick);
  await crowd.more("acknowledgements", 10 + below(30));
  const recover = await faults[fault](world);
  await auditAll();
  await recover();
  // Three may have been under way, so only a fourth is sure to be new.
  const resumed = crowd.clubs.map(({ acknowledged }) => acknowledged.length + 4);
  const hasResumed = ({ acknowledged }, index) => acknowledged.length >= resumed[index];
  await crowd.until(() => crowd.clubs.every(hasResumed), "play to resume in every campaign");
  await crowd.rest();
  await auditAll();
}

/** A long run outlasts a campaign, and only a server that is starting founds a demo. */
async function replaceEnded({ server, crowd }) {
  for (const club of crowd.clubs.filter(({ ended }) => ended)) {
    await server.stop();
    await server.start({ demo: 1 });
    crowd.replace(club, server.demos.at(-1));
  }
}

describe("play among faults", () => {
  const shared = sharedPostgres();

  it(`loses, repeats and invents nothing in ${rounds} rounds with FAULT_SEED=${seed}`, async (t) => {
    assert.ok(Number.isInteger(rounds) && rounds > 0, "FAULT_ROUNDS is a whole number from 1");
    const { postgres } = shared;
    const direct = await postgres.createDatabase();
    const relay = await Relay.start(postgres);
    t.after(() => relay.dispose());
    const { server } = await shared.serve(t, { databaseUrl: relay.url(direct), demo: 3 });
    const crowd = new Crowd(server);
    const world = { postgres, relay, server, crowd, sql: (statement) => postgres.sql(direct, statement) };
    const order = schedule();
    let votesSeen = false;
    try {
      for (let round = 1; round <= rounds; round++) {
        const fault = order.next().value;
        await playRound(world, fault).catch((cause) => {
          throw new Error(`FAULT_SEED=${seed}, round ${round}, in which ${fault}: ${cause.message}`, { cause });
        });
        votesSeen ||= crowd.players.some(({ seen }) => seen.votes.size > 0);
        await replaceEnded(world);
      }
    } finally {
      crowd.dismiss();
    }
    if (rounds >= 8) assert.ok(votesSeen, "Nobody voted, so no vote was checked");
    t.diagnostic(JSON.stringify(crowd.counts));
  });
});
