import { quantile } from "simple-statistics";
import type { Case, Result } from "../../src/core/result";
import { languageFacts } from "../../src/core/languages";
import { measuredCases } from "../../src/core/statistics/timings";
import {
  compareCases,
  overheadFactor,
  sampledRatio,
  tookTurns,
  DRIFT_FLOOR,
  TURNS_FLOOR,
} from "../../src/core/verdicts/compare";
import { percent, table } from "../trials/markdown";
import { inRounds, inSession, type TrialOptions } from "../trials/session";

type Pair = [Case, Case];

/** Measures how far apart identical methods read, which is what the verdict's floors stand for. */
export async function run(options: TrialOptions = {}): Promise<string> {
  return inSession("floors", options, async (session) => {
    const results = await inRounds(session, "floors/Triplets", options.rounds ?? 3);
    const kinds = [
      { name: "Taking turns", pairsIn: pairsTakingTurns, turns: true },
      { name: "Separate runs", pairsIn: pairsAcrossRuns, turns: false },
    ];
    const rows = kinds.flatMap(({ name, pairsIn, turns }) => [
      ...session.languages.map((language) => {
        const pairs = pairsIn(results.filter((result) => result.language === language));
        return [name, languageFacts[language].label, ...spreadOf(pairs, turns)];
      }),
      [name, "both", ...spreadOf(pairsIn(results), turns)],
    ]);
    return [
      "How far apart identical methods read, and by how much the samples' own interval must widen to cover that. " +
        `In force: ${percent(TURNS_FLOOR)} when taking turns, and ${percent(DRIFT_FLOOR)} otherwise.`,
      table(
        [
          "Measured",
          "Language",
          "Pairs",
          "Median gap",
          "Widest gap",
          "Widening for 99 in 100",
          "Called different",
        ],
        rows,
      ),
    ];
  });
}

const pairsOf = <T>(items: T[]): [T, T][] =>
  items.flatMap((a, index) => items.slice(index + 1).map((b): [T, T] => [a, b]));

function pairsTakingTurns(results: Result[]): Pair[] {
  return results
    .flatMap((result) => pairsOf(measuredCases(result)))
    .filter(([a, b]) => a.params.workload === b.params.workload && tookTurns(a, b));
}

function pairsAcrossRuns(results: Result[]): Pair[] {
  return pairsOf(results.flatMap(measuredCases)).filter(([a, b]) => a.id === b.id);
}

function spreadOf(pairs: Pair[], turns: boolean): (string | number)[] {
  const compared = pairs.map((pair) => ({ pair, ...compareCases(...pair, turns) }));
  const gaps = compared.flatMap(({ pair, ratio }) =>
    ratio ? [(Math.max(ratio.value, 1 / ratio.value) - 1) / overheadFactor(pair)] : [],
  );
  const widenings = pairs.map((pair) => {
    const { low, high } = sampledRatio(...pair, turns) ?? { low: 1, high: 1 };
    return (Math.max(1, low, 1 / high) - 1) / overheadFactor(pair);
  });
  const mark = (values: number[], share: number): string =>
    values.length > 0 ? percent(quantile(values, share)) : "–";
  const marks = [mark(gaps, 0.5), mark(gaps, 1), mark(widenings, 0.99)];
  return [
    gaps.length,
    ...marks,
    compared.filter(({ outcome }) => outcome === "faster" || outcome === "slower").length,
  ];
}
