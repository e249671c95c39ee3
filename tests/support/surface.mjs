// Everything that a client can send, for the checks that must leave nothing out.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";

const source = (path) => readFileSync(new URL(`../../${path}`, import.meta.url), "utf8");

/** Each is like `GET /api/tables`, with a star for each id. */
export function routesInDocs() {
  const rows = [...source("docs/developer/protocol.md").matchAll(/^\| ((?:`[A-Z]+`, )*`[A-Z]+) (\/[^`]*)` \|/gm)];
  assert.notEqual(rows.length, 0);
  return rows.flatMap(([, methods, path]) =>
    methods.match(/[A-Z]+/g).map((method) => `${method} ${path.replace(/[A-Z]+/g, "*")}`),
  );
}

/** Each is like `command say` or `query ledger`. */
export function commandsAndQueries() {
  const { Command, Query } = JSON.parse(source("docs/schema/protocol.json")).$defs;
  const kinds = (type, { oneOf }) => oneOf.map(({ properties }) => `${type} ${properties.kind.enum[0]}`);
  return [...kinds("command", Command), ...kinds("query", Query)];
}
