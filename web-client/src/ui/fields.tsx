import type { ComponentChildren, InputHTMLAttributes } from "preact";
import { useId } from "preact/hooks";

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
  optional?: boolean;
  autocomplete?: InputHTMLAttributes["autocomplete"];
};

export const TextField = ({ label, value, onChange, hint, secret, optional, autocomplete = "off" }: TextProps) => (
  <Field label={label} hint={hint}>
    {(id) => (
      <input
        id={id}
        {...(secret ? { type: "password" } : { type: "text" })}
        required={!optional}
        autocomplete={autocomplete}
        value={value}
        onInput={(event) => onChange(event.currentTarget.value)}
      />
    )}
  </Field>
);

export const TextArea = ({ label, value, onChange, placeholder }: Control<string> & { placeholder?: string }) => (
  <Field label={label}>
    {(id) => (
      <textarea
        id={id}
        required
        rows={2}
        placeholder={placeholder}
        value={value}
        onInput={(event) => onChange(event.currentTarget.value)}
      />
    )}
  </Field>
);

export const Check = ({ label, value, onChange }: Control<boolean>) => (
  <label class="check">
    <input type="checkbox" checked={value} onChange={(event) => onChange(event.currentTarget.checked)} />
    {label}
  </label>
);
