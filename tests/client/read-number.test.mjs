import assert from "node:assert/strict";
import { test } from "node:test";
import { importClient } from "./source.mjs";

const { readNumber } = await importClient("ui/read-number.ts");

function assertRefused(texts, limits) {
  for (const text of texts) assert.deepEqual(Object.keys(readNumber(text, limits)), ["problem"], text);
}

test("a whole number is read as people write it", () => {
  for (const text of ["1500", " 1500 ", "1,500", "£1,500", "1 500", "1500.00", "１５００"])
    assert.deepEqual(readNumber(text, {}), { value: 1500 }, text);
});

test("half an inch is read as people write it", () => {
  for (const text of ["18.5", "18,5", "18½", "18 ½", "18 1/2", '18.5"', "18.5″", "18½”", "18.5 in"])
    assert.deepEqual(readNumber(text, { inches: true }), { value: 18.5 }, text);
  for (const text of ["½", ".5", "1/2"]) assert.deepEqual(readNumber(text, { inches: true }), { value: 0.5 }, text);
});

test("what is not a number is never read as one", () => {
  assertRefused(["1.5", "1.000", "1,5", "1½", "-3", "1e3", "ten", "0x10", "12 men", "9".repeat(30)], {});
  assertRefused(["-1", "1.5.2", "181/2", "1/0", ".", '"', "1,000"], { inches: true });
  assertRefused(["0", "21"], { min: 1, max: 20 });
  assert.deepEqual(readNumber(" ", {}), {});
});
