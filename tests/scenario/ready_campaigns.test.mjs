import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { describe, it } from "node:test";
import { program } from "../support/server.mjs";

const run = (...words) => JSON.parse(execFileSync(program, words, { encoding: "utf8" }));

// The bounds are those of docs/organiser/campaigns.md that a dozen campaigns are enough to show.
describe("a ready campaign", () => {
  for (const [id, months, posts] of [
    ["empire_ablaze", 24, 10],
    ["sudan_1883", 24, 8],
    ["zululand_1879", 12, 6],
    ["afghanistan_1878", 24, 6],
  ]) {
    it(`${id} opens at war, briefs every post, and gives a year of close battles`, () => {
      const scenario = run("scenario", "export", id);
      assert.deepEqual([scenario.about.months, scenario.about.most_players], [months, posts]);
      assert.equal(scenario.posts.filter(({ briefing }) => briefing).length, posts);
      assert.ok(Object.values(scenario.opening.areas).some(({ level }) => level === 4));

      const year = run("simulate", "--scenario", id, "--months", "12", "--campaigns", "12", "--json");
      assert.equal(year.finished, 12);
      assert.ok(year.battles_per_year >= 8, `${year.battles_per_year} battles`);
      assert.ok(year.hopeful_battle_share > 0.5 && year.small_battle_share > 0.5);
      for (const [post, { points }] of Object.entries(year.posts)) assert.ok(points > 0, `${post} never scores`);
    });
  }
});
