import type { Scenario } from "../../net/protocol";
import { readNumber } from "../../ui/read-number";
import { type Lookup, lexiconOf, placeTerms, type Term, troopTerms } from "./lexicon";
import { type Column, type Row, type Sheet, sheetOf } from "./sheet";

/** Without `figures` it is at full strength, and without a name it is given one. */
export type PastedUnit = { troop: string; box: string; figures?: number; name?: string };

/** A cell that could not be read. `choices` are what it may have meant. */
export type Fault = { problem: string; cell?: string; choices?: Term[] };

export type Line = { row: number; count: number; unit: Partial<PastedUnit>; faults: Fault[] };

export type Reading = {
  lines: Line[];
  /** What was passed over, so that nothing is dropped unseen. */
  notes: string[];
  /** What is wrong with the whole. */
  problem?: string;
  /** Only when nothing is wrong. */
  units?: PastedUnit[];
};

/** The ids that the user has chosen for cells that could not be read, by the cells' text. */
export type Corrections = ReadonlyMap<string, string>;

export const limits = { characters: 200_000, rows: 1000, units: 400, name: 40 };
const [mostChoices, mostFaultyRows, rowsSampled] = [6, 100, 12];

const quoted = (text: string) => `“${text.length > 60 ? `${text.slice(0, 60)}…` : text}”`;
const either = new Intl.ListFormat("en-GB", { type: "disjunction" });
const isBlank = (cell: string) => /^(|\p{Pd}+|n\/?a)$/iu.test(cell);

/** A spreadsheet may write 12 as "12,0" or "1.2E+01". */
const plainNumber = (cell: string) =>
  /^[\d.]+E\+?\d+$/i.test(cell) ? `${Number(cell)}` : cell.replace(/,0{1,2}$/, "");

function faultOf(cell: string, what: string, { candidates, nearest }: Lookup): Fault {
  if (candidates.length === 0) {
    const guess = nearest ? ` The nearest is ${nearest.label}.` : "";
    return { problem: `${quoted(cell)} is no ${what} in this scenario.${guess}`, cell, choices: nearest && [nearest] };
  }
  const choices = candidates.slice(0, mostChoices);
  const more = candidates.length > choices.length ? [`${candidates.length - choices.length} more`] : [];
  const named = either.format([...choices.map(({ label }) => label), ...more]);
  return { problem: `${quoted(cell)} could be ${named}.`, cell, choices };
}

function readerFor(scenario: Scenario, corrections: Corrections) {
  const finder = (terms: Term[]) => {
    const find = lexiconOf(terms);
    return (cell: string): Lookup => {
      const chosen = terms.filter(({ id }) => id === corrections.get(cell));
      return chosen.length > 0 ? { candidates: chosen } : find(cell);
    };
  };
  return { troop: finder(troopTerms(scenario)), place: finder(placeTerms(scenario)) };
}

type Reader = ReturnType<typeof readerFor>;

/** Without a header, the kind and the place are known by what their cells hold, and one other column by being text. */
function guessColumns({ rows }: Sheet, reader: Reader): Sheet["columns"] {
  const width = Math.min(20, Math.max(0, ...rows.map(({ cells }) => cells.length)));
  const columns = Array.from({ length: width }, (_, at) =>
    rows
      .map(({ cells }) => cells[at] ?? "")
      .filter(Boolean)
      .slice(0, rowsSampled),
  );
  const share = (cells: string[], test: (cell: string) => boolean) => cells.filter(test).length / (cells.length || 1);
  const guessed: Sheet["columns"] = columns.map(() => undefined);
  const assign = (column: Column, test: (cell: string) => boolean) => {
    const shares = columns.map((cells, at) => (guessed[at] ? 0 : share(cells, test)));
    if (Math.max(...shares) >= 0.5) guessed[shares.indexOf(Math.max(...shares))] = column;
  };
  const isText = (cell: string) => /\p{L}/u.test(cell);
  assign("troop", (cell) => isText(cell) && reader.troop(cell).candidates.length === 1);
  assign("place", (cell) => isText(cell) && reader.place(cell).candidates.length === 1);
  assign("name", isText);
  // Whether a number counts units or figures cannot be told, so anything left over needs a header.
  return columns.every((cells, at) => guessed[at] || cells.length === 0) ? guessed : [];
}

function fullStrength({ troops, arms }: Scenario, troop?: string) {
  const arm = troops.find(({ id }) => id === troop)?.arm;
  return arms.find(({ id }) => id === arm)?.unit_figures;
}

function lineOf({ number, cells }: Row, columns: Sheet["columns"], scenario: Scenario, reader: Reader): Line {
  const faults: Fault[] = [];
  const cell = (...wanted: Column[]) =>
    wanted
      .map((column) => cells[columns.indexOf(column)] ?? "")
      .filter((text) => !isBlank(text))
      .join(" ");
  const find = (lookUp: Reader["troop"], what: string, texts: string[]) => {
    const tried = [...new Set(texts)].filter(Boolean).map((text) => ({ text, found: lookUp(text) }));
    const sure = tried.find(({ found }) => found.candidates.length === 1);
    const [first] = tried;
    if (!sure) faults.push(first ? faultOf(first.text, what, first.found) : { problem: `It gives no ${what}.` });
    return sure?.found.candidates[0]?.id;
  };
  const amount = (column: Column, min: number, max: number) => {
    const { value, problem } = readNumber(plainNumber(cell(column)), { min, max });
    if (problem) faults.push({ problem: `${quoted(cell(column))} will not do for its ${column}. ${problem}` });
    return value;
  };

  const kinds = [cell("people", "troop", "arm"), cell("people", "troop"), cell("troop")];
  const troop = find(reader.troop, "kind of troops", kinds);
  const ofThatPeople = reader.troop(cell("people")).candidates;
  if (troop && ofThatPeople.length > 0 && ofThatPeople.every(({ id }) => id !== troop))
    faults.push({ problem: `${quoted(cell("people"))} and ${quoted(cell("troop"))} do not agree.` });
  const box = find(reader.place, "place", cell("place") ? [cell("region", "place"), cell("place")] : [cell("region")]);
  const count = amount("count", 0, limits.units) ?? 1;
  const full = fullStrength(scenario, troop);
  const figures = troop && full ? amount("figures", 1, full) : undefined;
  const name = cell("name") || undefined;
  if (name && count > 1) faults.push({ problem: `${count} units cannot share the name ${quoted(name)}.` });
  if (name && [...name].length > limits.name)
    faults.push({ problem: `The name ${quoted(name)} is longer than ${limits.name} characters.` });
  if (cells.slice(columns.length).some(Boolean))
    faults.push({ problem: "It has more cells than the header. Put quotation marks round any that holds a comma." });
  const unit = { troop, box, ...(figures && figures !== full && { figures }), ...(name && { name }) };
  return { row: number, count, unit, faults };
}

function objectToNamesakes(lines: Line[]) {
  const rows = new Map<string, number>();
  for (const { row, unit, faults } of lines) {
    if (!unit.name) continue;
    const key = unit.name.toLowerCase().replaceAll("’", "'");
    const first = rows.get(key) ?? row;
    rows.set(key, first);
    if (first !== row) faults.push({ problem: `Row ${first} has the name ${quoted(unit.name)} already.` });
  }
}

/** A heading or a note among the units, a total, or the header again at the top of a printed page. */
function isAside({ cells }: Row, { header, columns }: Sheet, reader: Reader) {
  if (cells.join() === header?.cells.join()) return true;
  const filled = cells.filter(Boolean);
  if (filled.length > 1 && !/^(grand |sub-? ?)?totals?:?$/i.test(filled[0] ?? "")) return false;
  const kinds = cells.filter((_, at) => columns[at] === "troop" || columns[at] === "arm");
  return kinds.every((cell) => reader.troop(cell).candidates.length === 0);
}

function problemWith(sheet: Sheet) {
  const { columns, header, rows, unclosed } = sheet;
  if (unclosed) return `Row ${unclosed} has a quotation mark that is not closed where its cell ends.`;
  if (rows.length > limits.rows) return `That has ${rows.length} rows, and the most is ${limits.rows}.`;
  const twice = columns.find((column, at) => column && columns.indexOf(column) !== at);
  if (!twice) return undefined;
  const both = columns.flatMap((column, at) => (column === twice ? [quoted(header?.cells[at] ?? "")] : []));
  return `The columns ${both.join(" and ")} mean the same here. Remove or rename one.`;
}

function notesOn({ titles, header, columns }: Sheet, asides: Row[]) {
  const unread = header?.cells.filter((cell, at) => cell && !columns[at]) ?? [];
  const inBrief = ({ number, cells }: Row) => `Row ${number} is left out: ${quoted(cells.filter(Boolean).join(" "))}.`;
  return [...[...titles, ...asides].map(inBrief), ...unread.map((cell) => `The column ${quoted(cell)} is left out.`)];
}

/** Reads an order of battle as a spreadsheet gives it: a unit, or several alike, to a row. */
export function readUnits(text: string, scenario: Scenario, corrections: Corrections = new Map()): Reading {
  const refused = (problem: string) => ({ lines: [], notes: [], problem });
  if (text.length > limits.characters)
    return refused(`That is too long. The most is ${limits.characters.toLocaleString("en-GB")} characters.`);
  if (/[\0\uFFFD]/.test(text))
    return refused("That is not UTF-8 text. Copy the cells and paste them here, or save the file as “CSV UTF-8”.");
  if (text.trim().split(/[\r\n]+/, 10 * limits.rows + 1).length > 10 * limits.rows)
    return refused(`That has too many rows. The most is ${limits.rows}.`);
  const sheet = sheetOf(text);
  const unreadable = problemWith(sheet);
  if (unreadable) return refused(unreadable);

  const reader = readerFor(scenario, corrections);
  const asides = sheet.rows.filter((row) => isAside(row, sheet, reader));
  const rows = sheet.rows.filter((row) => !asides.includes(row));
  const columns = sheet.header ? sheet.columns : guessColumns({ ...sheet, rows }, reader);
  if (!columns.includes("place") || !columns.some((column) => column === "troop" || column === "arm"))
    return refused("Put a header above the units, with Troops and Place, and if you like Name, Count and Figures.");

  const lines: Line[] = [];
  let faulty = 0;
  for (const row of rows) {
    const line = lineOf(row, columns, scenario, reader);
    lines.push(line);
    if (line.faults.length > 0 && ++faulty === mostFaultyRows)
      return { lines, notes: [], problem: `Reading stopped at row ${row.number}. Mend these rows first.` };
  }
  objectToNamesakes(lines);
  const reading = { lines, notes: notesOn(sheet, asides) };
  const total = lines.reduce((sum, { count }) => sum + count, 0);
  if (total === 0) return { ...reading, problem: "There are no units below the header." };
  if (total > limits.units) return { ...reading, problem: `That is ${total} units, and the most is ${limits.units}.` };
  if (lines.some(({ faults }) => faults.length > 0)) return reading;
  return { ...reading, units: lines.flatMap(({ count, unit }) => Array(count).fill(unit)) };
}
