import { useLayoutEffect, useState } from "preact/hooks";
import type { LobbySavedScenario, Scenario } from "../../net/protocol";
import { tabStore } from "../../ui/storage";

const key = "scenario draft";
const mostSteps = 200;

export type Draft = {
  scenario: Scenario;
  /** Where it is kept on the server, once it has been saved. */
  saved?: LobbySavedScenario;
  /** It holds work that is not on the server. */
  unsaved: boolean;
};

export function keptDraft(): Draft | undefined {
  const text = tabStore.get(key);
  return text ? JSON.parse(text) : undefined;
}

const keep = (draft: Draft) => tabStore.set(key, JSON.stringify(draft));

export const forgetDraft = () => tabStore.remove(key);

type History = { past: Scenario[]; present: Scenario; future: Scenario[]; typingIn?: string };

/** The scenario being edited, with its undo. It outlasts a reload, but its undo does not. */
export function useDraft(opened: Draft) {
  const [history, setHistory] = useState<History>({ past: [], present: opened.scenario, future: [] });
  const [stored, setStored] = useState({ saved: opened.saved, scenario: opened.unsaved ? undefined : opened.scenario });
  const { past, present: scenario, future } = history;
  const draft: Draft = { scenario, saved: stored.saved, unsaved: scenario !== stored.scenario };
  useLayoutEffect(() => keep(draft), [scenario, stored]);

  /** Changes in a row with the same `typingIn` are undone as one. */
  const change = (edit: (scenario: Scenario) => Scenario, typingIn?: string) =>
    setHistory((last) => ({
      past: typingIn && typingIn === last.typingIn ? last.past : [...last.past.slice(1 - mostSteps), last.present],
      present: edit(last.present),
      future: [],
      typingIn,
    }));
  const [previous, [next]] = [past.at(-1), future];
  return {
    ...draft,
    change,
    undo: previous && (() => setHistory({ past: past.slice(0, -1), present: previous, future: [scenario, ...future] })),
    redo: next && (() => setHistory({ past: [...past, scenario], present: next, future: future.slice(1) })),
    noteSaved: (saved: LobbySavedScenario) => setStored({ saved, scenario }),
  };
}
