import type { Names } from "../../game/names";
import type { Box, FortSize, OpeningUnit, Railway } from "../../net/protocol";
import { type Option, Select } from "../../ui/choices";
import { Check } from "../../ui/fields";
import { counted } from "../../ui/format";
import { replaced, without } from "../../ui/lists";
import { NumberField, OptionalNumberField } from "../../ui/number-field";
import { Faults, Fold, NameField } from "./fields";
import { faultsAt, type PartProps, unitsOf, withEntry } from "./opening";

const forts: Option<FortSize | undefined>[] = [
  { value: undefined, label: "None" },
  { value: "small", label: "Small" },
  { value: "large", label: "Large" },
];

type Props = PartProps & { box: Box; names: Names };

/** What the Empire has at one box. */
export function Place(props: Props) {
  const { scenario, opening, edit, faults, box, names } = props;
  const units = unitsOf(scenario, opening);
  const add = (troop: string) => edit({ units: [...units, { troop, box: box.id }] });
  return (
    <section class="item" aria-label={names.box(box.id)}>
      <h3>{names.box(box.id)}</h3>
      {units.map(
        (unit, index) =>
          unit.box === box.id && (
            <UnitFields key={`${index} of ${units.length}`} {...props} {...{ units, unit, index }} />
          ),
      )}
      <Select
        optional
        label="Add a unit"
        options={[...scenario.troops, ...scenario.vessels].map(({ id, name }) => ({ value: id, label: name }))}
        value={undefined}
        onChange={add}
      />
      <div class="pair narrow-fields">
        <Select
          optional
          label="Fort"
          options={forts}
          value={opening.forts[box.id]}
          onChange={(size) => edit({ forts: withEntry(opening.forts, box.id, size) })}
        />
        <OptionalNumberField
          key={box.region}
          label={`Outposts in ${names.region(box.region)}`}
          value={opening.outposts[box.region]}
          onChange={(count) => edit({ outposts: withEntry(opening.outposts, box.region, count || undefined) })}
        />
      </div>
      <Faults faults={faults} at={[`outposts.${box.region}`]} />
      {box.port && (
        <Check
          label="The fleet is here"
          value={(opening.fleet ?? scenario.home) === box.id}
          onChange={(here) => edit({ fleet: here ? box.id : undefined })}
        />
      )}
      <Railways {...props} />
    </section>
  );
}

function UnitFields({
  scenario,
  edit,
  faults,
  names,
  units,
  unit,
  index,
}: Props & { units: OpeningUnit[]; unit: OpeningUnit; index: number }) {
  const set = (change: Partial<OpeningUnit>) => edit({ units: replaced(units, index, { ...unit, ...change }) });
  const { count = 1 } = unit;
  const path = `units[${index}]`;
  const afloat = scenario.vessels.some(({ id }) => id === unit.troop);
  const kind = `${count > 1 ? `${count} × ` : ""}${names.troop(unit.troop)}`;
  return (
    <Fold
      title={kind}
      summary={[unit.name, unit.figures && counted(unit.figures, "figure")].filter(Boolean).join(", ")}
      faults={faultsAt(faults, path)}
    >
      <div class="clause">
        <div class="pair narrow-fields">
          <NumberField label="How many" min={1} value={count} onChange={(count) => set({ count })} />
          {!afloat && (
            <OptionalNumberField
              label="Figures in each"
              hint="Empty is full strength."
              value={unit.figures}
              onChange={(figures) => set({ figures })}
            />
          )}
        </div>
        {(count === 1 || unit.name) && (
          <NameField label="Name, if any" value={unit.name} onChange={(name) => set({ name })} />
        )}
        <Select
          label="Move to"
          options={scenario.map.boxes.map(({ id }) => names.boxOption(id))}
          value={unit.box}
          onChange={(box) => set({ box })}
        />
        <div class="row spread">
          {!afloat && (
            <Check
              label="Outside the walls"
              value={unit.outside ?? false}
              onChange={(outside) => set({ outside: outside || undefined })}
            />
          )}
          <button type="button" onClick={() => edit({ units: without(units, index) })}>
            Remove
          </button>
        </div>
        <Faults faults={faults} at={[path]} />
      </div>
    </Fold>
  );
}

function Railways({ opening: { railways }, edit, box, names }: Props) {
  const unbuilt = box.neighbours.filter((id) => !box.rails.includes(id));
  const joins = (to: string) => (line: Railway) => [box.id, to].every((end) => end === line.from || end === line.to);
  if (unbuilt.length === 0) return null;
  return (
    <fieldset>
      <legend>A new railway runs to</legend>
      <div class="checks">
        {unbuilt.map((to) => (
          <Check
            key={to}
            label={names.town(to)}
            value={railways.some(joins(to))}
            onChange={(built) =>
              edit({
                railways: built ? [...railways, { from: box.id, to }] : railways.filter((line) => !joins(to)(line)),
              })
            }
          />
        ))}
      </div>
    </fieldset>
  );
}
