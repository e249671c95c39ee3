import Papa from "papaparse";
import { undefused } from "../../ui/csv";
import { wordsIn } from "./lexicon";

export type Column = "name" | "troop" | "people" | "arm" | "place" | "region" | "count" | "figures";

/** A row that is not blank. `number` is the one that the spreadsheet shows. */
export type Row = { number: number; cells: string[] };

export type Sheet = {
  /** What stood above the header. */
  titles: Row[];
  header?: Row;
  /** A heading that is not known here has no column. */
  columns: (Column | undefined)[];
  rows: Row[];
  /** The row in which a quotation mark opens and never closes. */
  unclosed?: number;
};

// "Unit" and "Regiment" head names in one club's sheet and kinds in another's, so `settled` decides by the others.
const headings: Record<Column | "either", string> = {
  name: "name|title|unit name|regiment name|regimental name|designation",
  either: "unit|regiment|regt|battalion",
  troop: "troop|type|kind|troop type|unit type|type unit|type troop|kind troop|class",
  people: "nationality|nation|people",
  arm: "arm|branch",
  place: "place|location|where|station|position|town|garrison|at|stationed at|square|map",
  region: "region|area|country|province",
  count: "count|number|no|qty|quantity|number unit|no unit|how many",
  figures: "figure|fig|strength|men|size|number figure|no figure",
};

/** `below` are the column's cells, which tell "No." that counts units from "No." that numbers the rows. */
function headingOf(cell: string, below: string[] = []) {
  if (/^\W*box(es)?\W*$/i.test(cell)) return "place";
  const written = wordsIn(cell.replace(/\(.*\)/, "")).join(" ");
  const singular = written.replace(/([^s ])s\b/g, "$1");
  const heading = (Object.keys(headings) as (keyof typeof headings)[]).find((key) =>
    headings[key].split("|").includes(singular),
  );
  const numbers = below.filter((each) => /^\d+$/.test(each)).map(Number);
  const rise = numbers.length > 2 && numbers.every((number, at) => at === 0 || number > (numbers[at - 1] ?? 0));
  if (rise && /^(no|number)$/.test(written)) return undefined;
  if (heading !== "either" || numbers.length * 2 <= below.filter(Boolean).length) return heading;
  return written === singular ? undefined : "count";
}

function settled(found: ReturnType<typeof headingOf>[]): Sheet["columns"] {
  const hasKind = found.includes("troop") || found.includes("arm") || found.includes("people");
  const either = hasKind ? (found.includes("name") ? undefined : "name") : "troop";
  const columns = found.map((column) => (column === "either" ? either : column));
  return columns.includes("place") ? columns : columns.map((column) => (column === "region" ? "place" : column));
}

function isHeader({ cells }: Row) {
  const columns = settled(cells.map((cell) => headingOf(cell)));
  return columns.includes("place") && columns.some((column) => column && column !== "place" && column !== "region");
}

const tidy = (cell: string) =>
  undefused(
    cell
      .normalize()
      .replace(/[\u200B\u200E\u200F\u2060\uFEFF]/g, "")
      .replace(/\s+/g, " ")
      .trim(),
  );

const [mostColumns, mostTitles] = [50, 50];

function parted(text: string, delimiter: string): Sheet {
  const { data, errors } = Papa.parse(text, { delimiter, newline: "\n" });
  const all = data.map((cells, at) => ({ number: at + 1, cells: cells.slice(0, mostColumns).map(tidy) }));
  const rows = all.filter(({ cells }) => cells.some((cell) => /[\p{L}\p{N}]/u.test(cell)));
  const quote = errors.find(({ type }) => type === "Quotes")?.row;
  const unclosed = quote === undefined ? undefined : quote + 1;
  const at = rows.slice(0, mostTitles + 1).findIndex(isHeader);
  const header = rows[at];
  if (!header) return { titles: [], columns: [], rows, unclosed };
  const body = rows.slice(at + 1);
  const columns = settled(
    header.cells.map((cell, column) =>
      headingOf(
        cell,
        body.map(({ cells }) => cells[column] ?? ""),
      ),
    ),
  );
  return { titles: rows.slice(0, at), header, columns, rows: body, unclosed };
}

/** Papa's own guess at the separator goes by the first rows, which a title misleads. The header is a better guide. */
export function sheetOf(pasted: string): Sheet {
  const text = pasted.replace(/\r\n?/g, "\n");
  const readings = ["\t", ";", ",", "|"].map((delimiter) => parted(text, delimiter));
  const worth = ({ columns, rows }: Sheet) =>
    columns.filter(Boolean).length * text.length + rows.filter(({ cells }) => cells.length > 1).length;
  return readings.reduce((best, each) => (worth(each) > worth(best) ? each : best));
}
