import { useState } from "preact/hooks";
import { parties } from "../../game/fights";
import { api } from "../../net/api";
import type { LobbyNewTable, LobbyOneOffChoices, Party } from "../../net/protocol";
import { optionsFrom, Radios, Select } from "../../ui/choices";
import { Check, TextField } from "../../ui/fields";
import { Form } from "../../ui/form";
import { inWords } from "../../ui/format";
import { Loading } from "../../ui/layout";
import { without } from "../../ui/lists";
import { NumberField } from "../../ui/number-field";
import { useLoad } from "../../ui/use-load";

type Setting = NonNullable<LobbyNewTable["online"]>;
type Troops = Setting["imperial"][number];

const armies: Record<Party, string> = { imperial: "The Imperial army", native: "The native army" };
const figuresAtFirst: Record<Party, number> = { imperial: 40, native: 140 };
const walls = { none: "None", city: "A city", small_fort: "A small fort", large_fort: "A large fort" };

const opponents = [
  { value: undefined, label: "A friend, by a link" },
  { value: "native" as const, label: "A bot, with the native army" },
  { value: "imperial" as const, label: "A bot, with the Imperial army" },
];

const named = (items: { id: string; name: string }[]) =>
  items.map(({ id, name }) => ({ value: id, label: inWords(name) }));

const firstTroops = (forces: LobbyOneOffChoices, party: Party): Troops => ({
  people: forces[party][0]?.id ?? "",
  arm: forces.arms[0]?.id ?? "",
  figures: figuresAtFirst[party],
});

type ArmyProps = { forces: LobbyOneOffChoices; party: Party; army: Troops[]; onChange(army: Troops[]): void };

function Army({ forces, party, army, onChange }: ArmyProps) {
  return (
    <fieldset class="clause">
      <legend>{armies[party]}</legend>
      {army.map((troops, index) => {
        const edit = (change: Partial<Troops>) =>
          onChange(army.map((each) => (each === troops ? { ...each, ...change } : each)));
        return (
          <div key={index} class="toolbar troops">
            <Select
              label="People"
              options={named(forces[party])}
              value={troops.people}
              onChange={(people) => edit({ people })}
            />
            <Select label="Arm" options={named(forces.arms)} value={troops.arm} onChange={(arm) => edit({ arm })} />
            <NumberField label="Figures" value={troops.figures} onChange={(figures) => edit({ figures })} />
            {army.length > 1 && (
              <button type="button" onClick={() => onChange(without(army, index))}>
                Remove
              </button>
            )}
          </div>
        );
      })}
      <button type="button" onClick={() => onChange([...army, { ...firstTroops(forces, party), figures: 20 }])}>
        Add other troops
      </button>
    </fieldset>
  );
}

export function NewBattle({ onCreate }: { onCreate(battle: LobbyNewTable): Promise<void> }) {
  const { value: forces, refusal } = useLoad(api.oneOffForces, []);
  const [name, setName] = useState("");
  const [edits, setEdits] = useState<Partial<Setting>>({});
  if (!forces) return <Loading what="the armies" refusal={refusal} />;
  const online: Setting = {
    ...{
      imperial: [firstTroops(forces, "imperial")],
      native: [firstTroops(forces, "native")],
      attacker: "native",
      rough: false,
      river: false,
    },
    ...edits,
  };
  const edit = (change: Partial<Setting>) => setEdits({ ...edits, ...change });
  return (
    <Form submit="Take the field" subject={online} onSubmit={() => onCreate({ name, online })}>
      <TextField label="Name of the battle" value={name} onChange={setName} />
      <Radios label="Against" options={opponents} value={online.bot} onChange={(bot) => edit({ bot })} />
      {parties.map((party) => (
        <Army key={party} {...{ forces, party }} army={online[party]} onChange={(army) => edit({ [party]: army })} />
      ))}
      <Radios
        label="Attacking"
        options={optionsFrom(armies)}
        value={online.attacker}
        onChange={(attacker) => edit({ attacker })}
      />
      <Select
        label="The defender’s walls"
        options={optionsFrom(walls)}
        value={online.walls ?? "none"}
        onChange={(chosen) => edit({ walls: chosen })}
      />
      <div class="checks">
        <Check label="Rough ground" value={online.rough} onChange={(rough) => edit({ rough })} />
        <Check label="A river" value={online.river} onChange={(river) => edit({ river })} />
      </div>
    </Form>
  );
}
