import type { ExpenseSheet, ViewLedger, ViewYearOpened } from "../../net/protocol";
import { monthAlone } from "../../ui/format";

type Cell = string | number;

// A spreadsheet runs text that starts like a formula, even in quotes, and a scenario's names are its author's own.
const defused = (text: string) => (/^[\s\p{Cc}\p{Cf}]*[=+\-@＝＋－＠]/u.test(text) ? `'${text}` : text);

// Where the list separator is a semicolon or a tab, what follows one would be taken for a cell of its own.
const written = (cell: Cell) =>
  typeof cell === "number" ? `${cell}` : `"${defused(cell.replace(/[;\t\r\n]+/g, " ")).replaceAll('"', '""')}"`;

function rowsOf({ month, previous, lines, receipts, total, balance }: ExpenseSheet, year?: ViewYearOpened): Cell[][] {
  const row = (kind: string, item: string, amount: number, count: Cell = "", price: Cell = "") => [
    ...[Number(month.slice(0, 4)), monthAlone(month)],
    ...[kind, item, count, price, amount],
  ];
  return [
    row("Brought forward", "", year ? year.lapsed : previous),
    ...(year?.lapsed ? [row("Lapsed", "Last year’s balance", -year.lapsed)] : []),
    ...(year ? [row("Budget", "This year’s budget", year.budget)] : []),
    ...receipts.map(({ item, amount }) => row("Receipt", item, amount)),
    ...lines.map(({ item, count, price, amount }) => row("Expense", item, amount, count, price)),
    row("Total spent", "", total),
    row("Balance", "", balance),
  ];
}

/** With a byte-order mark, without which Excel misreads the pound sign. Spreadsheets have no dates before 1900. */
export function csvOf({ sheets, years }: ViewLedger) {
  const entries = sheets.flatMap((sheet) =>
    rowsOf(
      sheet,
      years.find(({ month }) => month === sheet.month),
    ),
  );
  const rows = [["Year", "Month", "Entry", "Item", "Number", "Price (£)", "Amount (£)"], ...entries];
  return new Blob([`\uFEFF${rows.map((row) => `${row.map(written).join(",")}\r\n`).join("")}`], {
    type: "text/csv;charset=utf-8",
  });
}
