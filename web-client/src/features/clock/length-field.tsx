import { useState } from "preact/hooks";
import { optionsOf, Select } from "../../ui/choices";
import type { Control } from "../../ui/fields";
import { counted } from "../../ui/format";
import { OptionalNumberField } from "../../ui/number-field";

const minutesIn = { minutes: 1, hours: 60, days: 24 * 60 };
type Unit = keyof typeof minutesIn;
const units = Object.keys(minutesIn) as Unit[];

const largestUnitOf = (minutes: number) => units.filter((unit) => minutes % minutesIn[unit] === 0).pop() ?? "minutes";

export function lengthInWords(minutes: number) {
  const unit = largestUnitOf(minutes);
  return counted(minutes / minutesIn[unit], unit.slice(0, -1));
}

/** A length of time, held in minutes and typed in any unit. */
export function LengthField({
  label,
  value,
  onChange,
  required,
}: Control<number | undefined> & { required?: boolean }) {
  const [chosen, choose] = useState<Unit>(value ? largestUnitOf(value) : "hours");
  const unit = value && value % minutesIn[chosen] !== 0 ? largestUnitOf(value) : chosen;
  const count = value && value / minutesIn[unit];
  const write = (many: number | undefined, of: Unit) => {
    choose(of);
    onChange(many && many * minutesIn[of]);
  };
  return (
    <div class="length">
      <OptionalNumberField
        label={label}
        min={1}
        required={required}
        value={count}
        onChange={(many) => write(many, unit)}
      />
      <Select
        label={`${label}: unit`}
        options={optionsOf(units, String)}
        value={unit}
        onChange={(of) => write(count, of)}
      />
    </div>
  );
}
