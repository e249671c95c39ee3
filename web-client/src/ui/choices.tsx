import type { ComponentChildren } from "preact";
import { useId, useMemo } from "preact/hooks";
import { Check, type Control, Field } from "./fields";
import { groupBy, without } from "./lists";

export type Option<Value> = { value: Value; label: string; group?: string; meaning?: ComponentChildren };

type Chooser<Value, Held = Value> = Control<Held> & { options: Option<Value>[] };

export const optionsOf = <Value,>(values: Value[], name: (value: Value) => string): Option<Value>[] =>
  values.map((value) => ({ value, label: name(value) }));

/** Options from a table of their labels. */
export const optionsFrom = <Value extends string>(labels: Record<Value, string>) =>
  optionsOf(Object.keys(labels) as Value[], (value) => labels[value]);

type SelectProps<Value> = Omit<Chooser<Value>, "value"> & { value: Value | undefined; optional?: boolean };

const keyOf = (option: Option<unknown>) => JSON.stringify([option.value]);

function OptionList({ options }: { options: Option<unknown>[] }) {
  const items = (some: Option<unknown>[]) =>
    some.map((option) => (
      <option key={keyOf(option)} value={keyOf(option)}>
        {option.label}
      </option>
    ));
  return groupBy(options, (option) => option.group ?? "").map(([group, some]) =>
    group ? (
      <optgroup key={group} label={group}>
        {items(some)}
      </optgroup>
    ) : (
      items(some)
    ),
  );
}

export function Select<Value>({ label, value, onChange, options, optional }: SelectProps<Value>) {
  const chosen = options.find((option) => option.value === value);
  const choose = (key: string) => {
    const option = options.find((each) => keyOf(each) === key);
    if (option) onChange(option.value);
  };
  // A list of every box is slow to compare, so it is drawn again only if `options` is another array.
  const list = useMemo(() => <OptionList options={options} />, [options]);
  return (
    <Field label={label}>
      {(id) => (
        <div class="select">
          <span aria-hidden="true" data-chosen={chosen?.label ?? "Choose…"} />
          <select
            id={id}
            required={!optional}
            value={chosen ? keyOf(chosen) : ""}
            onChange={(event) => choose(event.currentTarget.value)}
          >
            {!chosen && <option value="">Choose…</option>}
            {list}
          </select>
        </div>
      )}
    </Field>
  );
}

export function Radios<Value>({
  label,
  value,
  onChange,
  options,
}: Omit<Chooser<Value>, "value"> & { value: Value | undefined }) {
  const name = useId();
  return (
    <fieldset>
      <legend>{label}</legend>
      <div class={options.some((option) => option.meaning) ? "explained" : "checks"}>
        {options.map((option) => (
          <label class="check" key={option.label}>
            <input
              type="radio"
              required
              name={name}
              checked={option.value === value}
              onChange={() => onChange(option.value)}
            />
            <span>
              {option.label} {option.meaning && <small>{option.meaning}</small>}
            </span>
          </label>
        ))}
      </div>
    </fieldset>
  );
}

export function Checks<Value>({ label, value, onChange, options }: Chooser<Value, Value[]>) {
  const ticked = options.filter((option) => value.includes(option.value));
  const held = ticked.map((option) => option.value);
  return (
    <fieldset>
      <legend>{label}</legend>
      <div class="picker">
        {groupBy(options, (option) => option.group ?? "").map(([group, some]) => (
          <div key={group}>
            {group && <h5>{group}</h5>}
            <div class="checks">
              {some.map((option) => (
                <Check
                  key={option.value}
                  label={option.label}
                  value={held.includes(option.value)}
                  onChange={(on) =>
                    onChange(on ? [...held, option.value] : held.filter((each) => each !== option.value))
                  }
                />
              ))}
            </div>
          </div>
        ))}
      </div>
      {ticked.length > 0 && options.length > 4 && (
        <div class="row spread">
          <small>Chosen: {ticked.map((option) => option.label).join(", ")}</small>
          <button type="button" onClick={() => onChange([])}>
            Clear
          </button>
        </div>
      )}
    </fieldset>
  );
}

/** Some of the options, in order of preference. */
export function Ranking<Value>({ label, value, onChange, options, add }: Chooser<Value, Value[]> & { add: string }) {
  const nameOf = (item: Value) => options.find((option) => option.value === item)?.label;
  const rest = options.filter((option) => !value.includes(option.value));
  const raise = (item: Value, index: number) => {
    const others = without(value, index);
    onChange([...others.slice(0, index - 1), item, ...others.slice(index - 1)]);
  };
  return (
    <fieldset>
      <legend>{label}</legend>
      <ol class="lines">
        {value.map((item, index) => (
          <li key={item}>
            <span>{nameOf(item)}</span>
            <button
              type="button"
              aria-label={`Move up ${nameOf(item)}`}
              disabled={index === 0}
              onClick={() => raise(item, index)}
            >
              ↑
            </button>
            <button type="button" aria-label={`Remove ${nameOf(item)}`} onClick={() => onChange(without(value, index))}>
              ×
            </button>
          </li>
        ))}
      </ol>
      {rest.length > 0 && (
        <Select optional label={add} value={undefined} options={rest} onChange={(item) => onChange([...value, item])} />
      )}
    </fieldset>
  );
}
