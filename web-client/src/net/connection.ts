import { immutableJSONPatch } from "immutable-json-patch";
import { isTransient, Outbox } from "./outbox";
import type { Answers, AnyQuery, Command, Entry, Frame, Patches, Scenario, Sections, View } from "./protocol";
import { Refusal } from "./protocol";
import { ReconnectingSocket } from "./reconnecting-socket";

const messageTooBig = 1009;

export type SeatState = {
  status: "connecting" | "online" | "offline";
  /** Why the server will not have this seat. Nothing more is tried. */
  denied?: Refusal;
  view?: View;
  scenario?: Scenario;
  entries: Entry[];
  unsent: number;
  /** The server's own reason for putting this seat off. */
  delay?: string;
};

/** With `public` the server sends no more than a spectator sees. */
export type Hello = { campaign: string; token?: string; public?: boolean };

export const connecting: SeatState = { status: "connecting", entries: [], unsent: 0 };

function merge(view: View | undefined, sections: Sections): View {
  const changes = Object.entries(sections).map(([name, section]) => [name, section ?? undefined]);
  return view && changes.length === 0 ? view : { ...view, ...Object.fromEntries(changes) };
}

function patched(view: View | undefined, patches: Patches = {}): Sections {
  const names = Object.keys(patches) as (keyof View)[];
  return Object.fromEntries(names.map((name) => [name, immutableJSONPatch(view?.[name], patches[name] ?? [])]));
}

/** One seat in one campaign. */
export class Connection {
  #state = connecting;
  #outbox = new Outbox();
  #socket: ReconnectingSocket;
  #turnedAway?: Refusal;
  #paging?: Promise<void>;
  #replies = new WeakMap<Command, Promise<unknown>>();

  constructor(
    hello: Hello,
    readonly changed: (state: SeatState) => void,
  ) {
    this.#socket = new ReconnectingSocket({
      opened: () => this.#socket.send({ type: "hello", protocol: 1, patches: true, ...hello }),
      received: (frame) => this.#receive(frame),
      lost: (code) => this.#lost(code),
    });
    this.ask({ kind: "scenario" }).then(
      (scenario) => this.#set({ scenario }),
      (refusal) => this.#denyAccess(refusal),
    );
  }

  /** Resolves when the command is accepted, however many connections that takes. Rejects with a Refusal. */
  async send(command: Command) {
    // A form that is left and opened again does not know that it is still waiting, so it may be sent twice.
    const last = this.#outbox.unsent.at(-1);
    const waiting = last && JSON.stringify(last) === JSON.stringify(command) ? this.#replies.get(last) : undefined;
    const reply = waiting ?? this.#outbox.add({ type: "command", command });
    this.#replies.set(command, reply);
    this.#set({});
    await reply.finally(() => this.#set({}));
  }

  ask<Asked extends AnyQuery>(query: Asked) {
    return this.#outbox.add({ type: "query", query }) as Promise<Answers[Asked["kind"]]>;
  }

  /** Those who ask at the same time share one page. */
  loadOlderEntries() {
    this.#paging ??= this.#loadPage().finally(() => {
      this.#paging = undefined;
    });
    return this.#paging;
  }

  async #loadPage() {
    const before = this.#state.entries[0]?.number;
    if (before === undefined) return;
    const { entries } = await this.ask({ kind: "log", before });
    if (this.#state.entries[0]?.number === before) this.#set({ entries: [...entries, ...this.#state.entries] });
  }

  close() {
    this.#outbox.pause();
    this.#socket.close();
  }

  get #delay() {
    return (this.#turnedAway ?? this.#outbox.delay)?.message;
  }

  #set(change: Partial<SeatState>) {
    this.#state = { ...this.#state, ...change, unsent: this.#outbox.unsent.length, delay: this.#delay };
    this.changed(this.#state);
  }

  #receive(frame: Frame) {
    const { view, entries } = this.#state;
    if (frame.type === "welcome") {
      this.#turnedAway = undefined;
      this.#set({ status: "online", view: merge(undefined, frame.view), entries: frame.entries });
      this.#outbox.resume((request) => this.#socket.send(request));
    }
    if (frame.type === "update")
      this.#set({
        view: merge(view, { ...frame.sections, ...patched(view, frame.patches) }),
        entries: [...entries, ...frame.entries],
      });
    if (frame.type === "accepted") this.#outbox.answer(frame.id);
    if (frame.type === "answer") this.#outbox.answer(frame.id, frame.result);
    if (frame.type === "refused") this.#refused(frame.id, new Refusal(frame.code, frame.message));
    if (this.#delay !== this.#state.delay) this.#set({});
  }

  #refused(id: string | null, refusal: Refusal) {
    if (refusal.code === "bad_token") this.#denyAccess(refusal);
    else if (id === null && isTransient(refusal)) this.#comeBackLater(refusal);
    else if (this.#state.status === "online") this.#outbox.refuse(id, refusal);
    else this.#denyAccess(refusal);
  }

  #comeBackLater(refusal: Refusal) {
    this.#turnedAway = refusal;
    this.#socket.drop();
  }

  #lost(code?: number) {
    this.#outbox.pause();
    if (code === messageTooBig) this.#outbox.refuse(null, new Refusal("bad_frame", "That is too long to send."));
    this.#set({ status: "offline" });
  }

  #denyAccess(refusal: Refusal) {
    this.close();
    this.#set({ denied: refusal });
  }
}
