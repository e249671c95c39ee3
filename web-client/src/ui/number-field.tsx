import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { type Control, Field } from "./fields";
import { type NumberLimits, readNumber } from "./read-number";

type Props = Control<number | undefined> & NumberLimits & { required?: boolean };

/** A phone's keypads for numbers have no minus sign. */
const keypadFor = ({ min = 0, inches, decimal }: NumberLimits): "text" | "decimal" | "numeric" =>
  min < 0 ? "text" : inches || decimal ? "decimal" : "numeric";

/**
 * The attributes of an input for a number. While its text is no number, `value` stays as it was and the form cannot be
 * sent. It is a text input, since a number input drops what it dislikes as it is typed, and "18,5" becomes 185.
 */
export function useNumberInput({ value, onChange, required, ...limits }: Omit<Props, "label">) {
  const ref = useRef<HTMLInputElement>(null);
  // What was typed is shown as typed until something else changes the value.
  const [typed, setTyped] = useState<{ text: string; value?: number }>();
  const stale = typed && (typed.value ?? 0) !== (value ?? 0);
  if (stale) setTyped(undefined);
  const text = typed && !stale ? typed.text : `${value ?? ""}`;
  const read = (each: string) => {
    const found = readNumber(each, limits);
    return required && found.value === undefined ? { problem: "Type a number.", ...found } : found;
  };
  const { problem } = read(text);
  useLayoutEffect(() => ref.current?.setCustomValidity(problem ?? ""), [problem]);
  const edit = (next: string) => {
    const found = read(next);
    setTyped({ text: next, value: found.problem ? value : found.value });
    if (!found.problem) onChange(found.value);
  };
  return {
    problem: text.trim() ? problem : undefined,
    input: {
      ref,
      required,
      type: "text" as const,
      inputMode: keypadFor(limits),
      autocomplete: "off",
      value: text,
      "aria-invalid": Boolean(text && problem),
      onInput: (event: { currentTarget: HTMLInputElement }) => edit(event.currentTarget.value),
      // A browser cannot point at a field that is folded away.
      onInvalid: () => ref.current?.closest("details")?.setAttribute("open", ""),
    },
  };
}

export function OptionalNumberField({ label, hint, ...props }: Props & { hint?: string }) {
  const { input, problem } = useNumberInput(props);
  return (
    <Field label={label} hint={problem ?? hint}>
      {(id) => <input id={id} {...input} />}
    </Field>
  );
}

export const NumberField = ({ onChange, ...props }: Control<number> & NumberLimits & { hint?: string }) => (
  <OptionalNumberField {...props} required onChange={(value) => value === undefined || onChange(value)} />
);
