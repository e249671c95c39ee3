import { namesIn } from "../../game/names";
import type { OpeningForce, Scenario } from "../../net/protocol";
import { Select } from "../../ui/choices";
import { Check } from "../../ui/fields";
import { inWords } from "../../ui/format";
import { replaced, without, withoutZeros } from "../../ui/lists";
import { OptionalNumberField } from "../../ui/number-field";
import { NameField } from "./fields";

type Props = { scenario: Scenario; boxes: string[]; value: OpeningForce[]; onChange(forces: OpeningForce[]): void };

/** One side's forces, which may stand in `boxes`. */
export function ForceFields({ scenario, boxes, value, onChange }: Props) {
  const places = boxes.map(namesIn(scenario).boxOption);
  return (
    <>
      {value.map((force, index) => {
        const set = (change: Partial<OpeningForce>) => onChange(replaced(value, index, { ...force, ...change }));
        return (
          <fieldset key={index} class="clause">
            <legend>Force {index + 1}</legend>
            <Select label="Place" options={places} value={force.box} onChange={(box) => set({ box })} />
            <div class="pair narrow-fields">
              {scenario.arms.map(({ id, name }) => (
                <OptionalNumberField
                  key={id}
                  label={inWords(name)}
                  value={force.strength[id]}
                  onChange={(figures = 0) => set({ strength: withoutZeros({ ...force.strength, [id]: figures }) })}
                />
              ))}
              <NameField label="Name, if any" value={force.name} onChange={(name) => set({ name })} />
              <NameField label="Leader, if any" value={force.leader} onChange={(leader) => set({ leader })} />
            </div>
            <div class="row spread">
              <Check label="Inside the city or fort" value={force.inside} onChange={(inside) => set({ inside })} />
              <button
                type="button"
                aria-label={`Remove force ${index + 1}`}
                onClick={() => onChange(without(value, index))}
              >
                Remove
              </button>
            </div>
          </fieldset>
        );
      })}
      <Select
        optional
        label="Add a force at"
        options={places}
        value={undefined}
        onChange={(box) => onChange([...value, { box, strength: {}, inside: false }])}
      />
    </>
  );
}
