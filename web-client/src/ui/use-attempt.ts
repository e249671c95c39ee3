import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { guardLastTap } from "./tap-guard";
import { showToast } from "./toast";

export type Work = () => Promise<unknown>;

export const messageOf = (failure: unknown) => (failure instanceof Error ? failure.message : String(failure));

/** Runs one request at a time, and tells how it went. */
export function useAttempt() {
  const [state, setState] = useState<{ busy?: boolean; succeeded?: boolean; refusal?: string }>({});
  // Not in the state, because a second press can come before the next render.
  const running = useRef(false);
  const outdated = useRef(false);
  const shown = useRef(true);
  useLayoutEffect(
    () => () => {
      shown.current = false;
    },
    [],
  );
  async function run(work: Work) {
    if (running.current) return;
    running.current = true;
    outdated.current = false;
    guardLastTap();
    setState({ busy: true });
    try {
      await work();
      setState({ succeeded: !outdated.current });
    } catch (failure) {
      if (shown.current) setState({ refusal: messageOf(failure) });
      else showToast(messageOf(failure));
    }
    running.current = false;
    guardLastTap();
  }
  /** Forgets how it went. A request that is still under way will not count as a success, as it lacks the change. */
  function reset() {
    outdated.current = true;
    setState(({ busy }) => ({ busy }));
  }
  return { ...state, run, reset };
}
