// Where a record's form departs from the format: the order of its fields, and those that have no meaning just now.
import { type Fields, itemsOf, type Part } from "./format";

const leading: Record<string, string[]> = {
  Card: ["title", "text", "on", "once", "when", "until", "effects"],
  Box: ["name", "terrain", "city", "port"],
};

const idle: Record<string, (record: Fields) => string[]> = {
  Card: ({ on, when }) => (itemsOf(when).length > 0 ? ["once"] : on ? ["once", "until"] : ["until"]),
  Post: ({ rank }) =>
    rank === "auxiliary" ? [] : rank === "general" ? ["nationalities"] : ["nationalities", "theatre"],
};

const isBlank = (value: unknown) => !value || (Array.isArray(value) && value.length === 0);

/** The fields that are listed come first, in that order. */
export function inOrder(parts: Part[], listed: string[] = []) {
  const rank = ({ field }: Part) => (listed.includes(field) ? listed.indexOf(field) : listed.length);
  return [...parts].sort((a, b) => rank(a) - rank(b));
}

/** An idle field is still shown while it holds something, as it may in a file. */
export function fieldsToShow({ type, parts }: Part, record: Fields) {
  const hidden = ["id", "kind", ...(idle[type]?.(record).filter((field) => isBlank(record[field])) ?? [])];
  return inOrder(parts, leading[type]).filter(({ field }) => !hidden.includes(field));
}

/** Empties the fields that an edit has just made idle. */
export function settled({ type }: Part, before: Fields, after: Fields): Fields {
  const newlyIdle = idle[type]?.(after).filter((field) => !idle[type]?.(before).includes(field)) ?? [];
  const emptied = (value: unknown) => (Array.isArray(value) ? [] : value === true ? false : undefined);
  return {
    ...after,
    ...Object.fromEntries(newlyIdle.filter((field) => after[field]).map((field) => [field, emptied(after[field])])),
  };
}
