import { useState } from "preact/hooks";
import { pathInWords } from "../../net/paths";
import type { LobbyScenarioFault, LobbyScenarioListing, Scenario } from "../../net/protocol";
import { scenarios } from "../../net/scenarios";
import { BackToLobby } from "../../ui/back-to-lobby";
import { Button, Refused } from "../../ui/form";
import { Lines, Loading, Panel } from "../../ui/layout";
import { replaceRoute } from "../../ui/route";
import { useAttempt } from "../../ui/use-attempt";
import { useLoad } from "../../ui/use-load";
import { ScenarioCard, ScenarioCards } from "../lobby/scenario-card";
import { ScenarioFile } from "../lobby/scenario-file";
import { completed } from "./blanks";
import { formatOf, type Part, thingsIn } from "./format";
import { type Draft, forgetDraft, keptDraft } from "./use-draft";
import { Workbench } from "./workbench";

/** `guessed` are the faults of a file, for each of which a value may have been guessed. */
type Opened = Draft & { guessed?: LobbyScenarioFault[] };

const drawable = (format: Part, given: Scenario) =>
  completed(format, given, { scenario: given, things: thingsIn(format, given) }) as Scenario;

async function openSaved(format: Part, id: string): Promise<Opened> {
  const { json, revision = 0 } = await scenarios.saved(id);
  // The server fills in what a sound one leaves out. A draft must keep its faults, at which the server would guess.
  const read = await scenarios.read(new Blob([json])).catch(() => undefined);
  const scenario = drawable(format, JSON.parse(read?.faults?.length === 0 ? read.json : json));
  return { scenario, saved: { id, revision }, unsaved: false };
}

function Start({ format, open }: { format: Part; open(opened: Opened): void }) {
  const { value: lists, refusal, reload } = useLoad(scenarios.list, []);
  const upload = useAttempt();
  const openFile = async (file: File) => {
    const { json, faults } = await scenarios.read(file);
    open({ scenario: JSON.parse(json), unsaved: true, guessed: faults });
  };
  const copy = async ({ id }: LobbyScenarioListing) =>
    open({ scenario: JSON.parse((await scenarios.builtIn(id)).json), unsaved: false });
  if (!lists) return <Loading what="the scenarios" refusal={refusal} />;
  return (
    <>
      {lists.saved.length > 0 && (
        <Panel title="My scenarios">
          <ScenarioCards>
            {lists.saved.map((listing) => (
              <ScenarioCard key={listing.id} listing={listing}>
                <div class="row">
                  <Button label="Edit" primary onPress={() => openSaved(format, listing.id).then(open)} />
                  <Button
                    label="Delete"
                    confirm={`Delete ${listing.name}? Campaigns that use it keep their own copies.`}
                    onPress={() => scenarios.remove(listing.id).then(reload)}
                  />
                </div>
              </ScenarioCard>
            ))}
          </ScenarioCards>
        </Panel>
      )}
      <Panel title="Make a scenario">
        <ScenarioCards>
          {lists.built_in.map((listing) => (
            <ScenarioCard key={listing.id} listing={listing}>
              <Button label="Start from this" onPress={() => copy(listing)} />
            </ScenarioCard>
          ))}
        </ScenarioCards>
        <ScenarioFile label="Or open a file" onChange={(file) => file && upload.run(() => openFile(file))} />
        <Refused message={upload.refusal} />
      </Panel>
      <BackToLobby />
    </>
  );
}

export function EditorPage() {
  const { value: format, refusal } = useLoad(() => scenarios.format().then(formatOf), []);
  const [opened, setOpened] = useState<Opened | undefined>(keptDraft);
  if (!format) return <Loading what="the editor" refusal={refusal} />;
  const show = (next?: Opened) => {
    if (!next) forgetDraft();
    setOpened(next);
    replaceRoute({ page: "editor" });
    scrollTo(0, 0);
  };
  if (!opened) return <Start format={format} open={show} />;
  return (
    <>
      {opened.guessed?.[0] && (
        <Panel title="Faults in the file">
          <p>Where a value could not be read, the editor has put its best guess. Look at each.</p>
          <Lines
            lines={opened.guessed.map(
              ({ line, path, problem }) => `Line ${line}, ${pathInWords(path) || "syntax"}: ${problem}`,
            )}
          />
          <button type="button" onClick={() => setOpened({ ...opened, guessed: undefined })}>
            Dismiss
          </button>
        </Panel>
      )}
      <Workbench format={format} opened={opened} close={show} />
    </>
  );
}
