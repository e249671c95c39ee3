import { Clock } from "../support/clock.mjs";
import { foundAtWar } from "../support/dispute.mjs";
import { HookServer } from "../support/hooks.mjs";
import { MailServer } from "../support/mail.mjs";
import { playUntil, Seat, settle } from "../support/seat.mjs";
import { settings, tokenOf, Visitor } from "../support/visitor.mjs";
import { unlimited } from "./setup.mjs";

export const members = [
  "prime_minister",
  "general_india",
  "general_afghanistan",
  "general_china",
  "general_south_africa",
  "auxiliary_egypt",
  "general_egypt",
  "auxiliary_india_1",
  "auxiliary_india_2",
  "auxiliary_natal",
];
export const insiders = ["spectator", "organiser", ...members];
/** The outsider is a member of another campaign. Neither he nor the owner has any part in this one. */
export const signedIn = ["owner", "outsider", "replaced", "organiser", ...members];
/** The link holder is a stranger who has whichever link a route asks for. The programs have only a seat's token. */
export const everyone = ["stranger", "link_holder", "spectator", "outsiders_program", "replaceds_program", ...signedIn];
export const allBut = (roles, ...excepted) => roles.filter((role) => !excepted.includes(role));
/** The general in India has replaced a member who was removed. */
export const clubVoters = allBut(members, "general_india");

const seatTokenOf = async (visitor, campaign) => (await visitor.ok("POST", `/api/campaigns/${campaign}/token`)).token;

/** Somebody in every role, around a campaign at war. `people` has the accounts, and `tokens` the tokens, by role. */
export class Cast {
  static async assemble(t, shared) {
    const [clock, hooks, mail] = [new Clock(), await HookServer.start(), await MailServer.start()];
    t.after(() => Promise.all([hooks.stop(), mail.stop()]));
    const args = [...unlimited, ...clock.options, ...hooks.options, ...mail.options];
    const { server, databaseUrl } = await shared.serve(t, { demo: 0, args });
    t.after(() => clock.remove());

    const owner = await Visitor.signUp(server, server.ownerToken, "Owner");
    const other = await owner.found("Another club", false);
    const organiser = await Visitor.signUp(server, tokenOf(other.seats[0].link), "Organiser");
    const outsider = await Visitor.signUp(server, tokenOf(other.seats[1].link), "Outsider");
    await owner.ok("PUT", `/api/accounts/${organiser.account.id}/permission`, { may_organise: true });
    const { campaign, seats, visitors } = await foundAtWar(organiser);
    const people = { owner, organiser, outsider, ...visitors, replaced: visitors.general_india };
    const tokens = { outsiders_program: await seatTokenOf(outsider, other.campaign) };

    const cast = Object.assign(new Cast(), { server, databaseUrl, clock, hooks, mail, people, tokens });
    await Promise.all(Object.values(seats).map((seat) => seat.close()));
    cast.ids = Object.fromEntries(members.map((role) => [role, seats[role].view.me]));
    await cast.#replace(campaign);
    people.general_india = await Visitor.signUp(server, cast.spentLink, "Successor");
    return cast;
  }

  /** The same people in the same roles, around a new campaign at its election or else at its set-up. */
  async anew({ set_up } = {}) {
    const { people } = this;
    const cast = Object.assign(new Cast(), this, { tokens: { ...this.tokens } });
    const { campaign, seats } = await people.organiser.ok("POST", "/api/campaigns", {
      name: "Afresh",
      settings,
      organiser_plays: false,
      set_up,
    });
    const accept = (role, token) => people[role].ok("POST", "/api/invitations/accept", { token });
    for (const [index, role] of members.entries())
      await accept(role === "general_india" ? "replaced" : role, tokenOf(seats[index].link));
    cast.ids = Object.fromEntries(members.map((role, index) => [role, seats[index].seat]));
    await cast.#replace(campaign);
    await accept("general_india", cast.spentLink);
    return cast;
  }

  async #replace(campaign) {
    Object.assign(this, { campaign, path: `/api/campaigns/${campaign}` });
    this.tokens.replaceds_program = await seatTokenOf(this.people.replaced, campaign);
    await this.organise("DELETE", `seats/${this.ids.general_india}/member`);
    this.spentLink = tokenOf((await this.organise("POST", `seats/${this.ids.general_india}/invitation`)).link);
    await this.admitSpectator();
  }

  async admitSpectator() {
    this.tokens.spectator = tokenOf((await this.organise("POST", "spectators")).link);
  }

  organise(method, place, body) {
    return this.people.organiser.ok(method, `${this.path}/${place}`, body);
  }

  /** A new socket with that role's cookie, if he has one, and the hello that he would send. */
  async connect(role) {
    const seat = await Seat.connect(this.server, this.people[role]?.socketOptions());
    return { seat, hello: { campaign: this.campaign, token: this.tokens[role] } };
  }

  async sit() {
    this.seats = {};
    for (const role of insiders) {
      const options = this.people[role]?.socketOptions();
      this.seats[role] = await Seat.open(this.server, { campaign: this.campaign, token: this.tokens[role] }, options);
    }
    return this;
  }

  get view() {
    return this.seats.organiser.view;
  }

  get window() {
    return this.view.calendar.window_id;
  }

  /** Afterwards `view` shows what it did. */
  async play(role, command) {
    await this.seats[role].play(command);
    await this.seats.organiser.barrier();
  }

  playUntil(window) {
    return playUntil(this.seats, ({ calendar }) => calendar.window === window);
  }

  /** Resolves to the motion's id. */
  async move(role, measure) {
    const kind = role === "prime_minister" ? "table_motion" : "propose_motion";
    await this.play(role, { kind, window: this.window, measures: [measure] });
    return this.view.motions.at(-1).id;
  }

  async carry(measure) {
    const motion = await this.move("prime_minister", measure);
    const isOpen = () => this.view.motions.some(({ id, status }) => id === motion && status === "open");
    for (const role of clubVoters) if (isOpen()) await this.play(role, { kind: "cast_vote", motion, vote: "yea" });
  }

  /** Resolves to the petition's id. */
  async petition(role, request) {
    await this.play(role, { kind: "open_petition", request, reason: "For good order" });
    return this.view.affairs.petition.id;
  }

  async grant(request) {
    const petition = await this.petition("organiser", request);
    for (const role of clubVoters)
      if (this.view.affairs.petition) await this.play(role, { kind: "answer_petition", petition, vote: "yea" });
  }

  /** Goes back to the start of the latest window of that kind. */
  async rewind(kind) {
    const left = this.window;
    const ids = this.view.affairs.windows.filter(({ window }) => window === kind).map(({ id }) => id);
    await this.grant({ kind: "rewind", window: Math.max(...ids) });
    await this.seats.organiser.until(({ view }) => view.calendar.window_id !== left);
    await settle(this.seats);
  }
}
