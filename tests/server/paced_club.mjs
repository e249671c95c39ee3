import { readFileSync } from "node:fs";
import { Clock } from "../support/clock.mjs";
import { playUntil, Seat, settle } from "../support/seat.mjs";
import { eventually } from "../support/signal.mjs";
import { tokenOf, Visitor } from "../support/visitor.mjs";
import { unlimited } from "./setup.mjs";

export const daily = { pace: "daily", time_zone: "UTC" };
export const timesUp = (entries) => entries.filter(({ text }) => text.startsWith("Time is up")).length;
export const givenBack = (entries) => entries.map(({ text }) => text).filter((text) => text.includes("given back"));

/** The built-in scenario with nothing to disturb it, so that on any dice a month is one sitting. */
function lastingPeace() {
  const scenario = JSON.parse(readFileSync(new URL("../../core/scenarios/sun_never_sets.json", import.meta.url)));
  const { politics } = scenario.tables;
  politics.unshift(...Array(50).fill(politics[0]));
  scenario.cards = [{ id: "calm", title: "Calm", text: "Nothing stirs.", modifiers: {} }];
  scenario.map.sea_lanes = scenario.map.sea_lanes.filter((lane) => !lane.opened_by);
  return Buffer.from(JSON.stringify(scenario)).toString("base64");
}

/** A small club in its first sitting, at the daily pace. The first of `seats` is organiser and Prime Minister. */
export class PacedClub {
  static #members = 0;

  /** On a server of its own, whose clock is injected unless `realClock`. */
  static async start(t, shared, { realClock = false, databaseUrl, ...options } = {}) {
    const clock = realClock ? null : new Clock();
    const args = [...unlimited, ...(clock?.options ?? [])];
    const serve = (url) => shared.serve(t, { demo: 0, args, databaseUrl: url });
    const served = await serve(databaseUrl);
    t.after(() => clock?.remove());
    const owner = await Visitor.signUp(served.server, served.server.ownerToken, "Owner");
    return new PacedClub({ ...served, clock, serve, owner }).found(options);
  }

  constructor({ server, databaseUrl, sql, clock, serve, owner }) {
    Object.assign(this, { server, databaseUrl, sql, clock, serve, owner });
  }

  async found({ members = 2, months = 48, scenario = lastingPeace() } = {}) {
    const { campaign, seats: roll } = await this.owner.ok("POST", "/api/campaigns", {
      name: "By post",
      settings: { months, fog: "hidden", members },
      organiser_plays: true,
      scenario,
    });
    this.campaign = campaign;
    this.visitors = [this.owner];
    for (const { link } of roll.filter((seat) => seat.link))
      this.visitors.push(await Visitor.signUp(this.server, tokenOf(link), `Member ${++PacedClub.#members}`));
    for (const seat of await this.sit())
      await seat.play({ ...seat.action("cast_ballot").suggestion, candidates: [roll[0].seat] });
    await playUntil(this.seats, (view) => view.calendar.window === "sitting");
    await this.seats[0].play({ kind: "set_pacing", pacing: daily });
    await settle(this.seats);
    return this;
  }

  /** Opens a new socket for each member. */
  async sit(server = this.server) {
    const open = (visitor) =>
      Seat.open(server, { campaign: this.campaign }, visitor.socketOptions(this.publicUrl ?? server.url));
    this.seats = await Promise.all(this.visitors.map(open));
    return this.seats;
  }

  leave() {
    return Promise.all(this.seats.map((seat) => seat.close()));
  }

  /** Resolves when a server has seen the present time, and nothing is left that is due by it. */
  caughtUp() {
    const { now } = this.clock;
    const statement = `SELECT at = ${now} AND NOT EXISTS (SELECT FROM alarms WHERE due <= ${now}) FROM heartbeat`;
    return eventually(async () => (await this.sql(statement)) === "t", "what is due to be done");
  }

  /** Moves the clock by five seconds or more, which is how often a server notes the time. */
  reach(time) {
    this.clock.set(time);
    return this.caughtUp();
  }
}
