import assert from "node:assert/strict";
import { test } from "node:test";
import { Clock } from "../support/clock.mjs";
import { openSeats, playUntil, settle } from "../support/seat.mjs";
import { Server } from "../support/server.mjs";
import { Chromium } from "./chromium.mjs";

/** Options for a demo whose dice give the Dervishes enough men for two forces. */
export const largeRising = { seed: "large rising" };

/** A server and a Chromium. In a demo campaign, the members who are not in a browser play by socket. */
export class Club {
  /** With `time`, the server's clock starts there and moves only when told. */
  static async start({ demo = 1, time, seed, args = [] } = {}) {
    const club = new Club();
    club.clock = time && new Clock(time);
    club.server = await Server.start({
      demo,
      seed,
      args: ["--commands-per-second", "0", ...args, ...(club.clock?.options ?? [])],
    });
    try {
      club.chromium = await Chromium.launch();
      if (demo) club.seats = await openSeats(club.server);
    } catch (error) {
      await club.close();
      throw error;
    }
    return club;
  }

  async visit(address, options) {
    const page = await this.chromium.newPage(options);
    await page.goto(address);
    return page;
  }

  sit(seat, options) {
    return this.visit(this.server.demoLink(seat), options);
  }

  playUntil(window) {
    return playUntil(this.seats, (view) => view.calendar.window === window);
  }

  /** A seat's view, once it has caught up. */
  async view(seat = "prime_minister") {
    await settle(this.seats);
    return this.seats[seat].view;
  }

  /** Votes for the open motion until it is carried, and resolves to it. */
  async carry() {
    const open = (view) => view.motions.find((motion) => motion.status === "open");
    const { id } = await this.seats.prime_minister.until(({ view }) => open(view));
    for (const seat of Object.values(this.seats)) {
      if (open(await this.view())) await seat.play({ kind: "cast_vote", motion: id, vote: "yea" });
    }
    const motion = (await this.view()).motions.find((each) => each.id === id);
    assert.equal(motion.status, "carried");
    return motion;
  }

  attackKhartoum(measures) {
    return this.attack("sudan_8", measures);
  }

  /** Plays up to a Dervish attack on a box. The House first carries `measures`, if there are any. */
  async attack(box, measures) {
    const mahdi = this.seats.general_south_africa;
    await mahdi.play({ ...mahdi.action("native_orders").suggestion, orders: [{ kind: "deploy", box }] });
    await mahdi.play(mahdi.action("done").suggestion);
    if (measures) {
      await this.playUntil("sitting");
      const premier = this.seats.prime_minister;
      await premier.play({ ...premier.action("table_motion").suggestion, measures });
      await this.carry();
    }
    await this.playUntil("contact");
    await mahdi.play({ ...mahdi.action("attack").suggestion, boxes: [box] });
    await mahdi.play(mahdi.action("done").suggestion);
    await this.playUntil("battles");
  }

  async close() {
    await this.chromium?.close();
    await this.server.dispose();
    this.clock?.remove();
  }
}

/** A test with a club of its own, which also fails on any fault in any page. */
export function clubTest(name, body, options) {
  test(name, async (t) => {
    const club = await Club.start(options);
    try {
      await body(club, t);
    } finally {
      await club.close();
      assert.deepEqual(club.chromium.faults, []);
    }
  });
}
