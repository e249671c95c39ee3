import { useLayoutEffect, useState } from "preact/hooks";
import type { Scenario, Waypoint } from "../../net/protocol";
import { Select } from "../../ui/choices";
import { Panel } from "../../ui/layout";
import { ScenarioMap } from "../map/scenario-map";
import { boxesOfTheatre, theatreOptions } from "../map/theatres";
import { BoxForm } from "./box-form";
import { useEditor } from "./context";
import { Faults } from "./faults";
import { partAt, pathFrom } from "./format";
import { addBox, moveBox, setLink, toggleLane } from "./map-edits";
import { optionsFor } from "./naming";
import { PartField } from "./part-field";

const linking = "Tap one box and then another to join them, or to part them.";
const tools = {
  choose: ["Choose", "Tap a box to change it."],
  add: ["Add a box", "Tap where the new box goes."],
  move: ["Move", "Tap a box, and then its new place."],
  neighbours: ["Road", linking],
  rails: ["Railway", linking],
  rivers: ["River", linking],
  lane: ["Sea lane", linking],
} as const;
type Tool = keyof typeof tools;

function boxAt({ map }: Scenario, path: string) {
  const [part, list, index] = pathFrom(path);
  if (part !== "map" || typeof index !== "number") return undefined;
  return list === "boxes" ? map.boxes[index]?.id : list === "sea_lanes" ? map.sea_lanes[index]?.from : undefined;
}

/** It opens at the box that `fault` is about. */
export function MapEditor({ fault }: { fault?: { path: string } }) {
  const { format, scenario, things, change } = useEditor();
  const [tool, setTool] = useState<Tool>("choose");
  const [chosen, setChosen] = useState<string>();
  const [added, setAdded] = useState<string>();
  const theatres = theatreOptions(scenario);
  // The boxes are those of the moment of choosing, or the map would jump at each edit.
  const viewOf = (theatre?: string) => ({ theatre, boxes: boxesOfTheatre(scenario, theatre) });
  const [view, setView] = useState(() => viewOf(scenario.map.theatres[0]?.id));
  const boxOf = (id?: string) => scenario.map.boxes.find((each) => each.id === id);
  const box = boxOf(chosen);
  const find = (id?: string) => {
    const region = boxOf(id)?.region;
    if (region) setView(viewOf(scenario.map.regions.find((each) => each.id === region)?.theatre));
    setChosen(id);
  };
  useLayoutEffect(() => find(fault && boxAt(scenario, fault.path)), [fault]);

  function tapped(id: string | undefined, place: Waypoint) {
    const other = boxOf(id);
    if (tool === "add") {
      const made = addBox(scenario, place);
      change(() => made.scenario);
      setTool("choose");
      setAdded(made.id);
      return setChosen(made.id);
    }
    setAdded(undefined);
    if (tool === "choose" || !box) return setChosen(id);
    if (tool === "move") change((last) => moveBox(last, box.id, place));
    else if (other && other !== box && tool === "lane") change((last) => toggleLane(last, box, other));
    else if (other && other !== box && tool !== "lane")
      change((last) => setLink(last, [box.id, other.id], tool, !box[tool].includes(other.id)));
    setChosen(undefined);
  }

  return (
    <>
      <div class="map-view">
        <div class="entries drawing-board">
          <fieldset class="row tools">
            <legend class="visually-hidden">Tool</legend>
            {(Object.keys(tools) as Tool[]).map((each) => (
              <button key={each} type="button" aria-pressed={each === tool} onClick={() => setTool(each)}>
                {tools[each][0]}
              </button>
            ))}
          </fieldset>
          <p class="quiet" role="status">
            {box && tool !== "choose" && tool !== "add"
              ? `Now tap ${tool === "move" ? "the new place for" : "the box to join to or part from"} ${box.name}.`
              : tools[tool][1]}
          </p>
          <ScenarioMap scenario={scenario} focus={view.boxes} chosen={box?.id} onTap={tapped} />
          <div class="toolbar compact">
            <Select
              optional
              label="Theatre to show"
              options={theatres}
              value={view.theatre}
              onChange={(theatre) => setView(viewOf(theatre))}
            />
          </div>
        </div>
        <Panel title="Box">
          <Select optional label="Box to change" options={optionsFor(things, "box")} value={box?.id} onChange={find} />
          {box && <BoxForm key={box.id} box={box} isNew={box.id === added} />}
        </Panel>
      </div>
      <Panel title="Regions and theatres">
        <Faults path={["map"]} except={["regions", "theatres", "boxes", "sea_lanes"]} />
        {["regions", "theatres"].map((list) => (
          <PartField key={list} part={partAt(format, ["map", list])} path={["map", list]} />
        ))}
      </Panel>
    </>
  );
}
