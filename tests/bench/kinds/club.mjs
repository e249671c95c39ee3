import assert from "node:assert/strict";
import { playUntil, settle } from "../../support/seat.mjs";
import { settings, tokenOf, Visitor } from "../../support/visitor.mjs";

/** A campaign with an account and a socket in every seat. The server's owner organises it, from the first seat. */
export class Club {
  /** Both by seat. */
  people = {};
  sockets = {};

  static form({ scenario, founders }) {
    return {
      name: "Bench",
      settings: { ...settings, members: founders, extra_budget: 10_000_000 },
      organiser_plays: true,
      scenario: Buffer.from(JSON.stringify(scenario())).toString("base64"),
    };
  }

  static async found(server, size) {
    const owner = await Visitor.signUp(server, server.ownerToken, "Owner");
    const { campaign, seats } = await owner.ok("POST", "/api/campaigns", Club.form(size));
    const club = Object.assign(new Club(), { server, size, owner, campaign });
    for (const { seat, link } of seats) {
      club.people[seat] = link ? await Visitor.signUp(server, tokenOf(link), `Member of ${seat}`) : owner;
    }
    await club.connect();
    return club;
  }

  async connect() {
    for (const [seat, person] of Object.entries(this.people)) this.sockets[seat] ??= await person.sit(this.campaign);
  }

  async disconnect() {
    await Promise.all(this.all.map((socket) => socket.close()));
    this.sockets = {};
  }

  get all() {
    return Object.values(this.sockets);
  }

  /** The organiser, who is elected Prime Minister. */
  get premier() {
    return this.all[0];
  }

  get view() {
    return this.premier.view;
  }

  holderOf(post) {
    return this.sockets[this.view.members.find((member) => member.post === post).seat];
  }

  async playUntil(window) {
    await playUntil(this.sockets, (view) => view.calendar.window === window || view.outcome);
    assert.equal(this.view.calendar.window, window);
  }

  /**
   * Sends `batches`, each `[seat, commands]`, with only the sender connected, which saves the time of telling the rest.
   * No refusal is allowed but those with a code in `harmless`.
   */
  async inBulk(batches, harmless = []) {
    await this.disconnect();
    for (const [seat, commands] of batches) {
      const socket = await this.people[seat].sit(this.campaign);
      for (const command of commands) {
        const reply = await socket.command(command);
        assert.ok(reply.type === "accepted" || harmless.includes(reply.code), JSON.stringify(reply));
        socket.frames.length = 0;
      }
      await socket.close();
    }
    await this.connect();
    await settle(this.sockets);
  }
}
