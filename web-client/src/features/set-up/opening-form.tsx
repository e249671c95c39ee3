import { useMemo, useState } from "preact/hooks";
import { type Names, namesIn } from "../../game/names";
import type { Opening, OpeningFault, Scenario } from "../../net/protocol";
import { Select } from "../../ui/choices";
import { downloadFile } from "../../ui/download";
import { Button } from "../../ui/form";
import { counted } from "../../ui/format";
import { ScenarioMap } from "../map/scenario-map";
import { boxesOfTheatre, theatreOptions } from "../map/theatres";
import { unitsCsv } from "../order-of-battle/csv";
import { type Pasted, PasteUnits } from "../order-of-battle/paste";
import { Areas } from "./areas";
import { Faults, Fold } from "./fields";
import { Members } from "./members";
import { CardsDrawn, MonthAndMoney } from "./money";
import { blankOpening, countOf, faultsAt, type PartProps, unitsOf } from "./opening";
import { Place } from "./place";
import { sceneOfOpening } from "./scene";

type Props = {
  scenario: Scenario;
  value: Partial<Opening> | undefined;
  onChange(opening: Opening): void;
  faults: OpeningFault[];
  pasted: Pasted;
  /** A scenario's opening has none. A club's natives enter their own forces. */
  club?: { months: number; seats: string[] };
};

const monthsOffered = 120;
const onTheMap = ["units", "fleet", "forts", "outposts", "railways"];

export function OpeningForm({ scenario, value, onChange, faults, pasted, club }: Props) {
  const opening = useMemo(() => ({ ...blankOpening, ...value }), [value]);
  const part = { scenario, opening, faults, edit: (change: Partial<Opening>) => onChange({ ...opening, ...change }) };
  return (
    <div class="columns even opening">
      <div class="panel">
        <MonthAndMoney {...part} months={club?.months ?? monthsOffered} broughtIn={Boolean(club)} />
        <Areas {...part} showsForces={!club} />
        <CardsDrawn {...part} />
        <Members {...part} seats={club?.seats ?? scenario.posts.map((_, index) => `Seat ${index + 1}`)} />
        <OrderOfBattle {...part} pasted={pasted} />
      </div>
      <OnTheMap {...part} />
    </div>
  );
}

function OrderOfBattle({ scenario, opening, edit, pasted }: PartProps & { pasted: Pasted }) {
  const units = unitsOf(scenario, opening);
  const deployed = `${counted(countOf(units), "unit")}${opening.units ? "" : ", as at the start of the game"}`;
  const summary = pasted.text.trim() ? `${deployed}. The paste is not accepted yet` : deployed;
  return (
    <Fold title="Order of battle" summary={summary} faults={[]}>
      <p class="quiet">What you accept replaces every unit on the map.</p>
      <PasteUnits {...pasted} scenario={scenario} onAccept={(units) => edit({ units })} />
      <div class="row">
        <button type="button" onClick={() => downloadFile("order-of-battle.csv", unitsCsv(scenario, units))}>
          Download as CSV
        </button>
        {units.length > 0 && (
          <Button
            label="Remove all"
            confirm="Every unit will be taken off the map."
            onPress={async () => edit({ units: [] })}
          />
        )}
        {opening.units && (
          <Button
            label="Start again"
            confirm="The units will be as at the start of the game."
            onPress={async () => edit({ units: undefined })}
          />
        )}
      </div>
    </Fold>
  );
}

function OnTheMap(props: PartProps) {
  const { scenario, opening } = props;
  const names = useMemo(() => namesIn(scenario), [scenario]);
  const [theatre, setTheatre] = useState(theatreOptions(scenario)[0]?.value);
  const [chosen, setChosen] = useState<string>();
  const box = scenario.map.boxes.find(({ id }) => id === chosen);
  const scene = useMemo(() => sceneOfOpening(scenario, opening), [scenario, opening]);
  const find = (id: string) => {
    const region = scenario.map.boxes.find((each) => each.id === id)?.region;
    setTheatre(scenario.map.regions.find((each) => each.id === region)?.theatre ?? theatreOptions(scenario)[0]?.value);
    setChosen(id);
  };
  return (
    <section class="panel" aria-label="On the map">
      <div class="pair narrow-fields">
        <Select label="Theatre" options={theatreOptions(scenario)} value={theatre} onChange={setTheatre} />
        <Select
          optional
          label="Find a place"
          options={scenario.map.boxes.map(({ id }) => names.boxOption(id))}
          value={chosen}
          onChange={find}
        />
      </div>
      <MapFaults {...props} names={names} chosen={chosen} find={find} />
      <ScenarioMap
        {...scene}
        scenario={scenario}
        focus={boxesOfTheatre(scenario, theatre)}
        chosen={box?.id}
        onTap={setChosen}
      />
      {box ? (
        <Place {...props} box={box} names={names} />
      ) : (
        <p class="quiet">Tap a place to set its units, fort, railways or the fleet.</p>
      )}
    </section>
  );
}

/** A unit's fault leads to its place, where it is shown beside the unit. */
function MapFaults({
  scenario,
  opening,
  faults,
  names,
  chosen,
  find,
}: PartProps & { names: Names; chosen?: string; find(box: string): void }) {
  const units = unitsOf(scenario, opening);
  const boxes = units.flatMap(({ box }, index) => (faultsAt(faults, `units[${index}]`).length > 0 ? box : []));
  return (
    <>
      <Faults faults={faults.filter(({ path }) => !path.startsWith("units["))} at={onTheMap} />
      {[...new Set(boxes)]
        .filter((box) => box !== chosen)
        .map((box) => (
          <button key={box} type="button" class="page-link" onClick={() => find(box)}>
            Mend the units at {names.box(box)}
          </button>
        ))}
    </>
  );
}
