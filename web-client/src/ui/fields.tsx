import type { ComponentChildren, InputHTMLAttributes } from "preact";
import { useId, useRef } from "preact/hooks";

export type Control<Value> = { label: string; value: Value; onChange(value: Value): void };

export function Field({
  label,
  hint,
  children,
}: {
  label: string;
  hint?: string;
  children(id: string): ComponentChildren;
}) {
  const id = useId();
  return (
    <div class="field">
      <label for={id}>{label}</label>
      {children(id)}
      {hint && <small>{hint}</small>}
    </div>
  );
}

type TextProps = Control<string> & {
  hint?: string;
  secret?: boolean;
  autocomplete?: InputHTMLAttributes["autocomplete"];
};

export const TextField = ({ label, value, onChange, hint, secret, autocomplete = "off" }: TextProps) => (
  <Field label={label} hint={hint}>
    {(id) => (
      <input
        id={id}
        {...(secret ? { type: "password" } : { type: "text" })}
        required
        autocomplete={autocomplete}
        value={value}
        onInput={(event) => onChange(event.currentTarget.value)}
      />
    )}
  </Field>
);

export const TextArea = ({ label, value, onChange }: Control<string>) => (
  <Field label={label}>
    {(id) => (
      <textarea id={id} required rows={2} value={value} onInput={(event) => onChange(event.currentTarget.value)} />
    )}
  </Field>
);

type Limits = { min?: number; max?: number; hint?: string };

export function OptionalNumberField(
  props: Control<number | undefined> & Limits & { required?: boolean; blank?: number },
) {
  const { label, value, onChange, min = 0, max, hint, required, blank } = props;
  // What was typed stays as typed, an emptied field included, while it still means `value`.
  const typed = useRef<{ text: string; means?: number }>();
  const edit = ({ value: text, valueAsNumber }: HTMLInputElement) => {
    typed.current = { text, means: Number.isInteger(valueAsNumber) ? valueAsNumber : blank };
    onChange(typed.current.means);
  };
  const shown = typed.current && typed.current.means === value ? typed.current.text : (value ?? "");
  return (
    <Field label={label} hint={hint}>
      {(id) => (
        <input
          id={id}
          type="number"
          inputMode="numeric"
          {...{ min, max, required }}
          value={shown}
          onInput={(event) => edit(event.currentTarget)}
        />
      )}
    </Field>
  );
}

export const NumberField = ({ onChange, ...props }: Control<number> & Limits) => (
  <OptionalNumberField {...props} required={Boolean(props.min)} blank={0} onChange={(value) => onChange(value ?? 0)} />
);

export const Check = ({ label, value, onChange }: Control<boolean>) => (
  <label class="check">
    <input type="checkbox" checked={value} onChange={(event) => onChange(event.currentTarget.checked)} />
    {label}
  </label>
);
