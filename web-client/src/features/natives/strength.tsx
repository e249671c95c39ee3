import { useGame } from "../../game/game";
import { type Control, NumberField } from "../../ui/fields";
import { inWords } from "../../ui/format";
import { withoutZeros } from "../../ui/lists";

type Strength = Record<string, number>;

/** So many figures of each arm in `whole`. */
export function StrengthFields({ label, whole, value, onChange }: Control<Strength> & { whole: Strength }) {
  const arms = useGame().scenario.arms.filter(({ id }) => whole[id]);
  return (
    <fieldset>
      <legend>{label}</legend>
      <div class="pair">
        {arms.map(({ id, name }) => (
          <NumberField
            key={id}
            label={`${inWords(name)}, of ${whole[id]}`}
            max={whole[id]}
            value={value[id] ?? 0}
            onChange={(figures) => onChange(withoutZeros({ ...value, [id]: figures }))}
          />
        ))}
      </div>
    </fieldset>
  );
}
