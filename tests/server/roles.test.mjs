import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { describe, it } from "node:test";
import { commandsAndQueries, routesInDocs } from "../support/surface.mjs";
import { allBut, Cast, everyone, insiders, signedIn } from "./role_cast.mjs";
import { atElection, atSetUp, stages } from "./role_frames.mjs";
import { ask, routes } from "./role_routes.mjs";
import { sharedPostgres } from "./setup.mjs";

function routesInCode() {
  const folder = new URL("../../server/api/", import.meta.url);
  const filesIn = (url) =>
    readdirSync(url, { withFileTypes: true }).flatMap((entry) =>
      entry.isDirectory() ? filesIn(new URL(`${entry.name}/`, url)) : new URL(entry.name, url),
    );
  const code = filesIn(folder)
    .map((file) => readFileSync(file, "utf8"))
    .join("\n");
  const found = [...code.matchAll(/Route\{\s*"(\w+)",\s*"([^"]+)"/g)].map(([, method, path]) => `${method} ${path}`);
  assert.equal(found.length, code.match(/\bRoute\{/g).length);
  return found;
}

function withoutARow() {
  const frames = [...atSetUp, ...atElection, ...stages.flatMap(({ rows }) => rows)].map(
    ({ type, kind }) => `${type} ${kind}`,
  );
  const wanted = [...routesInCode(), ...routesInDocs(), ...commandsAndQueries()];
  return allBut([...new Set(wanted)], ...frames, ...routes.map(({ route }) => route));
}

/** One who has no place sends it straight after his hello, as though that had been welcomed. */
async function intrude(cast, role, type, body) {
  const { seat, hello } = await cast.connect(role);
  seat.socket.send(JSON.stringify({ type: "hello", protocol: 1, ...hello }));
  seat.socket.send(JSON.stringify({ type, id: "intruder", [type]: body }));
  await seat.until(({ frames }) => frames.length >= 2);
  await seat.close();
  return seat.frames.map((frame) => frame.code ?? frame.type).join(", ");
}

async function tryFrame(cast, { type, kind, who, fields, undo, irreversible, refusal = () => "not_yours" }, expect) {
  const { window } = cast.view.calendar;
  const send = async (role, body, expected) => {
    const reply = await cast.seats[role][type](body);
    return expect(`${type} ${kind}`, role, reply.code ?? reply.type, expected);
  };
  const bodyFor = async (role) => ({ kind, ...(typeof fields === "function" ? await fields(cast, role) : fields) });
  const first = await bodyFor(who[0]);
  for (const other of allBut(everyone, ...insiders))
    expect(`${type} ${kind}`, other, await intrude(cast, other, type, first), "bad_token, bad_frame");
  for (const other of allBut(insiders, ...who)) await send(other, first, refusal(other));
  for (const role of who) {
    const body = role === who[0] ? first : await bodyFor(role);
    const succeeded = await send(role, body, type === "command" ? "accepted" : "answer");
    await cast.seats.organiser.barrier();
    if (succeeded) await undo?.(cast, role);
    if (cast.view.calendar.window !== window && !irreversible) await cast.rewind(window);
  }
}

async function tryRoute(cast, { route, who, scene, request, undo, refusal }, expect) {
  const made = await scene?.(cast);
  const send = async (role) => ask(cast, role, route, await request?.(cast, role, made));
  // The excluded go first, while there is still something for them to spoil.
  for (const role of allBut(everyone, ...who)) {
    const usual = signedIn.includes(role) ? "403 forbidden" : "401 signed_out";
    expect(route, role, await send(role), refusal?.(role) ?? usual);
  }
  for (const role of who) if (expect(route, role, await send(role), "200")) await undo?.(cast, role);
}

describe("who may do what", () => {
  const shared = sharedPostgres();

  it("is as the docs say, for every route, command and query in every role", async (t) => {
    const wrong = withoutARow().map((name) => `${name} has no row`);
    let cells = 0;
    function expect(name, role, actual, expected) {
      cells++;
      if (actual !== expected) wrong.push(`${name} as ${role}: ${actual}, not ${expected}`);
      return actual === expected;
    }

    try {
      const cast = await (await Cast.assemble(t, shared)).sit();
      const electing = await (await cast.anew()).sit();
      for (const row of atElection) await tryFrame(electing, row, expect);
      const settingUp = await (await cast.anew({ set_up: true })).sit();
      for (const row of atSetUp) await tryFrame(settingUp, row, expect);
      for (const { window, before, rows } of stages) {
        await before?.(cast);
        await cast.playUntil(window);
        for (const row of rows) await tryFrame(cast, row, expect);
      }
      for (const row of routes) {
        const place = row.aside ? electing : cast;
        await tryRoute(row.afresh ? await cast.anew() : place, row, expect);
      }
    } catch (error) {
      // A wrong cell can upset the scene for a later row, and is then the more useful news.
      wrong.push(`Stopped by ${error.stack}`);
    }
    assert.equal(wrong.length, 0, wrong.join("\n"));
    t.diagnostic(`${cells} cells`);
  });
});
