import { useMemo } from "preact/hooks";
import type { Pacing, Tempo, Weekday, WindowLengths } from "../../net/protocol";
import { type Option, optionsOf, Radios, Select } from "../../ui/choices";
import { Check } from "../../ui/fields";
import { inWords } from "../../ui/format";
import { TimeField } from "../../ui/time-field";
import { LengthField } from "./length-field";

export const paces: Option<Tempo>[] = [
  { value: "none", label: "No deadlines", meaning: "Each window waits until everyone has acted." },
  {
    value: "live",
    label: "Live",
    meaning: "For one evening together: 30 minutes for a sitting, and 15 for any other window.",
  },
  { value: "daily", label: "Daily", meaning: "48 hours for a sitting, and 24 for any other window." },
  { value: "weekly", label: "Weekly", meaning: "Two weeks for a sitting, and one for any other window." },
];

export const weekdays: Weekday[] = ["monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday"];

export const timedWindows: (keyof WindowLengths)[] = [
  "election",
  "division",
  "native_orders",
  "sitting",
  "contact",
  "battles",
  "emergency",
];

const localZone = Intl.DateTimeFormat().resolvedOptions().timeZone;
const usualEvening = 19 * 60;

/** Where a new campaign's form starts. */
export const localPacing: Pacing = { pace: "none", time_zone: localZone, quiet_days: [] };

export const hasDeadlines = ({ pace, minutes }: Pacing) => pace !== "none" || minutes !== undefined;

type Props = { value: Pacing; onChange(value: Pacing): void };

export function PacingFields({ value, onChange }: Props) {
  const { pace, time_zone, minutes, quiet_days, club_night } = value;
  const edit = (change: Partial<Pacing>) => onChange({ ...value, ...change });
  const setLengths = (lengths: WindowLengths) =>
    edit({ minutes: Object.values(lengths).some((length) => length !== undefined) ? lengths : undefined });
  const setQuiet = (day: Weekday, quiet: boolean) =>
    edit({ quiet_days: weekdays.filter((each) => (each === day ? quiet : quiet_days.includes(each))) });
  return (
    <>
      <Radios label="Pace" options={paces} value={pace} onChange={(chosen) => edit({ pace: chosen })} />
      <details>
        <summary>Each window’s own length</summary>
        <p class="quiet">A length given here takes the place of the pace’s.</p>
        <div class="pair">
          {timedWindows.map((window) => (
            <LengthField
              key={window}
              label={inWords(window)}
              value={minutes?.[window]}
              onChange={(length) => setLengths({ ...minutes, [window]: length })}
            />
          ))}
        </div>
      </details>
      {hasDeadlines(value) && (
        <>
          <ZoneField value={time_zone} onChange={(zone) => edit({ time_zone: zone })} />
          <fieldset>
            <legend>Quiet days, on which no clock runs</legend>
            <div class="checks">
              {weekdays.map((day) => (
                <Check
                  key={day}
                  label={inWords(day)}
                  value={quiet_days.includes(day)}
                  onChange={(on) => setQuiet(day, on)}
                />
              ))}
            </div>
          </fieldset>
          <ClubNightFields value={club_night} onChange={(night) => edit({ club_night: night })} />
        </>
      )}
    </>
  );
}

function ZoneField({ value, onChange }: { value: string; onChange(zone: string): void }) {
  const options = useMemo(() => {
    const zones = new Set([...(Intl.supportedValuesOf?.("timeZone") ?? []), "UTC", localZone, value]);
    return optionsOf([...zones].sort(), (zone) => zone.replaceAll("_", " "));
  }, [value]);
  return <Select label="The club’s time zone" {...{ options, value, onChange }} />;
}

type Night = Pacing["club_night"];

function ClubNightFields({ value, onChange }: { value: Night; onChange(night: Night): void }) {
  return (
    <div>
      <div class="pair">
        <Select<Weekday | undefined>
          label="Club night"
          options={[{ value: undefined, label: "None" }, ...optionsOf(weekdays, inWords)]}
          value={value?.day}
          onChange={(day) => onChange(day && { begins: usualEvening, ...value, day })}
        />
        {value && (
          <TimeField label="It begins at" value={value.begins} onChange={(begins) => onChange({ ...value, begins })} />
        )}
      </div>
      <small>Battles wait for the club night, so that they can be fought on the table.</small>
    </div>
  );
}
