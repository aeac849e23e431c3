import { shuffler } from "d3-array";
import { randomLcg } from "d3-random";

/** Seeded choices. Each actor has its own, so that the order in which actors wake changes nobody's choices. */
export class Chance {
  private readonly random: () => number;

  constructor(seed: number) {
    this.random = randomLcg(seed);
  }

  fork(): Chance {
    return new Chance(this.random());
  }

  is(probability: number): boolean {
    return this.random() < probability;
  }

  below(limit: number): number {
    return Math.floor(this.random() * limit);
  }

  among<Item>(items: readonly Item[]): Item {
    return items[this.below(items.length)]!;
  }

  shuffled<Item>(items: readonly Item[]): Item[] {
    return shuffler(this.random)([...items]);
  }
}
