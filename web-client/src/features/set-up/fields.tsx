import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { OpeningFault } from "../../net/protocol";
import { Select } from "../../ui/choices";
import { type Control, TextField } from "../../ui/fields";
import { counted, inWords, monthAfter, monthName } from "../../ui/format";
import { Tag } from "../../ui/layout";
import { faultsAt } from "./opening";

/** Their problems name the thing itself. */
const selfEvident = ["box", "troop", "post", "name", "inside"];

/** "envoy_due" for "areas.sudan.envoy_due", and nothing for a whole area, unit or member. */
function fieldOf(path: string) {
  const field =
    path
      .match(/^(?:areas\.\w+|loan|.*\]).*\.([a-z_]+)$|^([a-z_]+)$/)
      ?.slice(1)
      .join("") ?? "";
  return selfEvident.includes(field) ? "" : field;
}

export const Faults = ({ faults, at }: { faults: OpeningFault[]; at: string[] }) => (
  <>
    {faultsAt(faults, ...at).map(({ path, problem }) => (
      <p key={path + problem} class="refusal" role="alert">
        {fieldOf(path) ? `${inWords(fieldOf(path))}: ${problem}` : problem.replace(/^./, inWords)}.
      </p>
    ))}
  </>
);

type FoldProps = {
  title: string;
  summary: string;
  faults: OpeningFault[];
  open?: boolean;
  children: ComponentChildren;
};

/** One line that says how a part stands, until it is opened. */
export function Fold({ title, summary, faults, open: atFirst = false, children }: FoldProps) {
  const [open, setOpen] = useState(atFirst);
  return (
    <section class="collapsible fold" aria-label={title}>
      <button type="button" aria-expanded={open} onClick={() => setOpen(!open)}>
        <span>
          <strong>{title}</strong> <small>{summary}</small>
        </span>
        {faults.length > 0 && <Tag tone="urgent">{counted(faults.length, "fault")}</Tag>}
      </button>
      {open && children}
    </section>
  );
}

type MonthProps = Control<string | undefined> & { from: string; count: number; none?: string; numbered?: boolean };

/** One of `count` months. A value outside them is listed too, so that it can be seen and changed. */
export function MonthField({ from, count, none, numbered, ...field }: MonthProps) {
  const months = Array.from({ length: count }, (_, index) => monthAfter(from, index));
  const options = months.map((value, index) => ({
    value: value as string | undefined,
    label: numbered ? `Month ${index + 1}: ${monthName(value)}` : monthName(value),
  }));
  if (field.value && !months.includes(field.value)) options.push({ value: field.value, label: monthName(field.value) });
  return <Select optional {...field} options={none ? [{ value: undefined, label: none }, ...options] : options} />;
}

export const NameField = ({ label, value, onChange }: Control<string | undefined>) => (
  <TextField optional label={label} value={value ?? ""} onChange={(text) => onChange(text.trim() ? text : undefined)} />
);
