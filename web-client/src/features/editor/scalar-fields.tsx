// A control for each kind of single value.
import { type Option, optionsOf, Select } from "../../ui/choices";
import { Check, Field } from "../../ui/fields";
import { monthAlone } from "../../ui/format";
import { NumberField, OptionalNumberField } from "../../ui/number-field";
import { useEditor } from "./context";
import type { Part, Path } from "./format";
import { wordIn } from "./labels";
import { optionsFor } from "./naming";

export type FieldProps = { part: Part; path: Path; label: string };

const none: Option<string | undefined> = { value: undefined, label: "None" };
const monthsOfAYear = optionsOf(
  Array.from({ length: 12 }, (_, index) => `${index + 1}`.padStart(2, "0")),
  (month) => monthAlone(`2000-${month}`),
);
export const longestLine = 200;
const lowest = -999_999_999;

export const choicesFor = (part: Part, things: Parameters<typeof optionsFor>[0]) =>
  part.form === "words" ? optionsOf(part.words, (word) => wordIn(part.type, word)) : optionsFor(things, part.unit);

function MonthField({ part, path, label }: FieldProps) {
  const { get, set, scenario } = useEditor();
  const value = get(path) as string | undefined;
  const [year = "", month] = value?.split("-") ?? scenario.start.split("-").slice(0, 1);
  return (
    <div class="month-and-year">
      <Select
        label={label}
        options={[...(part.optional ? [{ ...none, label: "No month" }] : []), ...monthsOfAYear]}
        value={month}
        onChange={(chosen) => set(path, chosen && `${year}-${chosen}`)}
      />
      {month && (
        <NumberField
          label="Year"
          value={Number(year)}
          onChange={(typed) => set(path, `${`${typed}`.padStart(4, "0")}-${month}`, true)}
        />
      )}
    </div>
  );
}

function Prose({ part, path, label }: FieldProps) {
  const { get, set } = useEditor();
  const typed = ({ currentTarget: { value } }: { currentTarget: HTMLInputElement | HTMLTextAreaElement }) =>
    set(path, part.optional && !value ? undefined : value, true);
  const control = { value: `${get(path) ?? ""}`, onInput: typed, autocomplete: "off" };
  return (
    <Field label={label}>
      {(id) =>
        part.most > longestLine ? (
          <textarea id={id} rows={3} {...control} />
        ) : (
          <input id={id} type="text" {...control} />
        )
      }
    </Field>
  );
}

/** It takes a number beyond the limits too, so that the checker judges just what was typed. */
function Quantity({ part, path, label }: FieldProps) {
  const { get, set } = useEditor();
  return (
    <OptionalNumberField
      label={label}
      min={part.least < 0 ? lowest : 0}
      decimal={part.form === "number"}
      required={!part.optional}
      value={get(path) as number | undefined}
      onChange={(value) => set(path, value, true)}
    />
  );
}

export function ScalarField(props: FieldProps) {
  const { part, path, label } = props;
  const { get, set, things } = useEditor();
  if (part.form === "boolean")
    return <Check label={label} value={get(path) === true} onChange={(value) => set(path, value)} />;
  if (part.form === "integer" || part.form === "number") return <Quantity {...props} />;
  if (part.unit === "month") return <MonthField {...props} />;
  if (part.form === "string" && !part.unit) return <Prose {...props} />;
  return (
    <Select
      label={label}
      options={[...(part.optional ? [none] : []), ...choicesFor(part, things)]}
      value={get(path) as string | undefined}
      onChange={(value) => set(path, value)}
    />
  );
}
