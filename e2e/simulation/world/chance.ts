import { createHash } from 'node:crypto';
import { v4 } from 'uuid';

/** All that is random in a simulation comes from its seed. */
export class Chance {
  draws = 0;

  constructor(seed) {
    this.seed = seed;
  }

  bytes() {
    return createHash('sha256').update(`${this.seed} ${this.draws++}`).digest();
  }

  fraction() {
    return this.bytes().readUInt32BE() / 2 ** 32;
  }

  of(probability) {
    return this.fraction() < probability;
  }

  between(least, most) {
    return least + Math.floor(this.fraction() * (most - least + 1));
  }

  pick(items) {
    return items[this.between(0, items.length - 1)];
  }

  /** Takes names with their weights. */
  weighted(weights) {
    return this.pick(Object.entries(weights).flatMap(([name, weight]) => Array(weight).fill(name)));
  }

  shuffled(items) {
    return items
      .map((item) => [this.fraction(), item])
      .sort(([a], [b]) => a - b)
      .map(([, item]) => item);
  }

  id() {
    return v4({ random: this.bytes().subarray(0, 16) });
  }
}
