import { greatest, least } from "d3-array";
import { unusedName } from "../case-names";
import { counted } from "../format";
import { emptyResult } from "../reducer";
import type { Case, Result } from "../result";
import { paramNamesOf } from "../sweep";
import { jobOf, threadsParamOf } from "./cases";
import { isNameless } from "./class-names";
import { matchesOf, mayBeSameRuntime, runtimeOf, type Doubt, type Matches } from "./matching";
import { observedOf } from "./reading";

type Sides = Record<"before" | "after", Result>;

/** One result of two files, in which each case of the second stands against the same case of the first. */
export function beforeAndAfter(first: Result, second: Result): Result {
  const sides = { before: withOwnConditions(first), after: withOwnConditions(second) };
  const { before, after } = sides;
  const matches = matchesOf(before, after);
  const describe = (read: (result: Result) => string | undefined): string | undefined =>
    read(before) === read(after)
      ? read(before)
      : `before: ${read(before) ?? "not stated"}; after: ${read(after) ?? "not stated"}`;
  const environmentOf = ({ imported, machine }: Result) => imported?.environment ?? machine?.cpu;
  // Each format words an environment in its own way.
  const areComparable =
    before.imported?.format === after.imported?.format && environmentOf(before) && environmentOf(after);

  const notes = [
    ...unmatchedNotes(sides, matches),
    ...(areComparable && environmentOf(before) !== environmentOf(after)
      ? ["The two files name different environments, which may be the cause of any difference."]
      : []),
    ...Object.entries(sides).flatMap(([side, result]) => result.notes.map((note) => `${side}: ${note}`)),
  ];
  return {
    ...emptyResult,
    // A smoke run on either side is no measurement.
    preset: [before, after].find(({ preset }) => preset === "smoke")?.preset,
    isolated: [before, after].find(({ isolated }) => isolated === false)?.isolated,
    answersDiffer: before.answersDiffer || after.answersDiffer,
    machine: JSON.stringify(before.machine) === JSON.stringify(after.machine) ? before.machine : undefined,
    engine: describe(({ engine }) => engine),
    imported: {
      format: describe(({ imported }) => imported?.format) ?? "",
      environment: describe(environmentOf),
    },
    notes,
    cases: casesOfBoth(sides, matches),
  };
}

/** What a result of ours says once for all its cases must stay with each, to be set against the other file's. */
function withOwnConditions(result: Result): Result {
  const cases = result.cases.map((item) => ({
    ...item,
    runtime: item.runtime ?? result.runtime,
    flags: item.flags ?? result.flags,
    observed: result.machine
      ? observedOf({ processor: result.machine.cpu, ...item.observed })
      : item.observed,
  }));
  return { ...result, cases };
}

/** Twins get one class and the same parameters, and no other two cases do. The file becomes the series. */
function casesOfBoth(sides: Sides, { twins }: Matches): Case[] {
  const jobParam = unusedName("job", new Set(paramNamesOf([...sides.before.cases, ...sides.after.cases])));
  const threadParams = Object.values(sides).flatMap(({ cases }) => threadsParamOf(cases) ?? []);
  return Object.entries(sides).flatMap(([side, result], place) =>
    result.cases.map((item): Case => {
      const twin = twins.get(item);
      const pair = !twin ? [item] : place === 0 ? [item, twin] : [twin, item];
      const isNumbered = item.series !== jobOf(item);
      const job = twin
        ? twin.series === item.series && item.series
        : item.series && (isNumbered ? `${item.series} of ${side}` : item.series);
      const params = { ...pair[0]!.params, ...pair[1]?.params };
      // Twins share their parameters, and their threads are then for the verdict to name.
      if (twin && twin.threads !== item.threads) for (const name of threadParams) delete params[name];
      return {
        ...item,
        id: `${side}: ${item.id}`,
        class: greatest(pair, ({ class: owner }) => (isNameless(owner) ? 0 : owner.length))!.class,
        params: job ? { ...params, [jobParam]: job } : params,
        series: side,
        // Cases of two files never took turns.
        batch: item.batch === undefined ? undefined : item.batch * 2 + place,
        observed: twin ? observedBeside(item, twin) : item.observed,
      };
    }),
  );
}

/** A runtime that one file names more exactly than the other is no difference: both get the shorter name. */
function observedBeside(item: Case, twin: Case): Case["observed"] {
  if (item.runtime || !mayBeSameRuntime(item, twin)) return item.observed;
  return observedOf({
    ...item.observed,
    runtime: least([item, twin].map(runtimeOf), (name) => name?.length),
  });
}

const reasons: Record<Doubt, string> = {
  class: "one file does not say which of several classes is meant",
  job: "one file does not say which of several jobs or numbers of threads is meant",
  repeated: "a file has the same benchmark more than once",
};

const MOST_NAMED = 3;
const NONE_MATCH = "No case of before matches one of after, so the files are not compared.";
const SOME_MATCH = "Only some cases are compared between before and after.";

/** The first sentence of the note on cases that were not matched, for a page to put above its chart. */
export const mismatchIn = ({ notes }: Result): string | undefined =>
  [NONE_MATCH, SOME_MATCH].find((lead) => notes[0]?.startsWith(lead));

function unmatchedNotes(sides: Sides, { twins, doubts }: Matches): string[] {
  const [before, after] = [sides.before.cases, sides.after.cases];
  if (twins.size === before.length + after.length) return [];
  const lead = twins.size === 0 ? NONE_MATCH : SOME_MATCH;

  const named = (cases: Case[]): string => {
    const ids = cases.slice(0, MOST_NAMED).map(({ id }) => id.slice(0, 200));
    return (
      ids.join(", ") +
      (cases.length > MOST_NAMED ? ` and ${counted(cases.length - MOST_NAMED, "other")}` : "")
    );
  };
  const lacking = Object.entries(sides).flatMap(([side, { cases }]) => {
    const alone = cases.filter((item) => !twins.has(item) && !doubts.has(item));
    return alone.length > 0 ? `Only ${side} has ${named(alone)}.` : [];
  });
  const doubted = Object.entries(reasons).flatMap(([doubt, reason]) => {
    const cases = after.filter((item) => doubts.get(item) === doubt);
    return cases.length > 0 ? `${named(cases)} cannot be matched, because ${reason}.` : [];
  });
  const rule =
    lacking.length > 0 ? ["A case must have the same class, method, parameters, job and mode in both."] : [];
  return [[lead, ...doubted, ...lacking, ...rule].join(" ")];
}
