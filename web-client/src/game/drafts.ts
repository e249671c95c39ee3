import { tabStore } from "../ui/storage";

const mostKept = 100;

/** What one seat has put in forms and not yet sent. It outlasts a reload, and goes with the tab. */
export class Drafts {
  #held: Map<string, unknown>;
  readonly listeners = new Set<() => void>();

  constructor(readonly name: string) {
    this.#held = new Map(JSON.parse(tabStore.get(name) ?? "[]"));
  }

  get(key: string) {
    return this.#held.get(key) ?? undefined;
  }

  set(key: string, value: unknown) {
    this.#held.delete(key);
    if (value !== undefined) this.#held.set(key, value);
    tabStore.set(this.name, JSON.stringify([...this.#held].slice(-mostKept)));
    for (const listener of this.listeners) listener();
  }
}
