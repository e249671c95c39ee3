import { useLayoutEffect, useState } from "preact/hooks";
import { deviceStore } from "./storage";

const listeners = new Set<() => void>();

export function setPreference(key: string, value: string | undefined) {
  if (value === undefined) deviceStore.remove(key);
  else deviceStore.set(key, value);
  for (const listener of listeners) listener();
}

/** A choice that this device remembers, and that every component sees change at once. */
export function usePreference(key: string): [string | undefined, (value: string | undefined) => void] {
  const [, redraw] = useState({});
  useLayoutEffect(() => {
    const listener = () => redraw({});
    listeners.add(listener);
    return () => listeners.delete(listener);
  }, []);
  return [deviceStore.get(key), (value) => setPreference(key, value)];
}
