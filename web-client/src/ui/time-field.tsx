import { type Control, Field } from "./fields";

export const timeOfDay = (minutes: number) => new Date(minutes * 60_000).toISOString().slice(11, 16);

/** A time of day, in minutes after midnight. */
export const TimeField = ({ label, value, onChange }: Control<number>) => (
  <Field label={label}>
    {(id) => (
      <input
        id={id}
        type="time"
        required
        defaultValue={timeOfDay(value)}
        onInput={({ currentTarget: { valueAsNumber } }) =>
          Number.isNaN(valueAsNumber) || onChange(valueAsNumber / 60_000)
        }
      />
    )}
  </Field>
);
