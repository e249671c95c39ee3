import type { Frame } from "./protocol";

const firstDelayMs = 400;
const longestDelayMs = 10_000;
const replyTimeoutMs = 20_000;
const probeEveryMs = 20_000;
const probeTimeoutMs = 6_000;

/** The least that protocol 1 answers: a page of the log with nothing in it. */
const probe = { type: "query", id: "probe", query: { kind: "log", before: 1 } };

const wakingEvents = ["online", "offline", "focus", "pageshow", "visibilitychange"];

/** How long to wait after so many failures. The jitter keeps a club from all calling back at once. */
export const backoffMs = (failures: number) =>
  Math.min(longestDelayMs, firstDelayMs * 2 ** failures) * (0.5 + Math.random() / 2);

type Listener = { opened(): void; received(frame: Frame): void; lost(code?: number): void };

/** A WebSocket that reconnects whenever it is lost, until it is closed. */
export class ReconnectingSocket {
  #socket?: WebSocket;
  #failures = 0;
  #reconnectTimer?: number;
  #replyTimer?: number;
  #probeTimer?: number;
  #welcomed = false;

  constructor(readonly listener: Listener) {
    for (const event of wakingEvents) addEventListener(event, this.#wake);
    this.#connect();
  }

  #wake = () => (this.#socket ? this.#probe() : this.#connect());

  // Phones send no TCP keepalive, so a socket that has died looks open until something is sent on it.
  #probe = () => {
    if (!this.#welcomed || document.hidden) return;
    this.#stopWaiting();
    this.#expectReply(probeTimeoutMs);
    this.send(probe);
  };

  #connect = () => {
    clearTimeout(this.#reconnectTimer);
    const socket = new WebSocket(`${location.origin.replace(/^http/, "ws")}/ws`);
    socket.onopen = () => this.listener.opened();
    socket.onclose = ({ code }) => this.drop(code);
    socket.onmessage = ({ data }) => {
      const frame: Frame = JSON.parse(data);
      if (frame.type === "welcome") {
        this.#failures = 0;
        this.#welcomed = true;
      }
      this.#stopWaiting();
      this.#probeTimer = setTimeout(this.#probe, probeEveryMs);
      this.listener.received(frame);
    };
    this.#socket = socket;
    this.#expectReply();
  };

  #expectReply(withinMs = replyTimeoutMs) {
    this.#replyTimer ??= setTimeout(() => this.drop(), withinMs);
  }

  #stopWaiting() {
    clearTimeout(this.#replyTimer);
    clearTimeout(this.#probeTimer);
    this.#replyTimer = undefined;
  }

  #disconnect() {
    this.#stopWaiting();
    clearTimeout(this.#reconnectTimer);
    if (this.#socket) Object.assign(this.#socket, { onopen: null, onclose: null, onmessage: null }).close();
    this.#socket = undefined;
    this.#welcomed = false;
  }

  send(frame: object) {
    this.#socket?.send(JSON.stringify(frame));
    this.#expectReply();
  }

  drop(code?: number) {
    this.#disconnect();
    this.#reconnectTimer = setTimeout(this.#connect, backoffMs(this.#failures++));
    this.listener.lost(code);
  }

  close() {
    this.#disconnect();
    for (const event of wakingEvents) removeEventListener(event, this.#wake);
  }
}
