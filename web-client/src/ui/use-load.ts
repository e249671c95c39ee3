import { useEffect, useState } from "preact/hooks";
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
