export type Cell = string | number;

const formula = /^[\s\p{Cc}\p{Cf}']*[=+\-@＝＋－＠]/u;

// A spreadsheet runs text that starts like a formula, even in quotes, and names are their authors' own.
const defused = (text: string) => (formula.test(text) ? `'${text}` : text);

/** A cell's text as it was before it was defused. */
export const undefused = (text: string) => (text.startsWith("'") && formula.test(text) ? text.slice(1) : text);

// Where the list separator is a semicolon or a tab, what follows one would be taken for a cell of its own.
const written = (cell: Cell) =>
  typeof cell === "number" ? `${cell}` : `"${defused(cell.replace(/[;\t\r\n]+/g, " ")).replaceAll('"', '""')}"`;

/** With a byte-order mark, without which Excel misreads whatever is not ASCII. */
export const csvFile = (rows: Cell[][]) =>
  new Blob([`\uFEFF${rows.map((row) => `${row.map(written).join(",")}\r\n`).join("")}`], {
    type: "text/csv;charset=utf-8",
  });
