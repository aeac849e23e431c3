import { median } from "simple-statistics";
import type { Result } from "../../src/core/result";
import { languageFacts } from "../../src/core/languages";
import { verdictsOf, type Verdict } from "../../src/core/verdicts";
import { tookTurns } from "../../src/core/verdicts/compare";
import { holdsOrMiss, table } from "../trials/markdown";

const MOST_FALSE_PERCENT = 5;
const FEWEST_FOUND_PERCENT = 90;

interface Pair {
  language: string;
  workload: string;
  identical: boolean;
  tookTurns: boolean;
  /** Absent when a case failed, which counts against the rule. */
  verdict?: Verdict;
}

export function report(results: Result[]): string[] {
  const pairs = results.flatMap(pairsIn);
  const [identical, different] = split(pairs);
  const [wrong, found] = [identical.length - countRight(identical), countRight(different)];
  const mistakes = pairs
    .filter((pair) => !isRight(pair))
    .map(({ language, workload, verdict }) => `- ${language}, ${verdict?.text ?? `${workload}: no verdict`}`);

  const summary = [
    [
      "Identical",
      `${wrong} of ${identical.length} called different or not judged`,
      `at most ${MOST_FALSE_PERCENT}%`,
      holdsOrMiss(wrong * 100 <= MOST_FALSE_PERCENT * identical.length),
    ],
    [
      "30% more work",
      `${found} of ${different.length} found`,
      `at least ${FEWEST_FOUND_PERCENT}%`,
      holdsOrMiss(found * 100 >= FEWEST_FOUND_PERCENT * different.length),
    ],
  ];
  return [
    `A pair of each kind shares one reference case. ` +
      `${pairs.filter((pair) => pair.tookTurns).length} of the ${pairs.length} pairs took turns.`,
    table(["Pairs", "Result", "Target", ""], summary),
    table(["Workload", "Identical: right", "30% more: found", "Its median ratio"], byWorkload(pairs)),
    [`Wrong verdicts: ${mistakes.length}.`, ...mistakes].join("\n"),
  ];
}

function pairsIn(result: Result): Pair[] {
  const references = result.cases.filter(({ name }) => name.toLowerCase() === "reference");
  const cases = result.cases.map((item) => ({ ...item, baseline: references.includes(item) }));
  const verdicts = verdictsOf({ ...result, cases });
  return references.flatMap((reference) =>
    result.cases
      .filter((item) => item !== reference && item.params.workload === reference.params.workload)
      .map((item) => ({
        language: result.language ? languageFacts[result.language].label : "",
        workload: item.params.workload ?? "",
        identical: item.name.toLowerCase() === "twin",
        tookTurns: tookTurns(item, reference),
        verdict: verdicts.find(
          (verdict) => verdict.subject === item.id && verdict.reference === reference.id,
        ),
      })),
  );
}

const isRight = ({ identical, verdict }: Pair): boolean =>
  verdict?.outcome === (identical ? "indistinguishable" : "slower");

const countRight = (pairs: Pair[]): number => pairs.filter(isRight).length;

const split = (pairs: Pair[]): [Pair[], Pair[]] => [
  pairs.filter(({ identical }) => identical),
  pairs.filter(({ identical }) => !identical),
];

/** The median ratio shows whether 30% more work really took 30% more time. */
function byWorkload(pairs: Pair[]): string[][] {
  const label = ({ language, workload }: Pair): string => `${language}, ${workload}`;
  return [...new Set(pairs.map(label))].map((name) => {
    const [identical, different] = split(pairs.filter((pair) => label(pair) === name));
    const ratios = different.flatMap(({ verdict }) => verdict?.ratio?.value ?? []);
    const scores = [identical, different].map((group) => `${countRight(group)} of ${group.length}`);
    return [name, ...scores, ratios.length > 0 ? median(ratios).toFixed(2) : "–"];
  });
}
