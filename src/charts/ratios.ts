/** The ratio view: each rival's time over that of one reference, across a sweep. */
import { greatest, group, groups, sum } from "d3-array";
import { methodNamer } from "../core/case-names";
import { emptyResult } from "../core/reducer";
import type { Case } from "../core/result";
import { measuredCases } from "../core/statistics/timings";
import { isSwept, withoutParam } from "../core/sweep";
import type { RunFacts } from "../core/table/ratios";
import { compareCases, tookTurns, type Comparison } from "../core/verdicts/compare";
import { referenceOf } from "../core/verdicts/named-races";
import type { Race } from "../core/verdicts/races";
import { rivalryText } from "../core/verdicts/words";
import { RATIO } from "./axes";
import { keyOf } from "./labels";
import { finderIn, type CaseReading, type Quantity } from "./readings";
import { benchmarkSweepOf, racesAcross } from "./views";

/** The cases of one line, by their value of the swept parameter. */
type Line = Map<string | undefined, Case>;

/** A quantity for each reference. Races that share theirs, such as every method against JDK 21, share a panel. */
export function ratioQuantities(cases: Case[], previous: Case[], run: RunFacts): Quantity[] {
  const param = benchmarkSweepOf(cases)?.param ?? "";
  const swept = cases.filter((item) => isSwept(item, param));
  const byLine = group(swept, (item) => keyOf(withoutParam(item, param)));
  const lineOf = (head: Case): Line =>
    new Map(byLine.get(keyOf(head))?.map((item) => [item.params[param], item]));
  const measured = new Set([
    ...measuredCases({ ...emptyResult, preset: run.preset, cases }),
    ...measuredCases({ ...emptyResult, cases: previous }),
  ]);
  const compare = (subject?: Case, reference?: Case): Comparison | undefined =>
    subject && reference && measured.has(subject) && measured.has(reference)
      ? compareCases(subject, reference, tookTurns(subject, reference))
      : undefined;
  const previousOf = finderIn(previous);
  const methodName = methodNamer(cases);

  const contests = racesAcross(cases, run.imported !== undefined).map((race) => {
    const nameOf = (item: Case): string => {
      if (race.param !== undefined) return `${race.param}=${item.params[race.param]}`;
      return race.across === "series" ? (item.series ?? "default") : methodName(item);
    };
    const head = fixedReference(race, lineOf, measured);
    const references = lineOf(head);
    const rivals = race.cases.filter((each) => each !== head).flatMap((rival) => [...lineOf(rival)]);
    const readings = rivals.map(([value, item]): CaseReading => {
      const reference = references.get(value);
      const comparison = compare(item, reference);
      return {
        item,
        samples: [],
        estimate: comparison?.ratio,
        previous: compare(previousOf(item), reference && previousOf(reference))?.ratio,
        verdict: comparison ? rivalryText(comparison, [nameOf(item), nameOf(head)]) : "none",
      };
    });
    return { across: race.across, mode: head.mode, name: nameOf(head), readings };
  });

  const hasModes = new Set(swept.map(({ mode }) => mode)).size > 1;
  return groups(contests, ({ across, mode, name }) => JSON.stringify([across, mode, name]))
    .map(([, alike]): Quantity => {
      const { mode, name } = alike[0]!;
      const title = `Time relative to ${name}${hasModes ? ` (${mode})` : ""}`;
      const readings = alike.flatMap((contest) => contest.readings);
      return { title, unit: RATIO, better: "lower", readings, peers: cases };
    })
    .filter(({ readings }) => readings.some(({ item, estimate }) => estimate || item.status === "running"));
}

/** That of the verdicts. Where theirs is the fastest, which can change with the size, it is the most frequent one. */
function fixedReference(race: Race<Case>, lineOf: (head: Case) => Line, measured: Set<Case>): Case {
  const lines = race.cases.map(lineOf);
  const values = new Set(lines.flatMap((line) => [...line.keys()]));
  const votes = new Set(
    [...values].flatMap((value) => {
      const cases = lines.flatMap((line) => line.get(value) ?? []).filter((item) => measured.has(item));
      return cases.length === lines.length ? referenceOf({ ...race, cases }) : [];
    }),
  );
  if (votes.size === 0) return referenceOf(race);
  return greatest(race.cases, (head) => sum(lineOf(head).values(), (item) => Number(votes.has(item))))!;
}
