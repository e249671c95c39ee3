/** Text kept in the browser. Where that is forbidden or full, it lasts only until the page is left. */
function storeIn(storage: () => Storage) {
  const memory = new Map<string, string>();
  // A browser set to block site data throws at the mere mention of its storage.
  function attempt<Result>(use: (kept: Storage) => Result) {
    try {
      return use(storage());
    } catch {
      return undefined;
    }
  }
  return {
    get: (key: string) => memory.get(key) ?? attempt((kept) => kept.getItem(key)) ?? undefined,
    set(key: string, value: string) {
      memory.set(key, value);
      attempt((kept) => kept.setItem(key, value));
    },
    keys: () => [...new Set([...memory.keys(), ...(attempt((kept) => Object.keys(kept)) ?? [])])],
    remove(key: string) {
      memory.delete(key);
      attempt((kept) => kept.removeItem(key));
    },
    clear() {
      memory.clear();
      attempt((kept) => kept.clear());
    },
  };
}

/** Lasts as long as this tab, reloads included. */
export const tabStore = storeIn(() => sessionStorage);

/** Lasts for good, so it is for preferences, a guest's link and notes that are not yet saved, and never for orders or drafts. */
export const deviceStore = storeIn(() => localStorage);
