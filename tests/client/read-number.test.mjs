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

test("a sign and a decimal point are read only where they may stand", () => {
  for (const text of ["-2", "−2", "– 2"]) assert.deepEqual(readNumber(text, { min: -20 }), { value: -2 }, text);
  assert.deepEqual(readNumber("+2", { min: -20 }), { value: 2 });
  assert.deepEqual(readNumber("-28,356", { min: -56, decimal: true }), { value: -28.356 });
  assertRefused(["-", "--2", "-21", "2.5"], { min: -20 });
  assertRefused(["-2.5", "1.2.3"], { decimal: true });
});

test("what is not a number is never read as one", () => {
  assertRefused(["1.5", "1.000", "1,5", "1½", "-3", "1e3", "ten", "0x10", "12 men", "9".repeat(30)], {});
  assertRefused(["-1", "1.5.2", "181/2", "1/0", ".", '"', "1,000"], { inches: true });
  assertRefused(["0", "21"], { min: 1, max: 20 });
  assert.deepEqual(readNumber(" ", {}), {});
});
