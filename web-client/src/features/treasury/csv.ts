import type { ExpenseSheet, ViewLedger, ViewYearOpened } from "../../net/protocol";
import { type Cell, csvFile } from "../../ui/csv";
import { monthAlone } from "../../ui/format";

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

/** Spreadsheets have no dates before 1900. */
export function csvOf({ sheets, years }: ViewLedger, currency: string) {
  const entries = sheets.flatMap((sheet) =>
    rowsOf(
      sheet,
      years.find(({ month }) => month === sheet.month),
    ),
  );
  const rows = [
    ["Year", "Month", "Entry", "Item", "Number", `Price (${currency})`, `Amount (${currency})`],
    ...entries,
  ];
  return csvFile(rows);
}
