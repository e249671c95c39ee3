import type { Drill, Helm, Pace } from "../../net/protocol";
import { optionsFrom, optionsOf, Radios, Select } from "../../ui/choices";
import { Check } from "../../ui/fields";
import { OptionalNumberField } from "../../ui/number-field";
import { type FieldsProps, MoreOptions, Stepper } from "./controls";

const paces: Record<Pace, string> = { normal: "Normal", charge: "Charge", pursued: "Pursued" };

const drills: Record<Drill, string> = {
  form_column: "Form column",
  form_line: "Form line",
  form_square: "Form square",
  form_skirmish: "Skirmish",
  mount: "Mount",
  dismount: "Dismount",
  limber: "Limber or dismantle",
  unlimber: "Unlimber or assemble",
  enter_building: "Enter a building",
  leave_building: "Leave the building",
};

const helms: Record<Helm, string> = {
  downstream: "Downstream",
  upstream: "Upstream",
  reverse: "Come about",
  stop: "Drop anchor",
  beach: "Beach it",
};

const noDrill = { value: undefined, label: "None" };

export function MoveFields({ entry, edit, offer }: FieldsProps<"move">) {
  const [first, second] = entry.drills;
  return (
    <>
      <Radios
        label="Pace"
        options={optionsOf(offer.paces, (pace) => paces[pace])}
        value={entry.pace}
        onChange={(pace) => edit({ pace })}
      />
      <Check label="Over rough ground" value={entry.rough} onChange={(rough) => edit({ rough })} />
      {offer.drills.length > 0 && (
        <Radios
          label="Drill"
          options={[noDrill, ...optionsOf(offer.drills, (drill) => drills[drill])]}
          value={first}
          onChange={(drill) => edit(drill ? { drills: [drill] } : { drills: [], move_first: false })}
        />
      )}
      <OptionalNumberField
        inches
        label="Inches moved"
        hint="Leave it empty for the full allowance."
        value={entry.distance}
        onChange={(distance) => edit({ distance })}
      />
      <MoreOptions summary={first ? "Turns to face, and the order of drill" : "Turns to face"}>
        <Stepper
          label="Turns to face"
          value={entry.facings ?? 0}
          onChange={(facings) => edit({ facings: facings || undefined })}
        />
        {first && (
          <>
            <Check
              label="Move before the drill"
              value={entry.move_first}
              onChange={(move_first) => edit({ move_first })}
            />
            {/* The offer lists only what can be done first, and one drill may make another possible. */}
            <Select
              label="A second drill"
              options={[noDrill, ...optionsFrom(drills)]}
              value={second}
              onChange={(drill) => edit({ drills: drill ? [first, drill] : [first] })}
            />
          </>
        )}
      </MoreOptions>
    </>
  );
}

export const SailFields = ({ entry, edit }: FieldsProps<"sail">) => (
  <Radios label="Helm" options={optionsFrom(helms)} value={entry.helm} onChange={(helm) => edit({ helm })} />
);
