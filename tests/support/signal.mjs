import { setTimeout as pause } from "node:timers/promises";

// Only turns a hang into a failure that says what was awaited.
const patienceMs = 120_000;

/** Lets tests wait for a condition that is looked at again whenever something happens. */
export class Signal {
  #waiters = new Set();
  #ending = null;

  raise() {
    for (const waiter of [...this.#waiters]) waiter();
  }

  /** Nothing more will happen: whatever is still awaited fails. */
  end(reason) {
    this.#ending = reason;
    this.raise();
  }

  /** Resolves to the condition's first truthy value. */
  until(condition, what = condition.toString()) {
    return new Promise((resolve, reject) => {
      const settle = (how, value) => {
        clearTimeout(timer);
        this.#waiters.delete(check);
        how(value);
      };
      const fail = (why) => settle(reject, new Error(`Waited in vain for ${what}. ${why}`));
      const timer = setTimeout(fail, patienceMs, "It took too long.");
      const check = () => {
        const value = condition();
        if (value) settle(resolve, value);
        else if (this.#ending) fail(this.#ending);
      };
      this.#waiters.add(check);
      check();
    });
  }
}

/** Waits for a condition that announces nothing, by asking again and again. */
export async function eventually(condition, what = condition.toString()) {
  const deadline = Date.now() + patienceMs;
  for (let gapMs = 2; Date.now() < deadline; gapMs = Math.min(2 * gapMs, 25)) {
    const value = await condition();
    if (value) return value;
    await pause(gapMs);
  }
  throw new Error(`Waited in vain for ${what}.`);
}
