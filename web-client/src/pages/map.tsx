import { useDraft, useGame } from "../campaign/game";
import { Atlas } from "../map/atlas";
import { marksOn } from "../map/marks";
import { optionsFrom, Radios, Select } from "../ui/choices";
import { Lines, Panel } from "../ui/layout";
import { groupBy } from "../ui/lists";
import { PoliticsCard } from "./politics";

const forms = optionsFrom({ map: "Map", list: "List" });

export function MapPage() {
  const game = useGame();
  const { map, areas } = game.scenario;
  const [form, setForm] = useDraft<"map" | "list">("map form", "map");
  const [theatre, setTheatre] = useDraft("theatre", "");
  const regions = map.regions.filter((region) => !theatre || region.theatre === theatre).map(({ id }) => id);
  const boxes = map.boxes.filter((box) => regions.includes(box.region));
  const theatres = [
    { value: "", label: "The whole Empire" },
    ...map.theatres.map(({ id, name }) => ({ value: id, label: name })),
  ];
  return (
    <>
      <div class="toolbar">
        <Select label="Theatre" options={theatres} value={theatre} onChange={setTheatre} />
        <Radios label="Show as" options={forms} value={form} onChange={setForm} />
      </div>
      {form === "map" ? <Atlas focus={boxes} /> : <Gazetteer regions={regions} />}
      <div class="cards">
        {areas
          .filter((area) => !theatre || area.theatre === theatre)
          .map((area) => (
            <PoliticsCard key={area.id} area={area} />
          ))}
      </div>
    </>
  );
}

function Gazetteer({ regions }: { regions: string[] }) {
  const game = useGame();
  const marks = marksOn(game);
  const boxes = game.scenario.map.boxes.filter(
    (box) => regions.includes(box.region) && marks.some((mark) => mark.box === box.id),
  );
  return (
    <div class="cards">
      {groupBy(boxes, (box) => box.region).map(([region, some]) => (
        <Panel key={region} title={`Forces: ${game.names.region(region)}`}>
          {some.map(({ id }) => (
            <article key={id} class="item" aria-label={game.names.box(id)}>
              <h3>{game.names.box(id)}</h3>
              <Lines lines={marks.filter((mark) => mark.box === id).flatMap((mark) => mark.lines)} />
            </article>
          ))}
        </Panel>
      ))}
    </div>
  );
}
