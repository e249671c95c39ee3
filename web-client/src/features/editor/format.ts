// The scenario's format as the server describes it, and what can be told of a document from that alone.
import type { LobbyScenarioFormat, LobbyScenarioPart, Scenario } from "../../net/protocol";

export type Part = Omit<LobbyScenarioPart, "parts"> & { parts: Part[]; owner: string };
export type Fields = Record<string, unknown>;
export type Path = (string | number)[];

export function formatOf({ parts }: LobbyScenarioFormat): Part {
  const inflated = (index: number, owner: string): Part => {
    const part = parts[index] as LobbyScenarioPart;
    const inner = part.form === "record" ? part.type : owner;
    return { ...part, owner, parts: part.parts.map((each) => inflated(each, inner)) };
  };
  return inflated(parts.length - 1, "");
}

/** "Card.title". */
export const placeOf = ({ owner, field }: Part) => `${owner}.${field}`;

/** As the checker writes it: "areas[3].capital". */
export const pathText = (path: Path) =>
  path.map((step, index) => (typeof step === "number" ? `[${step}]` : index ? `.${step}` : step)).join("");

export const pathFrom = (text: string): Path =>
  Array.from(text.matchAll(/\[(\d+)\]|[^.[]+/g), ([field, index]) => (index ? Number(index) : field));

export const isFields = (value: unknown): value is Fields =>
  typeof value === "object" && value !== null && !Array.isArray(value);

export const fieldsOf = (value: unknown): Fields => (isFields(value) ? value : {});
export const itemsOf = (value: unknown): unknown[] => (Array.isArray(value) ? value : []);

/** Of a list or a map. */
export const itemPart = (part: Part) => part.parts[0] as Part;

/** The record that a value is. For a choice, that is the alternative of its kind. */
export const recordOf = (part: Part, value: unknown) =>
  part.form === "choice" ? (part.parts.find(({ type }) => type === fieldsOf(value).kind) ?? itemPart(part)) : part;

export const isReference = ({ form, unit, field }: Part) =>
  form === "string" && unit !== "" && unit !== "month" && field !== "id";

/** The part that one step of a path leads to. */
export const partBelow = (part: Part, value: unknown, step: string | number) =>
  part.form === "list" || part.form === "map"
    ? itemPart(part)
    : recordOf(part, value).parts.find(({ field }) => field === step);

export function partAt(format: Part, path: Path) {
  return path.reduce<Part>((part, step) => partBelow(part, undefined, step) ?? part, format);
}

function visitAll(part: Part, value: unknown, visit: (part: Part, value: unknown) => void) {
  if (value === undefined) return;
  visit(part, value);
  if (part.form === "list") for (const item of itemsOf(value)) visitAll(itemPart(part), item, visit);
  if (part.form === "record" || part.form === "choice")
    for (const field of recordOf(part, value).parts) visitAll(field, fieldsOf(value)[field.field], visit);
}

/** The records that have an id, by what kind of thing it names ("box"). */
export type Things = Map<string, Map<string, Fields>>;

export function thingsIn(format: Part, scenario: unknown): Things {
  const things: Things = new Map();
  visitAll(format, scenario, (part, value) => {
    const unit = part.form === "record" && part.parts.find(({ field }) => field === "id")?.unit;
    if (!unit) return;
    const named = things.get(unit) ?? new Map<string, Fields>();
    things.set(unit, named.set(`${fieldsOf(value).id}`, fieldsOf(value)));
  });
  return things;
}

/** The ids of one kind that a document mentions. */
export function mentionsIn(format: Part, document: Partial<Scenario>, unit: string) {
  const ids = new Set<string>();
  visitAll(format, document, (part, value) => {
    if (isReference(part) && part.unit === unit) ids.add(`${value}`);
  });
  return ids;
}

export function freshId(unit: string, taken: { has(id: string): boolean } | undefined) {
  let number = 1;
  while (taken?.has(`${unit}_${number}`)) number++;
  return `${unit}_${number}`;
}
