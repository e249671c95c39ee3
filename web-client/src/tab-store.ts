const memory = new Map<string, string>();

// A browser set to block site data throws at the mere mention of sessionStorage.
function storage(): Storage | undefined {
  try {
    return sessionStorage;
  } catch {
    return undefined;
  }
}

/** Text that lasts as long as this tab, reloads included. */
export const tabStore = {
  get: (key: string) => memory.get(key) ?? storage()?.getItem(key) ?? undefined,
  set(key: string, value: string) {
    memory.set(key, value);
    storage()?.setItem(key, value);
  },
  remove(key: string) {
    memory.delete(key);
    storage()?.removeItem(key);
  },
  clear() {
    memory.clear();
    storage()?.clear();
  },
};
