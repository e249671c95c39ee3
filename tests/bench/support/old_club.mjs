import { playUntil } from "../support/seat.mjs";
import { tokenOf, Visitor } from "../support/visitor.mjs";
import { tableMotion, withSeats } from "./division.mjs";

const attempts = 20;
const hasEnded = (view) => view.calendar.window === "ended";

function monthOf({ calendar, settings }) {
  const count = (month) => Number(month.slice(0, 4)) * 12 + Number(month.slice(5));
  return settings.months - count(calendar.last_month) + count(calendar.month);
}

/** He votes for a bot and asks for a minor post, so that the Empire is governed although he does nothing else. */
function idleMove(seat) {
  const { me, members, calendar } = seat.view;
  if (calendar.window === "election") {
    const candidates = [members.find((member) => member.seat !== me).seat];
    return { kind: "cast_ballot", window: calendar.window_id, candidates, posts: ["auxiliary_india_1"] };
  }
  const awaited = seat.view.actions.filter((action) => action.awaited);
  if (!awaited.length) throw new Error(`The one person is not awaited in ${JSON.stringify(calendar)}`);
  return (awaited.find(({ kind }) => kind === "done") ?? awaited[0]).suggestion;
}

/** Founds campaigns through the HTTP routes, and has bots bring them to a given age. */
export class Club {
  #server;
  #organiser;
  #members = [];

  static async form(server) {
    return new Club(server, await Visitor.signUp(server, server.ownerToken, "Organiser"));
  }

  constructor(server, organiser) {
    this.#server = server;
    this.#organiser = organiser;
  }

  /**
   * Resolves to `{ campaign, seats, premier, motion }`: ten people in that month's sitting, with one open division.
   * The dice may end a campaign early or put a card's motion before the House, and then another is founded.
   */
  async campaignIn(month, months) {
    for (let attempt = 0; attempt < attempts; attempt++) {
      const { campaign, bots } = await this.#found(months);
      // People take over a month early, because a bot as Prime Minister would table a motion of its own.
      if (await this.#leaveToBots(campaign, month - 1)) {
        const seats = await this.#handOver(campaign, bots);
        const division = await this.#openDivision({ campaign, seats }, month);
        if (division) return { campaign, seats, ...division };
      }
      console.error(`  A campaign did not come to a clear sitting in month ${month}. Founding another.`);
    }
    throw new Error(`None of ${attempts} campaigns came to a clear sitting in month ${month}.`);
  }

  async #found(months) {
    const settings = { months, fog: "hidden", extra_budget: 10_000_000 };
    const roll = await this.#organiser.ok("POST", "/api/campaigns", { name: "Bench", settings, organiser_plays: true });
    const bots = roll.seats.filter(({ member }) => !member).map(({ seat }) => seat);
    for (const seat of bots) await this.#organiser.ok("POST", `/api/campaigns/${roll.campaign}/seats/${seat}/bot`);
    return { campaign: roll.campaign, bots };
  }

  /** Resolves to whether the campaign lasted until that month. */
  async #leaveToBots(campaign, month) {
    const seat = await this.#organiser.sit(campaign);
    while (!hasEnded(seat.view) && monthOf(seat.view) < month) {
      await seat.play(idleMove(seat));
      // A seat keeps every frame, which is too much for forty years.
      seat.frames.length = 0;
    }
    await seat.close();
    return !hasEnded(seat.view);
  }

  /** Resolves to every seat's token. */
  async #handOver(campaign, bots) {
    const path = `/api/campaigns/${campaign}`;
    const tokenFor = async (member) => (await member.ok("POST", `${path}/token`)).token;
    const seats = {};
    for (const [index, seat] of bots.entries()) {
      const token = tokenOf((await this.#organiser.ok("POST", `${path}/seats/${seat}/invitation`)).link);
      if (this.#members[index]) await this.#members[index].ok("POST", "/api/invitations/accept", { token });
      else this.#members[index] = await Visitor.signUp(this.#server, token, `Member ${index + 1}`);
      seats[seat] = await tokenFor(this.#members[index]);
    }
    const own = (await this.#organiser.ok("GET", `${path}/seats`)).seats.find(({ seat }) => !bots.includes(seat));
    return { ...seats, [own.seat]: await tokenFor(this.#organiser) };
  }

  #openDivision(campaign, month) {
    return withSeats(this.#server, campaign, async (seats) => {
      await playUntil(
        seats,
        (view) => hasEnded(view) || (monthOf(view) >= month && view.calendar.window === "sitting"),
      );
      const [{ view }] = Object.values(seats);
      // Every update repeats the month's motions, so a second would make the months unlike.
      const clear = !hasEnded(view) && monthOf(view) === month && view.motions.length === 0;
      return clear ? tableMotion(seats) : null;
    });
  }
}
