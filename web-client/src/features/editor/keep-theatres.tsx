import { useState } from "preact/hooks";
import { Checks } from "../../ui/choices";
import { Panel } from "../../ui/layout";
import { useEditor } from "./context";
import { optionsFor } from "./naming";
import { keepTheatres } from "./theatres";

export function KeepTheatres() {
  const { format, scenario, things, cutDown } = useEditor();
  const [ticked, setTicked] = useState<string[]>([]);
  const options = optionsFor(things, "theatre");
  if (options.length < 2) return null;
  const kept = ticked.filter((id) => options.some(({ value }) => value === id));
  const holdsAnArea = scenario.areas.some(({ theatre }) => kept.includes(theatre));
  return (
    <Panel title="Make it smaller">
      <p class="quiet">The other theatres go, with their posts, troops and cards. The way from home stays.</p>
      <Checks label="Theatres to keep" options={options} value={kept} onChange={setTicked} />
      {kept.length > 0 && !holdsAnArea && <p class="problem">Keep a theatre that has an area which may rise.</p>}
      <button
        type="button"
        class="primary"
        disabled={!holdsAnArea || kept.length === options.length}
        onClick={() => cutDown(keepTheatres(format, scenario, kept))}
      >
        Keep only these
      </button>
    </Panel>
  );
}
