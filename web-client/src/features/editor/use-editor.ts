import { deleteIn, getIn, setIn } from "immutable-json-patch";
import { useMemo, useRef } from "preact/hooks";
import type { LobbyScenarioVerdict, Scenario } from "../../net/protocol";
import { scenarios } from "../../net/scenarios";
import { listed } from "../../ui/format";
import { useLoad } from "../../ui/use-load";
import type { Editor } from "./context";
import { fieldsOf, isFields, type Part, type Path, partAt, pathText, type Things, thingsIn } from "./format";
import { settled } from "./layout";
import { withoutLooseEnds } from "./prune";
import type { useDraft } from "./use-draft";

const pauseInTypingMs = 300;

const steps = (path: Path) => path.map(String);
const plural = (noun: string) => noun.replace(/x$/, "xe").replace(/y$/, "ie").concat("s");

/** "Removed: 2 cards and 1 post." */
function lossesBetween(before: Things, after: Things) {
  const losses = [...before].flatMap(([unit, things]) => {
    const count = [...things.keys()].filter((id) => !after.get(unit)?.has(id)).length;
    return count > 0 ? [`${count} ${count > 1 ? plural(unit) : unit}`] : [];
  });
  return `Removed: ${listed(losses)}.`;
}

function withValue(format: Part, scenario: Scenario, path: Path, value: unknown): Scenario {
  const next: Scenario =
    value === undefined ? deleteIn(scenario, steps(path)) : setIn(scenario, steps(path), value, true);
  const above = path.slice(0, -1);
  const [before, after] = [scenario, next].map((each) => getIn(each, steps(above)));
  return isFields(before) && isFields(after)
    ? setIn(next, steps(above), settled(partAt(format, above), before, after))
    : next;
}

/** The server's verdict on the scenario. The last one stays until the next comes. */
export function useVerdict(scenario: Scenario) {
  const check = async () => ({ ...(await scenarios.check(scenario)), of: scenario });
  const { value, refusal, reload } = useLoad(check, [scenario], pauseInTypingMs);
  const last = useRef<LobbyScenarioVerdict & { of: Scenario }>();
  last.current = value ?? last.current;
  return { verdict: last.current, isCurrent: value?.of === scenario, refusal, reload };
}

export function useEditing(
  format: Part,
  { scenario, change }: ReturnType<typeof useDraft>,
  verdict: ReturnType<typeof useVerdict>["verdict"],
  tell: (news: { of: Scenario; text: string }) => void,
): Editor {
  const things = useMemo(() => thingsIn(format, scenario), [format, scenario]);
  const cutDown = (next: Scenario) => {
    change(() => next);
    tell({ of: next, text: lossesBetween(things, thingsIn(format, next)) });
  };
  const get = (path: Path) => getIn(scenario, steps(path));
  return {
    ...{ format, scenario, things, change, cutDown, get },
    faults: verdict?.faults ?? [],
    wordsOf: (card) => verdict?.cards[verdict.of.cards.findIndex(({ id }) => id === card)],
    set: (path, value, typed) =>
      change((last) => withValue(format, last, path, value), typed ? pathText(path) : undefined),
    remove(path) {
      const next = deleteIn<Scenario>(scenario, steps(path));
      if (fieldsOf(get(path)).id) cutDown(withoutLooseEnds(format, next));
      else change(() => next);
    },
  };
}
