import type { Box } from "../../net/protocol";
import { Select } from "../../ui/choices";
import { Check } from "../../ui/fields";
import { useEditor } from "./context";
import { partAt } from "./format";
import { type LandLink, setLink, toggleLane } from "./map-edits";
import { nameOf, optionsFor } from "./naming";
import { Fold, PartField, RecordFields } from "./part-field";
import { useNaming } from "./use-naming";

const position = ["latitude", "longitude"];

/** All that tapping does can be done here too, by keyboard. */
function Links({ box }: { box: Box }) {
  const { format, scenario, things, change, remove } = useEditor();
  const link = (to: string, kind: LandLink) => (joined: boolean) =>
    change((last) => setLink(last, [box.id, to], kind, joined));
  const lanes = scenario.map.sea_lanes.flatMap((lane, index) => {
    const to = lane.from === box.id ? lane.to : lane.to === box.id ? lane.from : undefined;
    return to ? [{ to, path: ["map", "sea_lanes", index] }] : [];
  });
  const othersThan = (ids: string[]) =>
    optionsFor(things, "box").filter(({ value }) => ![box.id, ...ids].includes(value));
  const addLane = (id: string) => {
    const other = scenario.map.boxes.find((each) => each.id === id);
    if (other) change((last) => toggleLane(last, box, other));
  };
  return (
    <>
      {box.neighbours.map((to) => (
        <fieldset key={to}>
          <legend>To {nameOf(things, "box", to)}</legend>
          <div class="checks">
            <Check label="Road" value onChange={link(to, "neighbours")} />
            <Check label="Railway" value={box.rails.includes(to)} onChange={link(to, "rails")} />
            <Check label="River" value={box.rivers.includes(to)} onChange={link(to, "rivers")} />
          </div>
        </fieldset>
      ))}
      <Select
        optional
        label="Add a road to"
        options={othersThan(box.neighbours)}
        value={undefined}
        onChange={(to) => link(to, "neighbours")(true)}
      />
      {lanes.map(({ to, path }) => (
        <Fold key={to} heading={`By sea to ${nameOf(things, "box", to)}`} path={path}>
          <RecordFields part={partAt(format, path)} path={path} hide={["from", "to"]} />
          <button type="button" onClick={() => remove(path)}>
            Remove this lane
          </button>
        </Fold>
      ))}
      <Select
        optional
        label="Add a sea lane to"
        options={othersThan(lanes.map(({ to }) => to))}
        value={undefined}
        onChange={addLane}
      />
    </>
  );
}

export function BoxForm({ box, isNew }: { box: Box; isNew: boolean }) {
  const holder = useNaming<HTMLDivElement>(isNew);
  const { format, scenario, remove } = useEditor();
  const path = ["map", "boxes", scenario.map.boxes.indexOf(box)];
  const isNeeded = box.id === scenario.home || scenario.areas.some(({ capital }) => capital === box.id);
  return (
    <div ref={holder} class="entries">
      <RecordFields part={partAt(format, path)} path={path} hide={["neighbours", "rails", "rivers", ...position]} />
      <Links box={box} />
      <details>
        <summary>Latitude and longitude</summary>
        {position.map((field) => (
          <PartField key={field} part={partAt(format, [...path, field])} path={[...path, field]} />
        ))}
      </details>
      {isNeeded ? (
        <small>Home and the capitals cannot be removed until others are chosen.</small>
      ) : (
        <button type="button" onClick={() => remove(path)}>
          Remove this box
        </button>
      )}
    </div>
  );
}
