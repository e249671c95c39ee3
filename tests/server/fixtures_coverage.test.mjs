// The program reads stored data strictly, so renaming anything that a fixture holds makes that fixture fail to open.
// These tests see to it that the fixtures hold every kind, and that whatever they lack keeps its name too.
import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { it } from "node:test";
import { isKind, partsIn, partsOf, unsampled } from "../fixtures/support/coverage.mjs";
import { currentSchema, fixtures, jsonLines, readFixture, releases } from "../fixtures/support/files.mjs";
import { samplesIn } from "../fixtures/support/samples.mjs";

const today = currentSchema();
const released = releases.map((release) => {
  const read = (name) => readFixture(release, `every-kind.${name}.gz`);
  const samples = samplesIn(read("backup.jsonl"), JSON.parse(read("notes.json")));
  return { release, samples, schema: JSON.parse(read("schema.json")) };
});
const unreleased = readdirSync(join(fixtures, "unreleased"))
  .filter((name) => name.endsWith(".jsonl"))
  .flatMap((name) => jsonLines(readFixture("unreleased", name)));

it("every stored kind has a sample", () => {
  const missing = unsampled(today, [...released.flatMap(({ samples }) => samples), ...unreleased]).filter(isKind);
  assert.equal(missing.join(", "), "", `No sample of ${missing}. See tests/fixtures/unreleased/README.md.`);
});

it("the samples of unreleased kinds hold only today's kinds, fields and words", () => {
  const known = partsOf(today);
  const unknown = [...partsIn(unreleased, today)].filter((part) => !known.has(part));
  assert.deepEqual(unknown, []);
});

for (const { release, samples, schema } of released) {
  it(`release ${release} has a sample of each of its kinds, and its other fields and words still exist`, () => {
    const missing = unsampled(schema, samples);
    assert.deepEqual(missing.filter(isKind), []);
    const exists = partsOf(schema, today);
    const gone = missing.filter((part) => !exists.get(part));
    assert.deepEqual(gone, []);
  });
}

it("the comparison of schemas notices a renamed kind, field or word, and lets a type change its name", () => {
  const [{ schema }] = released;
  const lostBy = (word, replacement) => {
    const changed = JSON.parse(JSON.stringify(schema).replaceAll(word, replacement));
    return [...partsOf(schema, changed)].filter(([, exists]) => !exists).map(([part]) => part);
  };
  assert.deepEqual(lostBy("time_ran_out", "timed_out"), ["Event:time_ran_out"]);
  assert.deepEqual(lostBy("due_sides", "sides_due"), ["Member.due_sides"]);
  assert.deepEqual(lostBy("drowned", "sunk"), ["EventFate=drowned"]);
  assert.deepEqual(lostBy("Tally", "VoteCount"), []);
});
