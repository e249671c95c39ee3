import { createHash } from "node:crypto";

/** Choices that follow from a text. */
export class Random {
  #seed;
  #drawn = 0;

  constructor(seed) {
    this.#seed = seed;
  }

  below(count) {
    return (
      createHash("sha256")
        .update(`${this.#seed}/${this.#drawn++}`)
        .digest()
        .readUInt32BE() % count
    );
  }

  between(least, most) {
    return least + this.below(most - least + 1);
  }

  percent(chance) {
    return this.below(100) < chance;
  }

  pick(items) {
    return items.length ? items[this.below(items.length)] : undefined;
  }

  shuffled(items) {
    const left = [...items];
    return items.map(() => left.splice(this.below(left.length), 1)[0]);
  }
}
