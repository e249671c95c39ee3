import type { Frame } from "../protocol";

const firstDelayMs = 400;
const longestDelayMs = 10_000;
const patienceMs = 20_000;

/** How long to wait after so many failures. The jitter keeps a club from all calling back at once. */
export const backoffMs = (failures: number) =>
  Math.min(longestDelayMs, firstDelayMs * 2 ** failures) * (0.5 + Math.random() / 2);

type Listener = { opened(): void; received(frame: Frame): void; lost(code?: number): void };

/** A WebSocket that dials again whenever it is lost, until it is closed. */
export class Line {
  #socket?: WebSocket;
  #failures = 0;
  #redial?: number;
  #silence?: number;

  constructor(readonly listener: Listener) {
    addEventListener("online", this.#dial);
    document.addEventListener("visibilitychange", this.#dial);
    this.#dial();
  }

  #dial = () => {
    if (this.#socket) return;
    clearTimeout(this.#redial);
    const socket = new WebSocket(`${location.origin.replace(/^http/, "ws")}/ws`);
    socket.onopen = () => this.listener.opened();
    socket.onclose = ({ code }) => this.drop(code);
    socket.onmessage = ({ data }) => {
      const frame: Frame = JSON.parse(data);
      if (frame.type === "welcome") this.#failures = 0;
      this.#heard();
      this.listener.received(frame);
    };
    this.#socket = socket;
    this.#expectReply();
  };

  // A phone that changes network can keep a dead socket open for minutes.
  #expectReply() {
    this.#silence ??= setTimeout(() => this.drop(), patienceMs);
  }

  #heard() {
    clearTimeout(this.#silence);
    this.#silence = undefined;
  }

  #hangUp() {
    this.#heard();
    clearTimeout(this.#redial);
    if (this.#socket) Object.assign(this.#socket, { onopen: null, onclose: null, onmessage: null }).close();
    this.#socket = undefined;
  }

  send(frame: object) {
    this.#socket?.send(JSON.stringify(frame));
    this.#expectReply();
  }

  drop(code?: number) {
    this.#hangUp();
    this.#redial = setTimeout(this.#dial, backoffMs(this.#failures++));
    this.listener.lost(code);
  }

  close() {
    this.#hangUp();
    removeEventListener("online", this.#dial);
    document.removeEventListener("visibilitychange", this.#dial);
  }
}
