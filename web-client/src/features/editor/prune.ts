// Takes out of a scenario whatever depended on something that has gone.
import type { Scenario } from "../../net/protocol";
import {
  type Fields,
  fieldsOf,
  isReference,
  itemPart,
  itemsOf,
  type Part,
  placeOf,
  recordOf,
  type Things,
  thingsIn,
} from "./format";

const gone = Symbol("gone");

/** Optional fields and lists whose record would mean something else without any part of them. */
const essential = new Set([
  "Card.effects",
  "Card.when",
  "objective.goal",
  "rolls_at_least.if_war_in",
  "SeaLane.opened_by",
  "OpeningMember.post",
]);

function prunedList(part: Part, items: unknown[], things: Things) {
  const kept = items.map((item) => pruned(itemPart(part), item, things)).filter((item) => item !== gone);
  return kept.length < items.length && essential.has(placeOf(part)) ? gone : kept;
}

function prunedRecord(part: Part, record: Fields, things: Things) {
  const kept: Fields = {};
  for (const field of recordOf(part, record).parts) {
    const before = record[field.field];
    if (before === undefined) continue;
    const after = pruned(field, before, things);
    const isEmptied = part.form === "choice" && itemsOf(before).length > 0 && itemsOf(after).length === 0;
    if (isEmptied || (after === gone && (!field.optional || essential.has(placeOf(field))))) return gone;
    if (after !== gone) kept[field.field] = after;
  }
  return kept;
}

function pruned(part: Part, value: unknown, things: Things): unknown {
  const exists = (id: unknown) => things.get(part.unit)?.has(`${id}`);
  if (isReference(part)) return exists(value) ? value : gone;
  if (part.form === "list") return prunedList(part, itemsOf(value), things);
  if (part.form === "record" || part.form === "choice") return prunedRecord(part, fieldsOf(value), things);
  if (part.form !== "map") return value;
  const entries = Object.entries(fieldsOf(value)).map(([id, item]) => [id, pruned(itemPart(part), item, things)]);
  return Object.fromEntries(entries.filter(([id, item]) => exists(id) && item !== gone));
}

/** A part that no scenario can do without stays as it is, and the checker then asks for another choice in it. */
function prunedOnce(format: Part, scenario: Scenario) {
  const things = thingsIn(format, scenario);
  const parts = format.parts.flatMap((part) => {
    const before = fieldsOf(scenario)[part.field];
    const after = before === undefined ? gone : pruned(part, before, things);
    return after !== gone ? [[part.field, after]] : part.optional ? [] : [[part.field, before]];
  });
  return Object.fromEntries(parts) as Scenario;
}

export function withoutLooseEnds(format: Part, scenario: Scenario): Scenario {
  const next = prunedOnce(format, scenario);
  return JSON.stringify(next) === JSON.stringify(scenario) ? next : withoutLooseEnds(format, next);
}
