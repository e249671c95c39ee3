import type { Frame } from "./protocol";

const firstDelayMs = 400;
const longestDelayMs = 10_000;
const replyTimeoutMs = 20_000;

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

  constructor(readonly listener: Listener) {
    addEventListener("online", this.#connect);
    document.addEventListener("visibilitychange", this.#connect);
    this.#connect();
  }

  #connect = () => {
    if (this.#socket) return;
    clearTimeout(this.#reconnectTimer);
    const socket = new WebSocket(`${location.origin.replace(/^http/, "ws")}/ws`);
    socket.onopen = () => this.listener.opened();
    socket.onclose = ({ code }) => this.drop(code);
    socket.onmessage = ({ data }) => {
      const frame: Frame = JSON.parse(data);
      if (frame.type === "welcome") this.#failures = 0;
      this.#cancelReplyTimer();
      this.listener.received(frame);
    };
    this.#socket = socket;
    this.#expectReply();
  };

  // A phone that changes network can keep a dead socket open for minutes.
  #expectReply() {
    this.#replyTimer ??= setTimeout(() => this.drop(), replyTimeoutMs);
  }

  #cancelReplyTimer() {
    clearTimeout(this.#replyTimer);
    this.#replyTimer = undefined;
  }

  #disconnect() {
    this.#cancelReplyTimer();
    clearTimeout(this.#reconnectTimer);
    if (this.#socket) Object.assign(this.#socket, { onopen: null, onclose: null, onmessage: null }).close();
    this.#socket = undefined;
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
    removeEventListener("online", this.#connect);
    document.removeEventListener("visibilitychange", this.#connect);
  }
}
