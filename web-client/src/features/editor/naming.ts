// What the things of a scenario are called on the page, where no id or path is shown.
import type { Option } from "../../ui/choices";
import type { Editor } from "./context";
import { fieldsOf, isReference, type Part, type Path, partBelow, recordOf, type Things } from "./format";
import { captionOf, rowLabel, wordIn } from "./labels";

function ownName(value: unknown) {
  const { name, title } = fieldsOf(value);
  const given = name ?? title;
  return given === undefined ? undefined : `${given}`.trim() || "No name";
}

export const nameOf = (things: Things, unit: string, id: unknown) => ownName(things.get(unit)?.get(`${id}`)) ?? "?";

export const optionsFor = (things: Things, unit: string): Option<string>[] =>
  Array.from(things.get(unit) ?? [], ([id, thing]) => ({
    value: id,
    label: nameOf(things, unit, id),
    group: unit === "box" ? nameOf(things, "region", thing.region) : undefined,
  }));

/** An item of a list: its name, its kind, the things that it mentions, or else its number. */
export function headingOf(things: Things, list: Part, item: Part, value: unknown, index: number) {
  if (item.form === "choice") return wordIn(item.type, recordOf(item, value).type);
  const fields = fieldsOf(value);
  const mentioned = item.parts
    .filter((part) => item.form === "record" && isReference(part) && fields[part.field] !== undefined)
    .map(({ unit, field }) => nameOf(things, unit, fields[field]));
  return ownName(value) ?? (mentioned.join(" · ") || rowLabel(list, index));
}

/** The way to a field, as in "Cards › The relief › Falls in". */
export function trailOf({ format, scenario, things }: Editor, path: Path) {
  const trail: string[] = [];
  let [part, value]: [Part, unknown] = [format, scenario];
  for (const step of path) {
    const below = partBelow(part, value, step);
    if (!below) break;
    value = (value as Record<string | number, unknown> | undefined)?.[step];
    if (part.form === "map") trail.push(nameOf(things, part.unit, step));
    else if (typeof step === "number") trail.push(headingOf(things, part, below, value, step));
    else if (step !== "id") trail.push(captionOf(below)[0]);
    part = below;
  }
  return trail.join(" › ") || "The scenario";
}
