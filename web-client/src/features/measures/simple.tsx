import { useGame } from "../../game/game";
import { optionsOf, Select } from "../../ui/choices";
import { TextArea } from "../../ui/fields";
import { NumberField } from "../../ui/number-field";
import { useWords } from "../../ui/words";
import { UnitPicker } from "./march";
import type { FieldsProps, MeasureProps } from "./measure";

export const Resolution = ({ measure, onChange }: MeasureProps<"resolution">) => (
  <TextArea label="Words of the resolution" value={measure.text} onChange={(text) => onChange({ ...measure, text })} />
);

export function MoveFleet({ measure, choices, onChange }: MeasureProps<"move_fleet">) {
  const options = choices.boxes.map(useGame().names.boxOption);
  return <Select label="Port" options={options} value={measure.to} onChange={(to) => onChange({ ...measure, to })} />;
}

export function Raise({ measure, choices, onChange }: MeasureProps<"raise">) {
  const { names, scenario } = useGame();
  const places = [
    { value: undefined, label: "Stay at their depot" },
    ...scenario.map.boxes.map(({ id }) => names.boxOption(id)),
  ];
  return (
    <div class="pair">
      <Select
        label="Kind of unit"
        options={optionsOf(choices.troops, names.troop)}
        value={measure.troop}
        onChange={(troop) => onChange({ ...measure, troop })}
      />
      <NumberField
        label="Number of units"
        min={1}
        max={choices.most}
        value={measure.count}
        onChange={(count) => onChange({ ...measure, count })}
      />
      <Select
        label="Then send to"
        options={places}
        value={measure.to}
        onChange={(to) => onChange({ ...measure, to })}
      />
    </div>
  );
}

export const UnitsMeasure = <Value extends { units: number[] }>({ measure, choices, onChange }: FieldsProps<Value>) => (
  <UnitPicker
    most={choices.most}
    offered={choices.units}
    value={measure.units}
    onChange={(units) => onChange({ ...measure, units })}
  />
);

export function AreaMeasure<Value extends { area: string }>({ measure, choices, onChange }: FieldsProps<Value>) {
  const options = optionsOf(choices.areas, useGame().names.area);
  return (
    <Select label="Area" options={options} value={measure.area} onChange={(area) => onChange({ ...measure, area })} />
  );
}

export function GrantSpies({ measure, choices, onChange }: MeasureProps<"grant_spies">) {
  const { names } = useGame();
  return (
    <div class="pair">
      <Select
        label="Officer"
        options={optionsOf(choices.seats, names.seat)}
        value={measure.officer}
        onChange={(officer) => onChange({ ...measure, officer })}
      />
      <NumberField
        label="Number of questions"
        min={1}
        max={choices.most}
        value={measure.count}
        onChange={(count) => onChange({ ...measure, count })}
      />
    </div>
  );
}

export function SumMeasure<Value extends { sum: number }>({ measure, choices, onChange }: FieldsProps<Value>) {
  const words = useWords();
  return (
    <NumberField
      label={`Sum (${words.currency})`}
      hint={choices.most === undefined ? undefined : `At most ${words.money(choices.most)}.`}
      min={1}
      max={choices.most}
      value={measure.sum}
      onChange={(sum) => onChange({ ...measure, sum })}
    />
  );
}

export function Succession<Value extends { successor: string }>({ measure, choices, onChange }: FieldsProps<Value>) {
  const options = optionsOf(choices.seats, useGame().names.seat);
  return (
    <Select
      label="Successor"
      options={options}
      value={measure.successor}
      onChange={(successor) => onChange({ ...measure, successor })}
    />
  );
}
