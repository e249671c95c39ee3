import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { describe, it } from "node:test";
import { fileURLToPath } from "node:url";
import { program } from "../support/server.mjs";

const simulate = (...options) => spawnSync(program, ["simulate", ...options], { encoding: "utf8" });
const short = ["--campaigns", "2", "--seed", "7", "--months", "6"];

describe("despatchbox simulate", () => {
  it("prints its figures as JSON, and no progress away from a terminal", () => {
    const { status, stdout, stderr } = simulate(...short, "--json");
    assert.equal(status, 0);
    assert.equal(stderr, "");
    const report = JSON.parse(stdout);
    assert.deepEqual([report.campaigns, report.finished, report.months_per_campaign], [2, 2, 6]);
    for (const key of ["outbreaks_per_year", "wars_per_year", "battles_per_year", "bankrupt_share", "seconds"])
      assert.equal(typeof report[key], "number", key);
  });

  it("plays another scenario, and names its areas in the table", () => {
    const file = fileURLToPath(new URL("../../core/scenarios/roman_frontier.json", import.meta.url));
    const { status, stdout } = simulate(...short, "--scenario", file, "--native", "random");
    assert.equal(status, 0);
    assert.match(stdout, /Played to an ending +2\n/);
    assert.match(stdout, /Germania/);
  });

  it("plays the cheap strategies from one post, and says who led after a year", () => {
    const zululand = ["--scenario", "zululand_1879", "--campaigns", "3", "--json"];
    const { posts } = JSON.parse(simulate(...zululand, "--strategies", "--post", "king").stdout);
    assert.equal(typeof posts.king.only_hide, "number");
    assert.equal(posts.king.first_year.only_hide, posts.king.only_hide);
    assert.equal(posts.king.bribe_everything, posts.king.win_share, "he has no vote to bribe with");
    assert.equal(posts.commandant.only_hide, undefined);

    const longer = Object.values(JSON.parse(simulate(...zululand, "--months", "15").stdout).posts);
    assert.ok(Math.abs(longer.reduce((sum, post) => sum + post.first_year.win_share, 0) - 1) < 0.01);
  });

  it("reports the longest decision when asked, and plays the same campaigns", () => {
    const played = (...options) => JSON.parse(simulate("--campaigns", "2", "--json", ...options).stdout);
    const { longest_decision_ms: longest, longest_first_decision_ms: first, ...timed } = played("--time-decisions");
    assert.ok(longest > 0 && first > 0);
    const plain = played();
    assert.deepEqual({ ...timed, seconds: 0 }, { ...plain, seconds: 0 });
  });

  // One campaign may have one month of war or none, which gives no mean to compare with that of peace.
  const sample = ["--campaigns", "8", "--seed", "1", "--months", "18"];
  const timed = (...options) => JSON.parse(simulate(...sample, "--json", ...options).stdout);

  it("times every month at a pace, and the same way for the same seed", () => {
    const report = timed("--pace", "daily");
    assert.deepEqual(timed("--pace", "daily"), report);
    const { peaceful, war, other } = report;
    assert.equal(peaceful.months + war.months + other.months, 8 * 18);
    assert.equal(peaceful.days_in_native_orders + peaceful.days_in_battles, 0);
    assert.ok(war.months > 0 && war.days_in_battles > 0 && war.days > peaceful.days);
    assert.ok(report.online.battles >= war.months && report.online.days > 0 && report.online.rounds <= 6);
    assert.ok(report.one_against_one.battles > 0 && report.one_against_one.days > report.online.days);
    assert.ok(timed("--pace", "daily", "--looks", "20").peaceful.days < peaceful.days / 4);
  });

  it("counts the windows that run out when the pace is too quick for the club", () => {
    const { peaceful } = timed("--pace", "live");
    assert.ok(peaceful.months > 0);
    assert.equal(peaceful.ran_to_deadline, peaceful.windows);
    assert.equal(peaceful.days_in_sitting, 0.02);
  });

  it("refuses bad options with the reason", () => {
    for (const [options, reason] of [
      [["--members", "1"], /from 2 to 20 members/],
      [["--pace", "hourly"], /live,daily,weekly/],
      [["--looks", "3"], /requires --pace/],
      [["--strategies", "--post", "king"], /"king" is not one of prime_minister/],
      [["--imperial", "clever"], /sensible,random/],
      [["--scenario", fileURLToPath(import.meta.url)], /cannot be played/],
    ]) {
      const { status, stdout, stderr } = simulate(...options);
      assert.notEqual(status, 0);
      assert.equal(stdout, "");
      assert.match(stderr, reason);
    }
  });
});
