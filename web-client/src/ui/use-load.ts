import { useEffect, useRef, useState } from "preact/hooks";
import { messageOf } from "./use-attempt";

type Loaded<Value> = { value?: Value; refusal?: string };

/** The latest result of `load`, which runs again when `inputs` change. The last result stays meanwhile. */
export function useLoad<Value>(load: () => Promise<Value | undefined>, inputs: unknown[], delayMs = 0) {
  const [loaded, setLoaded] = useState<Loaded<Value>>({});
  const [round, setRound] = useState(0);
  useEffect(() => {
    let wanted = true;
    const timer = setTimeout(async () => {
      const result = await load().then(
        (value) => ({ value }),
        (failure) => ({ refusal: messageOf(failure) }),
      );
      if (wanted) setLoaded(result);
    }, delayMs);
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [...inputs, round]);
  return { ...loaded, reload: () => setRound((last) => last + 1) };
}

/** Calls `refresh` whenever the user comes back to this tab. */
export function useOnFocus(refresh: () => void) {
  useEffect(() => {
    addEventListener("focus", refresh);
    return () => removeEventListener("focus", refresh);
  }, [refresh]);
}

/** As `useLoad`, but it asks again while the page is in view, and a failure leaves the last answer standing. */
export function usePolled<Value>(load: () => Promise<Value | undefined>, inputs: unknown[], everyMs: number) {
  const last = useRef<Value>();
  const asking = useRef(false);
  const { refusal, value, reload } = useLoad(() => {
    asking.current = true;
    return load().finally(() => {
      asking.current = false;
    });
  }, inputs);
  last.current = value ?? last.current;
  useEffect(() => {
    // Asking again would discard the answer that a slow line is still bringing.
    const poll = () => document.hidden || asking.current || reload();
    const timer = setInterval(poll, everyMs);
    document.addEventListener("visibilitychange", poll);
    return () => {
      clearInterval(timer);
      document.removeEventListener("visibilitychange", poll);
    };
  }, [everyMs]);
  return { value: last.current, refusal, reload };
}
