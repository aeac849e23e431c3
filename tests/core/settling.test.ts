/** Seeded simulations of runs that look at their interval after each process, with the runner's own rule for stopping. */
import { expect, it } from "vitest";
import { aims, isSettled } from "../../sandbox-server/runner/settling";
import { USUAL_LUCK } from "../../src/core/statistics/estimate";
import { compareCases } from "../../src/core/verdicts/compare";
import { caseOf, simulator } from "./cases";

const RUNS = 1000;
const SAMPLES = 4;
const MOST_PROCESSES = 16;

/** Each gives the luck of one benchmark's processes, one call for each. */
const machines = {
  "steady processes": (draw) => () => draw(0.005),
  "the usual luck": (draw) => () => draw(USUAL_LUCK),
  "benchmarks whose luck differs": (draw) => {
    const luck = USUAL_LUCK * draw(0.4);
    return () => draw(luck);
  },
  "one process in ten 6% slow": (draw) => () => draw(0.01) * (Math.log(draw(1)) > 1.28 ? 1.06 : 1),
};

/** The shares of runs in which the last interval missed the truth, any did, and the difference was found. */
function simulate(machine, truth: number) {
  const timings = simulator(14);
  const counts = { missedAtEnd: 0, missedEver: 0, found: 0 };
  for (let run = 0; run < RUNS; run++) {
    const luck = machine((spread) => timings(1, spread, 1)[0]);
    const samples: number[][] = [[], []];
    const misses: boolean[] = [];
    for (let processes = 1; ; processes++) {
      const cutOff = processes === MOST_PROCESSES;
      const [a, b] = [1, truth].map((time, side) => {
        samples[side].push(...timings(time * luck(), 0.01, SAMPLES));
        const mean = samples[side].reduce((sum, value) => sum + value) / samples[side].length;
        const launches = Array(processes).fill(SAMPLES);
        return { ...caseOf("", []), samples: samples[side], launches, cutOff, mean };
      });
      const { ratio, outcome } = compareCases(b, a, true);
      misses.push(ratio.low > truth || ratio.high < truth);
      if (!cutOff && !isSettled(ratio, processes, aims.quick)) continue;
      counts.missedAtEnd += Number(misses.at(-1)) / RUNS;
      counts.missedEver += Number(misses.includes(true)) / RUNS;
      counts.found += Number(outcome === "slower") / RUNS;
      break;
    }
  }
  return counts;
}

it.each(Object.entries(machines))(
  "with %s, identical methods are seldom told apart at any look",
  (_, machine) => {
    const { missedAtEnd, missedEver } = simulate(machine, 1);
    expect(missedAtEnd).toBeLessThan(0.03);
    // A reader may press Stop at any of them.
    expect(missedEver).toBeLessThan(0.05);
  },
);

it.each([1.05, 1.15, 2])(
  "a ratio of %d is found, and held by the interval at which the run stops",
  (truth) => {
    const { missedAtEnd, found } = simulate(machines["benchmarks whose luck differs"], truth);
    expect(missedAtEnd).toBeLessThan(0.05);
    expect(found).toBeGreaterThan(0.9);
  },
);

it("a method with two speeds is seldom called different from itself at the end", () => {
  const twoSpeeds = (draw) => () => draw(0.02) * (Math.log(draw(1)) > 0.67 ? 1.55 : 1);
  expect(simulate(twoSpeeds, 1).missedAtEnd).toBeLessThan(0.05);
});
