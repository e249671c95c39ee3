import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { describe, it } from "node:test";
import { fileURLToPath } from "node:url";
import { program } from "../support/server.mjs";

const battle = (line, ...more) => spawnSync(program, ["battle", ...line.split(" "), ...more], { encoding: "utf8" });

function odds(line, ...more) {
  const { status, stdout, stderr } = battle(line, ...more, "--json");
  assert.equal(status, 0, stderr);
  return JSON.parse(stdout);
}

const even = "--imperial british:infantry:60 --native dervish:infantry:240";

describe("despatchbox battle", () => {
  it("gives the results of Abu Klea, Ulundi and Isandlwana", () => {
    const fought = (british, natives) => odds(`--imperial british:infantry:${british} --native ${natives} --runs 1000`);
    assert.ok(fought(140, "dervish:infantry:300 --square").imperial_wins >= 750);
    assert.ok(fought(520, "zulu:infantry:1300 --square").imperial_wins >= 900);
    assert.ok(fought(130, "zulu:infantry:2000").native_wins >= 900);
  });

  it("counts every run, and repeats itself for the same seed alone", () => {
    const [first, again, other] = [5, 5, 6].map((seed) => ({
      ...odds(`${even} --runs 300 --seed ${seed}`),
      seconds: 0,
    }));
    assert.equal(first.imperial_wins + first.native_wins + first.draws, 300);
    assert.deepEqual(again, first);
    assert.notDeepEqual(other, first);
  });

  it("adds up repeated sides, and gives them their guns", () => {
    const report = odds(
      "--imperial british:infantry:120 --imperial indian:cavalry:30 --imperial natal:infantry:200 " +
        "--native boer:cavalry:60 --native boer:cavalry:40 --runs 1",
    );
    assert.deepEqual([report.imperial_guns, report.native_guns], [2, 1]);
  });

  it("lets either side be commanded round by round, and tells that battle's story", () => {
    const rifles = "--imperial british:infantry:100 --native boer:infantry:99 --runs 40";
    const left = odds(rifles);
    assert.ok(odds(`${rifles} --skilled imperial`).imperial_wins >= left.imperial_wins + 8);
    const commanded = odds(`${rifles} --skilled native --story`);
    assert.ok(commanded.native_wins >= left.native_wins + 8);
    assert.ok(commanded.story.length > 3);
    assert.match(battle(`${rifles} --skilled both`).stderr, /--skilled.*imperial.*native/);
  });

  it("puts either side behind cover", () => {
    const open = odds(even);
    assert.ok(odds(`${even} --cover prepared`).imperial_wins > open.imperial_wins + 200);
    assert.ok(odds(`${even} --native-cover prepared`).native_wins > open.native_wins + 200);
  });

  it("prints a table, with a story of the plans and the ground if asked", () => {
    const { stdout } = battle(`${even} --runs 1 --story --rough --attacker imperial --native-plan skirmish`);
    assert.match(stdout, /^Over rough ground the Imperial troops attack the natives\./);
    assert.match(stdout, /plan to fight in line.*\n.*plan to skirmish/);
    assert.match(stdout, /\nImperial wins +[01] +(100|0)\.0%\nNative wins/);
  });

  it("takes its peoples from another scenario", () => {
    const file = fileURLToPath(new URL("../../core/scenarios/roman_frontier.json", import.meta.url));
    const { status, stderr } = battle(even, "--scenario", file);
    assert.notEqual(status, 0);
    assert.match(stderr, /"british" is not an Imperial people\. Choose from roman/);
  });

  it("refuses bad options with the reason", () => {
    const against = (natives) => `--imperial british:infantry:60 --native ${natives}`;
    for (const [line, reason] of [
      [against("martian:infantry:5"), /"martian" is not a native people\. Choose from .*zulu/],
      [against("zulu:tanks:5"), /not an arm\. Choose from infantry, cavalry/],
      [against("zulu:5"), /PEOPLE:ARM:FIGURES/],
      ...["0", "-3", "1.5", "", "99999999999"].map((bad) => [against(`zulu:infantry:${bad}`), /whole number from 1/]),
      [against("zulu:infantry:600000 --native zulu:infantry:600000"), /1000000 figures at most/],
      ["--imperial british:infantry:60", /--native is required/],
      [`${even} --cover moat`, /improvised,open,prepared/],
      [`${even} --runs 0`, /--runs/],
      [`${even} --square --imperial-plan line`, /excludes/],
    ]) {
      const { status, stdout, stderr } = battle(line);
      assert.notEqual(status, 0, line);
      assert.equal(stdout, "");
      assert.match(stderr, reason);
    }
  });
});
