import { call } from "../../net/api";
import { type LobbyNotebook, type LobbyVisit, Refusal } from "../../net/protocol";
import { deviceStore } from "../../ui/storage";
import { messageOf } from "../../ui/use-attempt";
import { merge } from "./merge";

const pauseMs = 800;
const retryMs = 5000;

/** What is typed, and the server's text that it grew from. `sent` may have been stored, though no answer came. */
type Draft = { text: string; base: string; sent?: string };

const mergedWith = (theirs: string, { text, base, sent }: Draft) => merge(theirs === sent ? sent : base, text, theirs);

/** One person's notebook. The device holds what is typed until the server does, and saving goes on off the page. */
export class Notebook {
  /** As the server last gave it. */
  stored?: LobbyNotebook;
  /** Why the last exchange with the server failed. */
  trouble?: string;
  /** Another device's lines have been put in among this one's. */
  merged = false;
  /** Set while it is on the screen. */
  changed?: () => void;

  #draft: Draft = { text: "", base: "" };
  #busy = false;
  #timer?: ReturnType<typeof setTimeout>;
  readonly #prefix: string;
  // Each tab has its own, or two without a signal would overwrite each other.
  readonly #key: string;
  readonly #call: (method: string, body?: unknown) => Promise<LobbyNotebook>;
  /** The cookie may have become another member's since this was opened, and his notebook must not get these words. */
  readonly #checkKeeper: () => Promise<void>;

  constructor(campaign: string, keeper: string, token?: string) {
    this.#prefix = `notebook ${campaign} ${keeper} `;
    this.#key = this.#prefix + Math.random();
    this.#call = (method, body) => call(method, ["campaigns", campaign, "notebook"], body, token);
    this.#checkKeeper = async () => {
      const visit = await call<LobbyVisit>("GET", ["campaigns", campaign, "visit"], undefined, token);
      if (visit.keeper !== keeper) throw new Error("Somebody else is signed in here now.");
    };
    const catchUp = () => (this.changed || this.unsaved) && this.sync();
    for (const event of ["online", "focus", "visibilitychange"]) addEventListener(event, catchUp);
  }

  get text() {
    return this.#draft.text;
  }

  get unsaved() {
    return this.#draft.text !== this.#draft.base || this.#draft.sent !== undefined;
  }

  /** How many more characters it will hold. Below 0 it cannot be saved. */
  get room() {
    return (this.stored?.most_characters ?? 0) - [...this.text].length;
  }

  write(text: string) {
    this.#keep({ text });
    this.#syncIn(pauseMs);
  }

  /** Takes in what other devices have written, and saves what this one has. */
  async sync() {
    if (this.#busy) return;
    this.#busy = true;
    clearTimeout(this.#timer);
    try {
      // A save is refused if it is behind, so it need not ask first.
      const mayJustSave = this.unsaved && this.room >= 0 && this.#draft.sent === undefined;
      const stored = mayJustSave ? undefined : await this.#call("GET");
      await this.#checkKeeper();
      if (stored) this.#takeIn(stored);
      if (this.unsaved && this.room >= 0) await this.#save();
      this.trouble = undefined;
    } catch (failure) {
      const outrun = failure instanceof Refusal && failure.code === "stale";
      this.trouble = outrun ? undefined : messageOf(failure);
    }
    this.#busy = false;
    if (this.unsaved && this.room >= 0) this.#syncIn(this.trouble ? retryMs : pauseMs);
    this.changed?.();
  }

  #syncIn(delayMs: number) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.sync(), delayMs);
  }

  #takeIn(stored: LobbyNotebook) {
    const { base, sent } = this.#draft;
    this.merged ||= this.unsaved && stored.text !== base && stored.text !== sent;
    let text = mergedWith(stored.text, this.#draft);
    const leftBehind = this.stored ? [] : deviceStore.keys().filter((key) => key.startsWith(this.#prefix));
    for (const key of leftBehind) {
      const left = deviceStore.get(key);
      if (left) text = merge(stored.text, mergedWith(stored.text, JSON.parse(left)), text);
    }
    this.stored = stored;
    this.#keep({ text, base: stored.text, sent: undefined });
    for (const key of leftBehind) deviceStore.remove(key);
  }

  async #save() {
    const { text } = this;
    this.#keep({ sent: text });
    this.stored = await this.#call("PUT", { text, replaces: this.stored?.revision });
    this.#keep({ base: text, sent: undefined });
  }

  #keep(change: Partial<Draft>) {
    this.#draft = { ...this.#draft, ...change };
    if (this.unsaved) deviceStore.set(this.#key, JSON.stringify(this.#draft));
    else deviceStore.remove(this.#key);
    this.changed?.();
  }
}

const opened = new Map<string, Notebook>();

export function notebookOf(campaign: string, keeper: string, token?: string) {
  const key = `${campaign} ${keeper} ${token}`;
  const notebook = opened.get(key) ?? new Notebook(campaign, keeper, token);
  opened.set(key, notebook);
  return notebook;
}
