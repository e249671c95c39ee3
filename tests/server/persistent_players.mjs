import assert from "node:assert/strict";
import WebSocket from "ws";
import { Seat } from "../support/seat.mjs";
import { eventually, Signal } from "../support/signal.mjs";
import { say } from "./setup.mjs";

/** One seat's client, which does as the protocol advises: it reconnects, and resends under the same id. */
class Player {
  /** Every log entry and vote that any of its sockets was ever shown, as JSON. */
  seen = { entries: new Set(), votes: new Set() };
  #seat = null;
  #busy = Promise.resolve();

  constructor(crowd, campaign, id, token) {
    Object.assign(this, { crowd, campaign, id, token });
  }

  get view() {
    return this.#seat.view;
  }

  awaited() {
    return this.#seat?.view && this.#seat.awaited();
  }

  drop() {
    this.#seat?.socket.terminate();
  }

  /** Resolves once its view has everything that was acknowledged before the call. */
  catchUp() {
    return this.#insist((seat) => seat.query({ kind: "log", before: 1 }));
  }

  command(command, id) {
    return this.#insist((seat) => seat.command(command, id));
  }

  #insist(send) {
    this.#busy = this.#busy.then(() => eventually(() => this.#attempt(send), `a reply to ${this.id}`));
    return this.#busy;
  }

  async #attempt(send) {
    if (this.crowd.dismissed) throw new Error("The players have gone home.");
    const isOpen = () => this.#seat?.socket.readyState === WebSocket.OPEN;
    let reply;
    try {
      if (!isOpen()) await this.#connect();
      if (!this.#seat.view) reply = await this.#seat.hello({ campaign: this.campaign, token: this.token });
      if (this.#seat.view) reply = await send(this.#seat);
    } catch (error) {
      if (isOpen()) throw error;
      return false;
    }
    if (reply.type !== "refused") return true;
    assert.equal(reply.code, "try_again", `${this.id} got ${JSON.stringify(reply)}`);
    this.crowd.note("refusals");
    return false;
  }

  async #connect() {
    this.#seat = await Seat.connect(this.crowd.server);
    this.#seat.socket.on("message", (data) => {
      const { view, sections, entries = [] } = JSON.parse(data);
      for (const { number, at, text } of entries) this.seen.entries.add(JSON.stringify([number, Date.parse(at), text]));
      for (const { id, votes } of (view ?? sections)?.motions ?? [])
        for (const [seat, vote] of Object.entries(votes)) this.seen.votes.add(JSON.stringify([id, seat, vote]));
    });
  }
}

/** The ten players of a demo campaign, and the commands that they have had acknowledged. */
class Club {
  acknowledged = [];
  #sent = 0;
  #lastSitting = null;

  constructor(crowd, { campaign, seats }) {
    Object.assign(this, { crowd, campaign });
    this.players = Object.entries(seats).map(([id, token]) => new Player(crowd, campaign, id, token));
    /** Every command's id begins with this, and nothing else that goes to the database holds it. */
    this.mark = `order-${campaign}-`;
  }

  get ended() {
    return this.players.some(({ view }) => view?.calendar.window === "ended");
  }

  catchUp() {
    return Promise.all(this.players.map((player) => player.catchUp()));
  }

  speak(player) {
    return this.#send(player, (id) => say(`Speech ${id}`));
  }

  /** Only one move is made at a time, from a view that has caught up, so the rules have no cause to refuse it. */
  async move() {
    const player = this.players.find((each) => each.awaited());
    if (!player) return this.catchUp();
    await player.catchUp();
    const { calendar, actions } = player.view;
    const motion = actions.find(({ kind }) => kind === "table_motion");
    // Awaited suggestions alone would never open a division.
    const opens = motion && this.#lastSitting !== calendar.window_id;
    if (opens) this.#lastSitting = calendar.window_id;
    const action = opens ? motion : player.awaited();
    if (action) await this.#send(player, () => action.suggestion);
  }

  async #send(player, commandFor) {
    const id = `${this.mark}${++this.#sent}`;
    const command = commandFor(id);
    await player.command(command, id);
    this.acknowledged.push({ id, seat: player.id, command });
    this.crowd.note("acknowledgements");
  }
}

/** The players of all a server's demo campaigns. */
export class Crowd {
  counts = { acknowledgements: 0, refusals: 0 };
  dismissed = false;
  #changed = new Signal();
  #playing = false;
  #loops = [];

  constructor(server) {
    this.server = server;
    this.clubs = server.demos.map((demo) => new Club(this, demo));
  }

  get players() {
    return this.clubs.flatMap(({ players }) => players);
  }

  replace(club, demo) {
    for (const player of club.players) player.drop();
    this.clubs[this.clubs.indexOf(club)] = new Club(this, demo);
  }

  note(what) {
    this.counts[what]++;
    this.#changed.raise();
  }

  /** Resolves when there have been that many more acknowledgements or refusals. */
  more(what, count) {
    const target = this.counts[what] + count;
    return this.until(() => this.counts[what] >= target, `${count} more ${what}`);
  }

  /** It fails at once if a player has. */
  until(condition, what) {
    return this.#changed.until(condition, what);
  }

  catchUp() {
    return Promise.all(this.clubs.map((club) => club.catchUp()));
  }

  /** In each campaign the game goes on and two members talk, until `rest`. `pick` chooses them from a list. */
  play(pick) {
    this.#playing = true;
    const repeat = async (act, wanted = () => true) => {
      while (this.#playing && wanted()) await act();
    };
    this.#loops = this.clubs.flatMap((club) => {
      const first = pick(club.players);
      const speakers = [first, pick(club.players.filter((player) => player !== first))];
      const unfinished = () => !club.ended;
      return [repeat(() => club.move(), unfinished), ...speakers.map((player) => repeat(() => club.speak(player)))];
    });
    for (const loop of this.#loops) loop.catch((error) => this.#changed.end(error.message));
  }

  /** Resolves when every command that was sent has been acknowledged. */
  async rest() {
    this.#playing = false;
    await Promise.all(this.#loops);
    await this.catchUp();
  }

  dismiss() {
    this.dismissed = true;
    for (const player of this.players) player.drop();
  }
}
