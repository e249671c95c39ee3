import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { importClient } from "./source.mjs";

const { readUnits } = await importClient("features/order-of-battle/read-units.ts");
const { unitsCsv } = await importClient("features/order-of-battle/csv.ts");
const scenarioOf = (id) => JSON.parse(readFileSync(new URL(`../../core/scenarios/${id}.json`, import.meta.url)));
const [standard, roman] = [scenarioOf("sun_never_sets"), scenarioOf("roman_frontier")];

const read = (text, corrections) => readUnits(text, standard, corrections);
const faultsIn = (text) => {
  const { units, problem, lines } = read(text);
  assert.equal(units, undefined, text);
  return problem ?? lines.flatMap(({ row, faults }) => faults.map((fault) => `${row}: ${fault.problem}`)).join("\n");
};

const expected = [
  { troop: "british_infantry", box: "sudan_8", figures: 14, name: "24th Foot" },
  { troop: "egyptian_cavalry", box: "egypt_9" },
  { troop: "egyptian_cavalry", box: "egypt_9" },
];
const rows = [
  ["Name", "Troops", "Place", "Count", "Figures"],
  ["24th Foot", "British infantry", "Khartoum", "1", "14"],
  ["", "Egyptian cavalry", "Cairo", "2", ""],
];
const joined = (table, separator = "\t", end = "\n") => table.map((row) => row.join(separator)).join(end);

test("a sheet is read alike however it is laid out", () => {
  const sheets = [
    ...["\t", ",", ";"].flatMap((separator) => [
      joined(rows, separator),
      `\uFEFF${joined(rows, separator, "\r\n")}\r\n`,
      `The army; as it stood, in 1876\n\n${joined(rows, separator, `\n${separator}${separator}\n\n`)}`,
    ]),
    joined(rows.map((row) => [...row].reverse())),
    joined(rows).replace(/Name.*/, "REGIMENT\tUnit type\tlocation:\tNo. of units\tStrength (figures)"),
    joined(rows).replace("British infantry\tKhartoum", "BR Inf\tSudan 8"),
    joined(rows).replace("Egyptian cavalry\tCairo", "cav., egy.\tegypt09"),
    joined(rows).replace("British infantry\tKhartoum", "brit infy\tKHARTOUM (Sudan 8)"),
    joined(rows).replace("14", "14.0").replace("Cairo\t2\t", "Cairo\t2\t12"),
    joined(rows).replace("Count", "Battalions").replace("14", "1.4E+01"),
    "No.,Unit,Type,Place,Figs\n1,24th Foot,BR Inf,Khartoum,14\n2,,EG Cav,Cairo\n3,,EG Cav,Cairo",
    joined([rows[0], ["In the Sudan"], rows[1], rows[0], rows[2], ["Total", "", "", "3", "38"]]),
    "Unit,Nationality,Arm,Region,Box,Qty,Men\n24th Foot,British,Inf,Sudan,8,,14\n-,Egyptian,Cav,Egypt,Cairo,2,",
  ];
  for (const sheet of sheets) assert.deepEqual(read(sheet).units, expected, sheet);
});

test("cells with no header are read if no number has to be guessed at", () => {
  assert.deepEqual(read("Sudan 8\t24th Foot\tBR Inf").units, [
    { troop: "british_infantry", box: "sudan_8", name: "24th Foot" },
  ]);
  assert.match(faultsIn("BR Inf\tSudan 8\t12"), /^Put a header above/);
});

test("whatever is left out is listed", () => {
  assert.deepEqual(read("Our army\nTroops,Place,Painter\nBR Inf,Cairo,Bob\nLoamshires,,").notes, [
    "Row 1 is left out: “Our army”.",
    "Row 4 is left out: “Loamshires”.",
    "The column “Painter” is left out.",
  ]);
});

test("a cell that is ambiguous or unknown is named with its row and what it may mean, and can be settled", () => {
  const sheet = "Troops,Place\n\nBritish,Cairo\nBR Inf,Kartoum\nBR Inf,Sudan 88\nBR Inf,";
  assert.deepEqual(faultsIn(sheet).split("\n"), [
    "3: “British” could be British infantry or British cavalry.",
    "4: “Kartoum” is no place in this scenario. The nearest is Khartoum (Sudan 8).",
    "5: “Sudan 88” is no place in this scenario. The nearest is Khartoum (Sudan 8).",
    "6: It gives no place.",
  ]);
  assert.deepEqual(read("Troops,Place\nBritish,Cairo", new Map([["British", "british_cavalry"]])).units, [
    { troop: "british_cavalry", box: "egypt_9" },
  ]);
});

test("nothing doubtful is accepted", () => {
  const header = "Name,Troops,Place,Count,Figures\n";
  for (const [sheet, fault] of [
    [",BR Inf,Sudan", /could be .* or \d+ more/],
    [",BR Inf,Cairo,1,21", /The most is 20/],
    [",BR Inf,Cairo,two", /“two” will not do/],
    ["Buffs,BR Inf,Cairo,2", /2 units cannot share/],
    ["Buffs,BR Inf,Cairo\nBUFFS,BR Cav,Suez", /3: Row 2 has the name/],
    [`${"x".repeat(41)},BR Inf,Cairo`, /longer than 40/],
    ['"Buffs,BR Inf,Cairo\n,BR Inf,Suez', /Row 2 has a quotation mark/],
    [",BR Inf,Cairo,1,20,7", /more cells than the header/],
    [",BR Inf,Cairo,400\n,BR Inf,Suez", /401 units/],
    [",BR Inf,Cairo\n".repeat(1001), /1001 rows/],
    [",BR Inf,Atlantis\n".repeat(101), /stopped at row 101/],
    ["x".repeat(200_000), /too long/],
    ["Chasseurs \uFFFD Pied,FR Inf,Cairo", /not UTF-8/],
    ["", /no units/],
  ])
    assert.match(faultsIn(header + sheet), fault);
  assert.match(faultsIn("Troops,Type,Place\nBR Inf,BR Cav,Cairo"), /“Troops” and “Type” mean the same/);
  assert.match(faultsIn("Nation,Troops,Place\nEgyptian,BR Inf,Cairo"), /“Egyptian” and “BR Inf” do not agree/);
});

test("a download reads back the same, for every kind and every place, and no name in it is a formula", async () => {
  const names = ["=1+1", "'=1+1", "+44th", "@home", 'The "Buffs", 1st', "Total", "Name", "Pied à terre", "1879"];
  const twins = structuredClone(roman);
  for (const each of [...twins.map.boxes, ...twins.troops]) each.name = "Castra";
  for (const scenario of [standard, roman, twins]) {
    const kinds = [...scenario.troops, ...scenario.vessels];
    const units = scenario.map.boxes.map(({ id: box }, at) => ({
      troop: kinds[at % kinds.length].id,
      box,
      ...(at === 0 && { figures: 3 }),
      ...(names[at] && { name: names[at] }),
    }));
    const text = await unitsCsv(scenario, units).text();
    assert.doesNotMatch(text, /(^|,)"[=+@-]/m);
    assert.deepEqual(readUnits(text, scenario).units, units);
  }
});
