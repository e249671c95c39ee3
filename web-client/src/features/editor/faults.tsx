import { useEditor } from "./context";
import { type Path, pathText } from "./format";

const liesWithin = (path: string, outer: string) =>
  path === outer || path.startsWith(`${outer}.`) || path.startsWith(`${outer}[`);

export function useFaultsWithin(path: Path) {
  const outer = pathText(path);
  return useEditor().faults.filter((fault) => liesWithin(fault.path, outer));
}

/** The faults at a path or below it, but for those below the steps in `except`, which show their own. */
export function Faults({ path, except = [] }: { path: Path; except?: Path }) {
  const shownBelow = except.map((step) => pathText([...path, step]));
  const problems = useFaultsWithin(path)
    .filter((fault) => !shownBelow.some((each) => liesWithin(fault.path, each)))
    .map(({ problem }) => problem);
  return [...new Set(problems)].map((problem) => (
    <p key={problem} class="problem fault" role="alert">
      {problem}
    </p>
  ));
}
