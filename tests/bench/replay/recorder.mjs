/** A club's sockets, which keeps each accepted command as a step for the load generator. */
export class Recorder {
  steps = [];

  constructor(seats) {
    this.seats = Object.values(seats);
  }

  /** What every seat sees alike. */
  get view() {
    return this.seats[0].view;
  }

  offered(kind) {
    return this.seats.filter((seat) => seat.action(kind));
  }

  /** Resolves to whether it was accepted. A refusal changes nothing, and is left out of the recording. */
  async attempt(seat, command) {
    for (const each of this.seats) each.frames.length = 0;
    if ((await seat.command(command)).type !== "accepted") return false;
    // Any reply comes after the updates, and this refusal costs less than the usual barrier's trip to the database.
    await Promise.all(this.seats.map((each) => each.query({ kind: "preview_motion", motion: 0 })));
    const updated = this.seats.filter(({ frames }) => frames.some(({ type }) => type === "update"));
    this.steps.push({ sender: seat.view.me, command, updated: updated.map(({ view }) => view.me) });
    return true;
  }

  /** Sends the suggestion of that action with `changes`, if the seat is offered it. */
  async act(seat, kind, changes = {}) {
    const action = seat.action(kind);
    return Boolean(action) && this.attempt(seat, { ...action.suggestion, ...changes });
  }

  /** Sends awaited suggestions, `done` before any other, until the present window has closed. */
  async finishWindow() {
    const window = this.view.calendar.window_id;
    while (this.view.calendar.window_id === window) {
      const seat = this.seats.find((each) => each.awaited());
      const done = seat.view.actions.find(({ kind, awaited }) => kind === "done" && awaited);
      const { suggestion } = done ?? seat.awaited();
      if (!(await this.attempt(seat, suggestion))) throw new Error(`${JSON.stringify(suggestion)} was refused.`);
    }
  }

  /** Plays to the campaign's end. `windows` has what the club does in a window before everyone says that he is done. */
  async playOut(windows = {}) {
    while (this.view.calendar.window !== "ended") {
      const { window, window_id } = this.view.calendar;
      await windows[window]?.();
      if (this.view.calendar.window_id === window_id) await this.finishWindow();
    }
    return this.steps;
  }
}
