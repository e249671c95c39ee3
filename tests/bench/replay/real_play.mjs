// A club of ten who play from the actions that they are offered. docs/developer/speed.md states the mix.

const routineBusiness = ["resolution", "spy", "grant_spies", "bribe", "raise", "build_fort", "move_fleet", "detach"];
const remarks = [
  "Hear, hear!",
  "Who is to pay for all this?",
  "I would rather wait a month, and see what the spies bring in.",
  "If we leave the river unguarded they will be at the gates by the spring, and I shall say that I told you so.",
  "Give me two more battalions and I will vote for your fort. Otherwise I must think of my own frontier, where the " +
    "garrison has been below strength since the winter and nobody in London seems to have noticed.",
];

class Club {
  constructor(recorder, random) {
    Object.assign(this, { recorder, random, seats: recorder.seats });
  }

  say(seat, conversation) {
    return this.recorder.attempt(seat, { kind: "say", text: this.random.pick(remarks), ...conversation });
  }

  async read(seat) {
    const unread = this.random.pick(seat.view.talk.filter((conversation) => conversation.unread));
    if (!unread) return;
    await this.recorder.attempt(seat, {
      kind: "mark_read",
      channel: unread.channel,
      to: unread.to,
      through: unread.heard,
    });
  }

  async confer(seat, channel) {
    const conversation = this.random.pick(seat.view.talk.filter((each) => each.channel === channel));
    if (conversation) await this.say(seat, { channel, to: conversation.to });
  }

  async exchangeLetters() {
    const [writer, reader] = this.random.shuffled(this.seats);
    await this.say(writer, { channel: "letter", to: reader.view.me });
    await this.read(reader);
    await this.say(reader, { channel: "letter", to: writer.view.me });
  }

  /** Up to three units from one box, bound for somewhere that they can reach, and by choice for a war. */
  async march(seat, choices, area) {
    const units = seat.view.empire.units.filter(({ id }) => choices.units.includes(id));
    const { box } = this.random.pick(units).position;
    const column = units.filter(({ position }) => position.box === box).slice(0, this.random.between(1, 3));
    const march = { units: column.map(({ id }) => id), overland: false };
    const { result } = await seat.query({ kind: "unit_reach", area, ...march });
    const boxes = result?.boxes.map((each) => each.box) ?? [];
    const wars = seat.view.politics.filter(({ rising }) => rising);
    const front = boxes.filter((each) => wars.some((war) => each.startsWith(war.area)));
    const to = this.random.pick(front.length && this.random.percent(60) ? front : boxes) ?? box;
    return { ...march, to, outside: false };
  }

  async measure(seat, { offers }) {
    const marching = offers.find(({ kind }) => kind === "march");
    if (marching && this.random.percent(45)) return { kind: "march", ...(await this.march(seat, marching.choices)) };
    return this.random.pick(offers.filter(({ kind }) => routineBusiness.includes(kind))).suggestion;
  }

  async move() {
    const kind = this.random.percent(65) ? "table_motion" : "propose_motion";
    const mover = this.random.pick(this.recorder.offered(kind));
    if (!mover) return;
    const measures = [];
    for (let left = this.random.between(1, 2); left; left--)
      measures.push(await this.measure(mover, mover.action(kind)));
    if (!(await this.recorder.act(mover, kind, { measures })) || kind === "table_motion") return;
    const answer = this.random.pick(["call_motion", "call_motion", "second_motion", "decline_motion"]);
    const answerer = this.random.pick(this.recorder.offered(answer));
    if (answerer) await this.recorder.act(answerer, answer, { motion: mover.view.motions.at(-1).id });
  }

  /** A vote that comes after the division has closed is refused, and so is not recorded. */
  async divide() {
    for (const { id: motion } of this.recorder.view.motions.filter(({ status }) => status === "open")) {
      const vote = (seat, chance) =>
        this.recorder.attempt(seat, { kind: "cast_vote", motion, vote: this.random.percent(chance) ? "yea" : "nay" });
      for (const seat of this.random.shuffled(this.seats)) {
        if (this.random.percent(25)) await this.say(seat, { channel: "house", motion });
        await vote(seat, 70);
        if (this.random.percent(5)) await vote(seat, 30);
      }
    }
  }

  async command() {
    for (const officer of this.recorder.offered("order_march")) {
      // The commander may just have taken his troops from him.
      if (!officer.action("order_march")) continue;
      const { choices, suggestion } = officer.action("order_march");
      await this.confer(officer, "theatre");
      await this.recorder.act(officer, "order_march", { march: await this.march(officer, choices, suggestion.area) });
    }
    for (const kind of ["ask_spy", "order_search"]) {
      for (const officer of this.recorder.offered(kind)) await this.recorder.act(officer, kind);
    }
  }

  async sitting() {
    for (let left = this.random.between(2, 4); left; left--) await this.exchangeLetters();
    for (let left = this.random.between(3, 5); left; left--) {
      await this.move();
      await this.divide();
    }
    await this.command();
    for (const seat of this.seats) if (this.random.percent(50)) await this.read(seat);
  }

  async leadNatives(kind) {
    for (const leader of this.recorder.offered(kind)) {
      await this.confer(leader, "side");
      const actions = leader.view.actions.filter((action) => action.kind === kind);
      for (const { suggestion } of actions) await this.recorder.attempt(leader, suggestion);
    }
  }
}

export function realPlay(recorder, random) {
  const club = new Club(recorder, random);
  return recorder.playOut({
    native_orders: () => club.leadNatives("native_orders"),
    contact: () => club.leadNatives("attack"),
    sitting: () => club.sitting(),
    division: () => club.divide(),
  });
}
