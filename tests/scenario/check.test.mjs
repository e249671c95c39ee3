import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { builtInIds, lineOf, otherEncodings, romanText, romanWith, run, runOn } from "./files.mjs";
import { eachLimit, extremes, pushToLimits } from "./tactics.mjs";

const check = (bytes) => runOn(bytes, "scenario", "check");
const box = (scenario, id) => scenario.map.boxes.find((each) => each.id === id);
const effect = (scenario, card) => scenario.cards.find((each) => each.id === card).effects[0];
const land = (scenario, terms) => {
  scenario.cards[0].effects = [{ kind: "land_units", troop: "legionaries", units: 1, at: "rome", ...terms }];
};

describe("scenario export and check", () => {
  for (const [args, name] of [
    [[], "The Sun Never Sets"],
    [["roman_frontier"], "The Northern Frontier"],
  ]) {
    it(`exports ${name}, and finds it sound`, async () => {
      const { status, stdout } = await check((await run("scenario", "export", ...args)).stdout);
      assert.equal(status, 0, stdout);
      assert.ok(stdout.startsWith(`"${name}" can be played.`));
    });
  }

  it("lists every built-in scenario by the id that export and simulate take, and finds each sound", async () => {
    const ids = (await run("scenario", "list")).stdout.match(/^\w+/gm);
    assert.deepEqual([...ids].sort(), builtInIds);
    for (const id of ids) {
      const { status, stdout } = await check((await run("scenario", "export", id)).stdout);
      assert.equal(status, 0, stdout);
    }
    const simulate = (id) => run("simulate", "--scenario", id, "--campaigns", "1", "--months", "1");
    assert.match((await simulate("roman_frontier")).stdout, /Britannia/);
    assert.match((await simulate("atlantis")).stderr, /The built-in scenarios are sun_never_sets, /);
  });

  it("lists faults of every kind at once, each with its place and the nearest right name", async () => {
    const text = romanText
      .replace('"home": "rome",', '"home": "rome"')
      .replace('"winning_lead"', '"wining_lead"')
      .replace('"spy": 40', '"spy": -40')
      .replace('"capital": "mattium"', '"capital": "matium"')
      .replace('"theatre": "britain", "sides"', '"sides"')
      .replace('"kind": "storm"', '"kind": "strom"')
      .replace('"terrain": "rough"', '"terrain": "ruogh"');
    const at = (part) => `line ${lineOf(text, part)}`;
    const { status, lines } = await check(text);
    assert.equal(status, 1);
    assert.deepEqual(lines, [
      `${at('"home"')}: a comma is missing`,
      `${at("wining")}, tables.wining_lead: unknown field; did you mean "winning_lead"?`,
      `${at('"spy"')}, prices.spy: expected from 0 to 10000000, but found -40`,
      `${at('"matium"')}, areas[3].capital: there is no box "matium"; did you mean "mattium"?`,
      `${at("legate_britain")}, posts[1].theatre: a general needs a theatre`,
      `${at("strom")}, cards[3].effects[0].kind: unknown word "strom"; did you mean "storm"?`,
      `${at("ruogh")}, map.boxes[6].terrain: unknown word "ruogh"; did you mean "rough"?`,
      "7 faults.",
    ]);
  });

  it("names an opening's faults along with the others", async () => {
    const { stdout } = await check(
      romanWith((s) => {
        s.opening = { fleet: "lugdunum" };
        s.cards[0].title = "";
        box(s, "deva").neighbours.push("rome");
      }),
    );
    assert.match(stdout, /opening\.fleet: .* is not a port/);
    assert.match(stdout, /^3 faults/m);
  });

  const unsound = [
    [(s) => s.cards.push(s.cards[0]), 'cards[10].id: the card id "donative" is taken'],
    [(s) => s.vessels.push({ ...s.vessels[0], id: "legionaries", names: [] }), "vessels[1].id: the troop id"],
    [(s) => s.troops[1].names.push("Legio l Italica"), "this looks too much like “Legio I Italica”"],
    [(s) => s.troops[1].names.push("Cohors\u200b X"), "has a character that cannot be seen (U+200B)"],
    [(s) => land(s, { names: ["Legio I It\u0430lica"] }), "effects[0].names[0]: this looks too much like"],
    [(s) => land(s, { troop: s.vessels[0].id, at: "mattium" }), "effects[0].at: a gunboat needs a port or a river"],
    [
      (s) => Object.assign(s, { opening: { units: [{ troop: "legionaries", box: "rome", name: "Legio 1 Italica" }] } }),
      "opening.units[0].name: this looks too much like",
    ],
    [(s) => Object.assign(s, { opening: { drawn: ["xxxxxxxxxx"] } }), "opening.drawn[0]: there is no card"],
    [(s) => Object.assign(s, { opening: { areas: { xxxxxxxxxx: {} } } }), "there is no area"],
    [(s) => Object.assign(s, { posts: s.posts.slice(1), opening: { members: [{}] } }), "exactly one post must be"],
    [(s) => box(Object.assign(s, { opening: {} }), "deva").neighbours.push("xxxxxxxxxx"), "there is no box"],
    [(s) => box(s, "deva").neighbours.push("rome"), '"rome" must list "deva" among its neighbours too'],
    [(s) => Object.assign(box(s, "gades"), { rivers: ["rome"] }), "is not among this box's neighbours"],
    [(s) => Object.assign(s.map.sea_lanes[0], { to: "lugdunum" }), '"lugdunum" is not a port'],
    [(s) => s.map.sea_lanes.splice(1, 2, { ...s.map.sea_lanes[1], opened_by: "canal" }), 'join "gades" to home'],
    [(s) => Object.assign(s.map.sea_lanes[9], { opened_by: "levy" }), "has no open_lanes effect"],
    [(s) => Object.assign(s.tables.movement, { rough: 25 }), 'a month is too short for one box by "rough"'],
    [(s) => Object.assign(s.tables.movement, { rail: 0 }), "tables.movement.rail: expected from 0.5"],
    [(s) => Object.assign(s.tables.movement, { rail: 1.2 }), "whole or half days"],
    [(s) => s.tables.budget.pop(), "tables.budget: expected 6 entries, but found 5"],
    [(s) => s.sides[0].mobilisation.pop(), "sides[0].mobilisation: expected 6 entries"],
    [(s) => s.sides[0].reinforcement.pop(), "sides[0].reinforcement: expected 6 entries, but found 5"],
    [(s) => s.tables.politics.pop(), "the last row must be war"],
    [(s) => s.tables.native_success.casualties.reverse(), "each band must start above"],
    [(s) => s.posts.shift(), "exactly one post must be the premier"],
    [(s) => s.posts.splice(1, 2), "at least one post must be a general"],
    [(s) => Object.assign(s.posts[3], { id: "stand_in_1" }), "kept for stand-ins"],
    [(s) => Object.assign(s.areas[1], { side: "britons" }), "each area needs its own"],
    [(s) => Object.assign(s.areas[0], { capital: "lindum" }), "must be a box with a city"],
    [(s) => Object.assign(s.areas[0], { capital: "rome" }), "one of the area's own regions"],
    [(s) => Object.assign(s, { home: "londinium" }), "home must lie in a region without an area"],
    [(s) => delete s.sides[2].defectors, "either a mobilisation table or defectors"],
    [(s) => Object.assign(s.sides[2], { figures_per_gun: 0 }), "sides[2].figures_per_gun: expected from 10"],
    [(s) => Object.assign(s.arms[0], { unit_figures: 0 }), "arms[0].unit_figures: expected from 1"],
    [(s) => Object.assign(s.arms[0], { replacement: 1e300 }), "arms[0].replacement: expected from 0"],
    [(s) => Object.assign(effect(s, "pirates"), { port: "gades" }), "the port must lie in an area"],
    [(s) => Object.assign(effect(s, "pirates"), { port: "lugdunum_batavorum" }), "has no mobilisation table"],
    [(s) => s.cards[8].effects.push(effect(s, "triumph")), "only one send_units effect"],
    [(s) => delete s.areas[0].capital, "areas[0].capital: this field is missing"],
    [(s) => Object.assign(s, { prices: [] }), "prices: expected fields in { }"],
    [(s) => Object.assign(s, { start: "9999-01" }), "start: expected a month"],
    [(s) => Object.assign(s, { name: "x".repeat(81) }), "name: expected from 1 to 80 characters"],
    [(s) => Object.assign(s, { format: 2, weather: [] }), "format: expected 1, but found 2; use a newer despatchbox"],
    [(s) => Object.assign(s.posts[3], { id: "Organiser" }), "kept for the campaign's organiser"],
    [(s) => delete s.tactics.casualties, "tactics.casualties: this field is missing"],
    [(s) => delete s.sides[0].adjective, "sides[0].adjective: this field is missing"],
    [(s) => Object.assign(s.sides[0], { adjective: "" }), "sides[0].adjective: expected from 1 to 80"],
    [(s) => delete s.nationalities[0].fights_as, "nationalities[0].fights_as: this field is missing"],
    [(s) => Object.assign(s.nationalities[0], { fights_as: "legoin" }), 'no style "legoin"; did you mean "legion"?'],
    [(s) => Object.assign(s.sides[0], { fights_as: "bow" }), 'sides[0].fights_as: there is no style "bow"'],
    [(s) => Object.assign(s.nationalities[0], { machine_gun: true }), "tactics.machine_gun must name the weapon"],
    [(s) => s.tactics.styles.push(s.tactics.styles[0]), 'the style id "legion" is taken'],
    [(s) => s.tactics.weapons.push(s.tactics.weapons[0]), 'the weapon id "javelin" is taken'],
    [(s) => Object.assign(s.tactics.styles[0], { firearm: "sling" }), 'there is no weapon "sling"'],
    [(s) => Object.assign(s.tactics, { field_gun: "onager" }), 'there is no weapon "onager"'],
    [(s) => Object.assign(s.tactics, { machine_gun: "polybolos" }), 'there is no weapon "polybolos"'],
    [(s) => Object.assign(s.tactics.styles[0], { favours: ["line", "line"] }), "this plan is listed twice"],
    [(s) => Object.assign(s.tactics.weapons[0], { ranges: [] }), "ranges: expected from 1 to 10 entries"],
    [(s) => s.tactics.weapons[0].ranges.push(s.tactics.weapons[0].ranges.at(-1)), "each range must be longer"],
    [(s) => s.tactics.random_factor.pop(), "tactics.random_factor: expected 6 entries, but found 5"],
    [(s) => Object.assign(s.tactics.casualties, { by_ten_figures: [] }), "by_ten_figures: expected from 1 to 60"],
    [(s) => s.tactics.casualties.by_ten_figures.push(0), "must not cause fewer casualties"],
    [(s) => Object.assign(s.tactics.reaction, { stands_on: 3, falls_back_on: 4 }), "no higher than stands_on"],
  ];
  for (const [edit, fault] of unsound) {
    it(`reports one fault: ${fault}`, async () => {
      const { status, lines, stdout } = await check(romanWith(edit));
      assert.equal(status, 1);
      assert.ok(lines[0].includes(fault), stdout);
      assert.equal(lines[1], "1 fault.", stdout);
    });
  }

  for (const end of ["least", "most"]) {
    it(`refuses each number of the tactics that is beyond its ${end}`, async () => {
      const beyond = romanWith(({ tactics }) =>
        eachLimit(tactics, (holder, field, limits) => {
          holder[field] = limits[end] + (end === "least" ? -1 : 1);
        }),
      );
      let numbers = 0;
      eachLimit(JSON.parse(romanText).tactics, () => numbers++);
      const { lines } = await check(beyond);
      assert.equal(lines.filter((line) => /, tactics\..*: expected from/.test(line)).length, numbers, lines.join("\n"));
    });
  }

  for (const [ends, choose] of Object.entries(extremes)) {
    it(`fights battles with the tactics' numbers at ${ends}`, async () => {
      const text = romanWith((scenario) => pushToLimits(scenario.tactics, choose));
      const args = ["simulate", "--campaigns", "3", "--seed", "1", "--json", "--scenario"];
      const { status, stdout, stderr } = await runOn(text, ...args);
      assert.equal(status, 0, stdout + stderr);
      const report = JSON.parse(stdout);
      assert.ok(report.finished === 3 && report.battles_per_year > 0, stdout);
    });
  }

  it("says to save a file in another encoding as UTF-8", async () => {
    for (const [encoding, bytes] of Object.entries(otherEncodings)) {
      const { status, lines } = await check(bytes);
      assert.equal(status, 1, encoding);
      assert.deepEqual(lines, ["line 1: this file is not UTF-8 text; save it as UTF-8", "1 fault."], encoding);
    }
  });

  it("explains a file that is no scenario at all", async () => {
    for (const [bytes, fault] of [
      ["", /the file is empty/],
      [romanText.slice(0, romanText.indexOf('"prices"')), /close the bracket on line 1/],
      [`{"a":${"[".repeat(100_000)}`, /nest too deep/],
      [Buffer.from([0x50, 0x4b, 3, 4, 0xff, 0]), /not UTF-8 text/],
      ["<html></html>", /the { with which a JSON file begins/],
      [romanText.replace("12000", "12,000"), /no commas/],
      [" ".repeat(2 ** 20 + 1), /1 MiB at most/],
      ["{}", /name: this field is missing/],
    ]) {
      const { status, stdout } = await check(bytes);
      assert.equal(status, 1);
      assert.match(stdout, fault);
    }
  });

  it("lets bots play the Roman frontier to its end, with wars and battles", async () => {
    const { status, stdout, stderr } = await runOn(
      romanText,
      "simulate",
      "--campaigns",
      "20",
      "--seed",
      "1",
      "--json",
      "--scenario",
    );
    assert.equal(status, 0, stderr);
    const report = JSON.parse(stdout);
    assert.equal(report.finished, 20);
    assert.ok(report.wars_per_year > 0 && report.battles_per_year > 0, stdout);
  });
});
