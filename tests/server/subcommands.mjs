import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { rmSync } from "node:fs";
import { Run, temporaryFolder } from "../support/server.mjs";
import { tokenOf, Visitor } from "../support/visitor.mjs";

export const sha256 = (text) => createHash("sha256").update(text).digest("hex");

/** Runs a subcommand to its end. */
export async function run(...args) {
  const running = new Run(args);
  return { status: await running.ended, stdout: running.stdout, stderr: running.stderr };
}

/** Resolves to what it printed on stdout. */
export async function succeed(...args) {
  const { status, stdout, stderr } = await run(...args);
  assert.equal(status, 0, stderr);
  return stdout;
}

export async function assertFails(args, words) {
  const { status, stderr } = await run(...args);
  assert.equal(status, 1, stderr);
  assert.match(stderr, words);
}

/** A folder that goes when the test ends. */
export function scratch(t) {
  const folder = temporaryFolder();
  t.after(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** A backup's rows by table. */
export function tablesIn(backup) {
  const tables = {};
  let rows = [];
  for (const line of backup.trim().split("\n").slice(1, -1).map(JSON.parse)) {
    if (Array.isArray(line)) rows = tables[line[1]] = [];
    else rows.push(line);
  }
  return tables;
}

/** JSON as an export's checksum takes it: compact, with the fields in order. */
function canonical(value) {
  if (Array.isArray(value)) return `[${value.map(canonical)}]`;
  if (value === null || typeof value !== "object") return JSON.stringify(value);
  const names = Object.keys(value).sort();
  return `{${names.map((name) => `${JSON.stringify(name)}:${canonical(value[name])}`)}}`;
}

/** An export in which `change` has altered the campaign, under a true checksum. */
export function resealed(text, change) {
  const file = JSON.parse(text);
  change(file.campaign);
  return JSON.stringify({ ...file, sha256: sha256(canonical(file.campaign)) });
}

/** A newcomer whom the organiser has invited to a seat. */
export async function invited(organiser, campaign, seat, name) {
  const { link } = await organiser.ok("POST", `/api/campaigns/${campaign}/seats/${seat}/invitation`);
  return Visitor.signUp(organiser.server, tokenOf(link), name);
}
