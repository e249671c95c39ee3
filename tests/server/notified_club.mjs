import { Clock } from "../support/clock.mjs";
import { HookServer } from "../support/hooks.mjs";
import { everything } from "../support/mail.mjs";
import { settle } from "../support/seat.mjs";
import { eventually } from "../support/signal.mjs";
import { Visitor } from "../support/visitor.mjs";
import { PacedClub } from "./paced_club.mjs";
import { unlimited } from "./setup.mjs";

export const burstSeconds = 20;

/** A server on an injected clock, with its owner signed up and a chat service that it may post to. */
export class NotifiedClub extends PacedClub {
  static async open(t, shared, { args = [], allowHooks = true, env = () => ({}) } = {}) {
    const clock = new Clock();
    const hooks = await HookServer.start();
    t.after(() => hooks.stop());
    const all = [...unlimited, ...clock.options, ...(allowHooks ? hooks.options : []), ...args];
    const serve = (databaseUrl) => shared.serve(t, { demo: 0, args: all, databaseUrl, run: { env: env(hooks) } });
    const served = await serve();
    t.after(() => clock.remove());
    const owner = await Visitor.signUp(served.server, served.server.ownerToken, "Owner");
    return Object.assign(new NotifiedClub({ ...served, clock, serve, owner }), { hooks });
  }

  /** Adds a webhook at that path of the chat service. */
  hook(service, path, { visitor = this.owner, occasions = everything, list = "/api/channels" } = {}) {
    return visitor.ok("POST", list, { service, address: this.hooks.url + path, occasions });
  }

  test({ id }) {
    return this.owner.ok("POST", `/api/channels/${id}/test`);
  }

  /** Resolves to one of the owner's channels, once `condition` holds of it. */
  channel({ id }, condition) {
    return eventually(async () => {
      const found = (await this.owner.ok("GET", "/api/channels")).channels.find((each) => each.id === id);
      return condition(found) && found;
    }, condition.toString());
  }

  /** The Prime Minister tables a resolution, which opens a division. */
  async move(text, id) {
    const [premier] = this.seats;
    await premier.play({ ...premier.action("table_motion").suggestion, measures: [{ kind: "resolution", text }] }, id);
    await settle(this.seats);
    return premier.view.motions.at(-1).id;
  }

  /** Lets bursts end until that subscription has a push, and resolves to what it says. */
  async pushTo(subscription) {
    await eventually(() => subscription.unread > 0 || this.clock.advance(burstSeconds), "a push");
    return (await subscription.next()).payload;
  }

  /** Lets the burst end, and resolves when the outbox is empty. */
  flush() {
    this.clock.advance(burstSeconds);
    return eventually(async () => (await this.sql("SELECT count(*) FROM outbox")) === "0", "the outbox to empty");
  }
}
