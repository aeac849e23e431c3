import { randomLcg, randomUniform } from "d3-random";

export interface Spell {
  milliseconds: number;
  cores: "none" | "one" | "all";
}

/** Rest and work by turns, each for 0.1 to 3 s, so the machine is disturbed for half of the time. */
export function* spells(seed: number): Generator<Spell, never> {
  const random = randomLcg(seed);
  const length = randomUniform.source(random)(100, 3000);
  for (;;) {
    yield { milliseconds: length(), cores: "none" };
    yield { milliseconds: length(), cores: random() < 0.5 ? "one" : "all" };
  }
}
