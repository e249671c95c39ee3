import { namesIn } from "../../game/names";
import type { Area, Attacks, OpeningArea, Party } from "../../net/protocol";
import { type Option, Select } from "../../ui/choices";
import { Check } from "../../ui/fields";
import { monthAfter } from "../../ui/format";
import { OptionalNumberField } from "../../ui/number-field";
import { wordsOf } from "../../ui/words";
import { Faults, Fold, MonthField } from "./fields";
import { ForceFields } from "./forces";
import { faultsAt, isInArms, levels, monthsBetween, type PartProps, withEntry } from "./opening";

const attacks: Option<Attacks | undefined>[] = [
  { value: undefined, label: "The most for their level" },
  { value: "none", label: "None" },
  { value: "one", label: "One a month" },
  { value: "any", label: "Any number" },
];
const holders: Option<Party | undefined>[] = [
  { value: undefined, label: "Whoever is inside it" },
  { value: "imperial", label: "The Empire" },
  { value: "native", label: "The natives" },
];
const longestWar = 48;
const atPeace: OpeningArea = {
  attacks: undefined,
  began: undefined,
  independence: undefined,
  domination: undefined,
  capital: undefined,
  forces: undefined,
};

type Props = PartProps & { showsForces: boolean };
type AreaProps = Props & { area: Area; given: OpeningArea; set(change: OpeningArea): void; month: string };

export function Areas(props: Props) {
  const { scenario, opening, edit, faults } = props;
  const inArms = scenario.areas.filter(({ id }) => isInArms(opening.areas[id] ?? {})).map(({ name }) => name);
  return (
    <Fold
      title="Areas and wars"
      summary={inArms.length > 0 ? `In arms: ${inArms.join(", ")}` : "Nobody is in arms"}
      faults={faultsAt(faults, "areas")}
    >
      {scenario.areas.map((area) => {
        const given = opening.areas[area.id] ?? {};
        const set = (change: OpeningArea) => {
          const next = { ...given, ...change };
          const says = Object.values(next).some((value) => value !== undefined);
          edit({ areas: withEntry(opening.areas, area.id, says ? next : undefined) });
        };
        return (
          <AreaFields key={area.id} {...props} {...{ area, given, set }} month={opening.month ?? scenario.start} />
        );
      })}
      <Faults faults={faults.filter(({ path }) => path === "areas")} at={["areas"]} />
    </Fold>
  );
}

function AreaFields(props: AreaProps) {
  const { scenario, opening, area, given, set, month, faults } = props;
  const { currency } = wordsOf(scenario.words);
  const { level, annexed = false, independent = area.independent && !annexed } = given;
  const path = `areas.${area.id}`;
  const summary = [
    level !== undefined && `${levels[level]} (${level})`,
    isInArms(given) && `${given.independence ?? 0} to ${given.domination ?? 0}`,
    independent ? "independent" : annexed && "annexed",
  ];
  // A war that is being brought in has nearly always been going on, and a scenario's has nearly always not.
  const began = props.showsForces || month === scenario.start ? undefined : monthAfter(month, -1);
  const setLevel = (next?: number) =>
    set(
      isInArms({ level: next })
        ? { level: next, began: isInArms(given) ? given.began : began }
        : { level: next, ...atPeace },
    );
  return (
    <Fold title={area.name} summary={summary.filter(Boolean).join(", ")} faults={faultsAt(faults, path)}>
      <div class="clause">
        <Select
          optional
          label="Political level"
          options={[
            { value: undefined, label: opening.rolled ? "Not set: peace" : "Not set: roll for it" },
            ...levels.map((word, value) => ({ value, label: `${value}: ${word}` })),
          ]}
          value={level}
          onChange={setLevel}
        />
        {isInArms(given) && <Outbreak {...props} />}
        <div class="checks">
          <Check
            label="Independent"
            value={independent}
            onChange={(independent) => set({ independent, annexed: undefined, revenue: undefined, forcing: undefined })}
          />
          {independent ? (
            <Check
              label="The issue is being forced"
              value={given.forcing ?? false}
              onChange={(forcing) => set({ forcing })}
            />
          ) : (
            <Check
              label="Annexed by a card"
              value={annexed}
              onChange={(annexed) => set({ annexed, independent, revenue: undefined })}
            />
          )}
        </div>
        <div class="pair">
          {annexed && (
            <OptionalNumberField
              label={`Its yearly revenue (${currency})`}
              value={given.revenue}
              onChange={(revenue) => set({ revenue })}
            />
          )}
          <MonthField
            label="A lost envoy’s successor lands in"
            none="The envoy is not lost"
            from={month}
            count={13}
            value={given.envoy_due}
            onChange={(envoy_due) => set({ envoy_due })}
          />
          <OptionalNumberField
            label={`Ransom for a captive envoy (${currency})`}
            value={given.ransom}
            onChange={(ransom) => set({ ransom })}
          />
        </div>
        <Faults faults={faults} at={[path]} />
      </div>
    </Fold>
  );
}

function Outbreak({ scenario, area, given, set, month, showsForces }: AreaProps) {
  const names = namesIn(scenario);
  const { abroad } = scenario.sides.find(({ id }) => id === area.side) ?? {};
  const range = [...names.boxesIn(area.id), ...scenario.map.boxes.filter(({ region }) => abroad?.includes(region))];
  return (
    <>
      <div class="pair narrow-fields">
        <OptionalNumberField
          label="Independence"
          hint={`The natives win at ${area.independence}.`}
          value={given.independence}
          onChange={(independence) => set({ independence })}
        />
        <OptionalNumberField
          label="Domination"
          hint={`The Empire wins at ${area.domination}.`}
          value={given.domination}
          onChange={(domination) => set({ domination })}
        />
      </div>
      <div class="pair">
        {" "}
        <MonthField
          label="In arms since"
          none="It breaks out now"
          from={[scenario.start, monthAfter(month, -longestWar)].sort()[1] ?? month}
          count={Math.min(longestWar, monthsBetween(scenario.start, month))}
          value={given.began}
          onChange={(began) => set({ began })}
        />
        <Select
          optional
          label="Native attacks"
          options={attacks}
          value={given.attacks}
          onChange={(attacks) => set({ attacks })}
        />
        <Select
          optional
          label="The capital was last held by"
          options={holders}
          value={given.capital}
          onChange={(capital) => set({ capital })}
        />
      </div>
      {showsForces || given.forces ? (
        <>
          <p class="quiet">
            Every player can read the forces given here. With none, the dice raise the {names.sideOf(area.id)}.
          </p>
          <ForceFields
            scenario={scenario}
            boxes={[...new Set(range.map(({ id }) => id))]}
            value={given.forces ?? []}
            onChange={(forces) => set({ forces: forces.length > 0 ? forces : undefined })}
          />
        </>
      ) : (
        <p class="quiet">
          {given.began
            ? `Whoever leads the ${names.sideOf(area.id)} will enter their forces in secret.`
            : `The dice will raise the ${names.sideOf(area.id)}.`}
        </p>
      )}
    </>
  );
}
