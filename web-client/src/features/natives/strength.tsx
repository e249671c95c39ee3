import { useGame } from "../../game/game";
import type { Control } from "../../ui/fields";
import { inWords } from "../../ui/format";
import { withoutZeros } from "../../ui/lists";
import { OptionalNumberField } from "../../ui/number-field";

type Strength = Record<string, number>;

/** So many figures of each arm in `whole`. */
export function StrengthFields({ label, whole, value, onChange }: Control<Strength> & { whole: Strength }) {
  const arms = useGame().scenario.arms.filter(({ id }) => whole[id]);
  return (
    <fieldset>
      <legend>{label}</legend>
      <div class="pair">
        {arms.map(({ id, name }) => (
          <OptionalNumberField
            key={id}
            label={`${inWords(name)}, of ${whole[id]}`}
            max={whole[id]}
            value={value[id]}
            onChange={(figures = 0) => onChange(withoutZeros({ ...value, [id]: figures }))}
          />
        ))}
      </div>
    </fieldset>
  );
}
