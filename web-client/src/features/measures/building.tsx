import { useGame } from "../../game/game";
import type { FortSize } from "../../net/protocol";
import { optionsFrom, optionsOf, Radios, Select } from "../../ui/choices";
import { NumberField } from "../../ui/number-field";
import type { MeasureProps } from "./measure";

const sizes = optionsFrom<FortSize>({ small: "Small", large: "Large" });

export function BuildFort({ measure, choices, onChange }: MeasureProps<"build_fort">) {
  const sites = choices.boxes.map(useGame().names.boxOption);
  return (
    <div class="pair">
      <Select label="Site" options={sites} value={measure.box} onChange={(box) => onChange({ ...measure, box })} />
      <Radios label="Size" options={sizes} value={measure.size} onChange={(size) => onChange({ ...measure, size })} />
    </div>
  );
}

export function BuildOutposts({ measure, choices, onChange }: MeasureProps<"build_outposts">) {
  const regions = optionsOf(choices.regions, useGame().names.region);
  return (
    <div class="pair">
      <Select
        label="Region"
        options={regions}
        value={measure.region}
        onChange={(region) => onChange({ ...measure, region })}
      />
      <NumberField
        label="Number of outposts"
        min={1}
        max={choices.most}
        value={measure.count}
        onChange={(count) => onChange({ ...measure, count })}
      />
    </div>
  );
}

export function BuildRailway({ measure, choices, onChange }: MeasureProps<"build_railway">) {
  const { names } = useGame();
  const lines = choices.railways.map((line) => ({
    ...names.boxOption(line.from),
    value: line,
    label: `${names.town(line.from)} to ${names.box(line.to)}`,
  }));
  const chosen = choices.railways.find(({ from, to }) => from === measure.from && to === measure.to);
  return <Select label="Line" options={lines} value={chosen} onChange={(line) => onChange({ ...measure, ...line })} />;
}
