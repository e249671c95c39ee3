import { useEffect, useState } from "preact/hooks";
import type { LobbyScenarioFault, Scenario } from "../../net/protocol";
import { mostScenarioBytes, scenarios } from "../../net/scenarios";
import { downloadFile } from "../../ui/download";
import { Button, Refused } from "../../ui/form";
import { counted } from "../../ui/format";
import { Badge } from "../../ui/layout";
import { href, useRoute } from "../../ui/route";
import { EditorContext, useEditor } from "./context";
import { type Part, pathFrom } from "./format";
import { trailOf } from "./naming";
import { SectionPage, sectionNames, sectionOf, sections } from "./sections";
import { type Draft, useDraft } from "./use-draft";
import { useEditing, useVerdict } from "./use-editor";

const addressOf = (section: string) => href({ page: "editor", section });

function download(scenario: Scenario) {
  const spaced = new Blob([JSON.stringify(scenario, null, 2)]);
  const name = scenario.name.replace(/[^\p{L}\p{N}]+/gu, "_").toLowerCase();
  downloadFile(`${name}.json`, spaced.size <= mostScenarioBytes ? spaced : new Blob([JSON.stringify(scenario)]));
}

function useWarningOnLeaving(wanted: boolean) {
  useEffect(() => {
    const warn = (event: Event) => wanted && event.preventDefault();
    addEventListener("beforeunload", warn);
    return () => removeEventListener("beforeunload", warn);
  }, [wanted]);
}

function FaultList({ goTo }: { goTo(fault: LobbyScenarioFault): void }) {
  const editor = useEditor();
  return (
    <ul class="refusal fault-list" aria-label="Faults">
      {editor.faults.map((fault, index) => (
        <li key={index}>
          <a href={addressOf(sectionOf(fault.path))} onClick={() => goTo({ ...fault })}>
            {trailOf(editor, pathFrom(fault.path))}
          </a>
          : {fault.problem}
        </li>
      ))}
    </ul>
  );
}

type Props = { format: Part; opened: Draft; close(): void };

export function Workbench({ format, opened, close }: Props) {
  const draft = useDraft(opened);
  const { scenario, saved, unsaved, undo, redo } = draft;
  const { verdict, isCurrent, refusal, reload } = useVerdict(scenario);
  const [news, setNews] = useState<{ of: Scenario; text: string }>();
  const [listsFaults, setListsFaults] = useState(false);
  const [fault, setFault] = useState<LobbyScenarioFault>();
  const editor = useEditing(format, draft, verdict, setNews);
  const { faults } = editor;
  const route = useRoute();
  const section = sectionNames.find((name) => name === route.section) ?? "basics";
  useWarningOnLeaving(unsaved);
  useEffect(() => setNews(undefined), [section]);

  const save = async (over: typeof saved) => {
    const stored = over && !unsaved ? over : await scenarios.save(scenario, over);
    draft.noteSaved(stored);
    return stored.id;
  };
  const startCampaign = async () => {
    const checked = await scenarios.check(scenario);
    if (checked.faults.length > 0) throw new Error("Mend the faults first.");
    location.assign(href({ scenario: await save(saved) }));
  };
  const goTo = (chosen: LobbyScenarioFault) => {
    setListsFaults(false);
    setFault(chosen);
  };
  useEffect(() => {
    if (fault) document.querySelector(".editor .fault")?.scrollIntoView({ block: "center" });
  }, [fault, section]);

  return (
    <EditorContext.Provider value={editor}>
      <div class="editor-bar row">
        <span class="row" data-repeats>
          <button type="button" disabled={!undo} onClick={undo}>
            Undo
          </button>
          <button type="button" disabled={!redo} onClick={redo}>
            Redo
          </button>
        </span>
        <Button label={saved && !unsaved ? "Saved" : "Save"} primary={unsaved} onPress={() => save(saved)} />
        <span class="verdict" role="status">
          {faults.length > 0 ? (
            <button type="button" class="link" aria-expanded={listsFaults} onClick={() => setListsFaults(!listsFaults)}>
              {counted(faults.length, "fault")}
            </button>
          ) : isCurrent ? (
            "No faults"
          ) : (
            !refusal && "Checking…"
          )}
        </span>
        {listsFaults && faults.length > 0 && <FaultList goTo={goTo} />}
        {news?.of === scenario && <p role="status">{news.text}</p>}
        <Refused message={refusal} />
        {refusal && <Button label="Check again" onPress={async () => reload()} />}
      </div>
      <nav class="row editor-tabs" aria-label="Parts of the scenario">
        {sectionNames.map((name) => (
          <a key={name} class="button" href={addressOf(name)} aria-current={name === section ? "page" : undefined}>
            {sections[name][0]}
            <Badge count={faults.filter(({ path }) => sectionOf(path) === name).length} of="faults" />
          </a>
        ))}
      </nav>
      <div class="editor entries">
        <SectionPage section={section} fault={fault} />
      </div>
      <div class="row">
        <Button label="Start a campaign with it" primary onPress={startCampaign} />
        <Button label="Download" onPress={async () => download(scenario)} />
        {saved && <Button label="Save as a copy" onPress={() => save(undefined)} />}
        <Button
          label="Close"
          confirm={unsaved ? "Your changes are not saved. Close it and lose them?" : undefined}
          onPress={async () => close()}
        />
      </div>
    </EditorContext.Provider>
  );
}
