// What a new value starts as.
import type { Scenario } from "../../net/protocol";
import {
  type Fields,
  fieldsOf,
  freshId,
  isFields,
  itemPart,
  itemsOf,
  type Part,
  recordOf,
  type Things,
} from "./format";
import { nounOf } from "./labels";

export type Known = { scenario: Pick<Scenario, "start">; things: Things };

const firstOf = (unit: string, { things }: Known) => things.get(unit)?.keys().next().value;

/** Records that never start as a copy, with the fields for which a blank would be useless. */
const startAfresh: Record<string, (known: Known) => Fields> = {
  Card: () => ({}),
  Post: (known) => ({ rank: "general", theatre: firstOf("theatre", known) }),
  objective: () => ({ months: 6, points: 10, goal: [{ kind: "battle_won" }] }),
};

function blankText(part: Part, known: Known) {
  const { scenario, things } = known;
  if (part.unit === "month") return scenario.start;
  if (part.field === "id") return freshId(part.unit, things.get(part.unit));
  if (part.unit) return firstOf(part.unit, known) ?? "";
  return ["name", "title"].includes(part.field) ? `New ${nounOf(part.owner)}` : "";
}

export function blankOf(part: Part, known: Known): unknown {
  switch (part.form) {
    case "boolean":
      return false;
    case "integer":
    case "number":
      return Math.max(part.least, 0);
    case "string":
      return blankText(part, known);
    case "words":
      return part.words[0];
    case "list":
      return Array.from({ length: part.least }, () => blankOf(itemPart(part), known));
    case "map":
      return {};
    default:
      return completed(part, startAfresh[part.type]?.(known) ?? {}, known);
  }
}

/** The value with a blank for whatever it lacks, so that every form can draw it. */
export function completed(part: Part, value: unknown, known: Known): unknown {
  if (value === undefined || value === null) return part.optional ? undefined : blankOf(part, known);
  if (part.form === "list") return itemsOf(value).map((item) => completed(itemPart(part), item, known));
  if (part.form !== "record" && part.form !== "choice") return value;
  const fields = recordOf(part, value).parts.map((each) => [
    each.field,
    completed(each, fieldsOf(value)[each.field], known),
  ]);
  return Object.fromEntries(fields.filter(([, each]) => each !== undefined));
}

/** The next item of a list. Most start as a copy of the last, whose tables are nearer the mark than noughts. */
export function nextItem(part: Part, items: unknown[], known: Known) {
  const last = items.at(-1);
  if (part.type in startAfresh || part.form === "string" || last === undefined) return blankOf(part, known);
  if (part.form !== "record" || !isFields(last)) return last;
  const { id, name, title, names, ...shared } = last;
  return completed(part, shared, known);
}
