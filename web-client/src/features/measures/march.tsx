import { useGame, useQuery } from "../../game/game";
import type { MeasureMarch, ViewReach } from "../../net/protocol";
import { Checks, Select } from "../../ui/choices";
import { Check } from "../../ui/fields";
import { counted } from "../../ui/format";
import type { FieldsProps } from "./measure";

export function UnitPicker({
  offered,
  most,
  ...control
}: {
  offered: number[];
  most?: number;
  value: number[];
  onChange(units: number[]): void;
}) {
  const { view, names } = useGame();
  const options = view.empire.units
    .filter(({ id }) => offered.includes(id))
    .map(({ id, position }) => ({ value: id, label: names.unit(id), group: names.position(position) }));
  return <Checks label={most === undefined ? "Units" : `Units, at most ${most}`} options={options} {...control} />;
}

type DestinationProps = { label: string; reach?: ViewReach; value?: string; onChange(box: string): void };

export function Destination({ reach, value, ...control }: DestinationProps) {
  const { names } = useGame();
  const options = (reach?.boxes ?? []).map(({ box, days }) => ({
    ...names.boxOption(box),
    label: `${names.box(box)}, ${counted(days, "day")}`,
  }));
  return <Select options={options} value={value} {...control} />;
}

/** With `area`, an officer's own march inside it. */
export function MarchFields<March extends MeasureMarch>(props: FieldsProps<March> & { area?: string }) {
  const { measure, choices, onChange, area } = props;
  const { units, overland } = measure;
  const reach = useQuery(units.length > 0 ? { kind: "unit_reach", units, area, overland } : undefined);
  const set = (change: Partial<MeasureMarch>) => onChange({ ...measure, ...change });
  return (
    <>
      <UnitPicker offered={choices.units} value={units} onChange={(chosen) => set({ units: chosen })} />
      {units.length > 0 && (
        <Destination label="Destination" reach={reach.value} value={measure.to} onChange={(to) => set({ to })} />
      )}
      <div class="checks">
        {!area && <Check label="Take no ship" value={overland} onChange={(on) => set({ overland: on })} />}
        <Check label="Halt outside the city or fort" value={measure.outside} onChange={(outside) => set({ outside })} />
      </div>
    </>
  );
}
