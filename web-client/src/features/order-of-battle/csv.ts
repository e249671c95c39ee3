import type { Scenario } from "../../net/protocol";
import { csvFile } from "../../ui/csv";
import { placeName, troopName } from "./lexicon";
import type { PastedUnit } from "./read-units";

/** An order of battle as a file that `readUnits` reads back. */
export function unitsCsv(scenario: Scenario, units: (PastedUnit & { count?: number })[]) {
  const [place, kind] = [placeName(scenario), troopName(scenario)];
  const rows = units.flatMap(({ name, troop, box, figures, count = 1 }) =>
    Array.from({ length: count }, () => [name ?? "", kind(troop), place(box), figures || ""]),
  );
  return csvFile([["Name", "Troops", "Place", "Figures"], ...rows]);
}
