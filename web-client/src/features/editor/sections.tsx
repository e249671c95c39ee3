// Which part of a scenario is on which tab.

import { useErrorBoundary, useLayoutEffect } from "preact/hooks";
import { Panel } from "../../ui/layout";
import { Cards } from "./cards";
import { useEditor } from "./context";
import { pathFrom } from "./format";
import { KeepTheatres } from "./keep-theatres";
import { captionOf } from "./labels";
import { inOrder } from "./layout";
import { MapEditor } from "./map-editor";
import { Opening } from "./opening";
import { Fold, PartField } from "./part-field";
import { Trial } from "./trial";

/** Each has a title and its fields. A field that is not listed is among the tables. */
export const sections = {
  basics: ["Basics", "name", "start", "home", "about", "words"],
  map: ["Map", "map"],
  cards: ["Cards", "cards"],
  posts: ["Posts", "posts"],
  natives: ["Natives", "areas", "sides"],
  troops: ["Troops", "troops", "nationalities", "arms", "vessels", "upkeep", "deployment"],
  opening: ["Opening", "opening"],
  tables: ["Tables", "scoring", "prices", "tables", "tactics"],
  trial: ["Try it"],
} satisfies Record<string, [string, ...string[]]>;

export type Section = keyof typeof sections;
export const sectionNames = Object.keys(sections) as Section[];

export const sectionOf = (path: string) =>
  sectionNames.find((name) => sections[name].indexOf(`${pathFrom(path)[0]}`) > 0) ?? "tables";

const unshown = ["format", "practice"];

function Parts({ section }: { section: Section }) {
  const own = useEditor().format.parts.filter(({ field }) => sectionOf(field) === section && !unshown.includes(field));
  const parts = inOrder(own, sections[section]);
  const folds = section === "troops" || section === "tables";
  return (
    <Panel title={sections[section][0]}>
      <div class={folds ? "entries" : "fields"}>
        {parts.map((part) =>
          folds ? (
            <Fold key={part.field} heading={captionOf(part)[0]} path={[part.field]}>
              <PartField part={part} path={[part.field]} bare />
            </Fold>
          ) : (
            <PartField key={part.field} part={part} path={[part.field]} bare={parts.length === 1} />
          ),
        )}
      </div>
    </Panel>
  );
}

export function SectionPage({ section, fault }: { section: Section; fault?: { path: string } }) {
  // A draft may be in any state, and Undo must stay within reach.
  const [error, tryAgain] = useErrorBoundary();
  useLayoutEffect(() => error && tryAgain(), [useEditor().scenario, section]);
  if (error) return <p class="refusal">This part cannot be shown until the faults are mended or undone.</p>;
  if (section === "opening") return <Opening />;
  if (section === "map") return <MapEditor fault={fault} />;
  if (section === "cards") return <Cards />;
  if (section === "trial") return <Trial />;
  return (
    <>
      {section === "basics" && <KeepTheatres />}
      <Parts key={section} section={section} />
    </>
  );
}
