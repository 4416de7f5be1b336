import { createHash } from "node:crypto";

/** Choices that follow from a seed. */
export class Chance {
  #draws = 0;

  /** @param {number} seed */
  constructor(seed) {
    this.seed = seed;
  }

  /** @param {number} bound */
  below(bound) {
    return createHash("sha256").update(`${this.seed}/${this.#draws++}`).digest().readUInt32BE() % bound;
  }

  /** @param {number} times */
  onceIn(times) {
    return this.below(times) === 0;
  }

  /** @type {<T>(options: readonly T[]) => T} */
  pick(options) {
    return options[this.below(options.length || 1)];
  }

  /** @type {<T>(options: [weight: number, option: T][]) => T} */
  weighted(options) {
    let left = this.below(options.reduce((sum, [weight]) => sum + weight, 0));
    return options[options.findIndex(([weight]) => (left -= weight) < 0)][1];
  }

  /** @type {<T>(options: readonly T[]) => T[]} */
  shuffled(options) {
    const left = [...options];
    return options.map(() => left.splice(this.below(left.length), 1)[0]);
  }
}
