import { caseLabels, methodNamer, settingsOf } from "../case-names";
import type { Case, Result } from "../result";
import type { Interval } from "../statistics/interval";
import { reciprocal } from "../statistics/ratio";
import { measuredCases } from "../statistics/timings";
import { compareCases, tookTurns, type Comparison } from "./compare";

export interface Verdict extends Comparison {
  /** What differs between the two cases. */
  across: "methods" | "series" | "runs";
  /** Case ids. Across runs, the reference is a case of the earlier result. */
  subject: string;
  reference: string;
  /** A sentence without its full stop. It holds the reader's names, so it is text and never markup. */
  text: string;
}

/** Compares like with like: each method with the baseline, and each series with the first. */
export function verdictsOf(result: Result): Verdict[] {
  const measured = measuredCases(result);
  // A reference that is still running keeps its place, so that verdicts do not change sides as cases end.
  const candidates = result.cases.filter((item) => item.status === "running" || measured.includes(item));
  const firstSeriesOf = (item: Case) => candidates.find((other) => sameWork(item, other));
  const methodName = methodNamer(result.cases);

  const judge = (across: "methods" | "series", subject: Case, reference?: Case): Verdict[] => {
    if (!reference || reference === subject || !measured.includes(reference)) return [];
    const comparison = compareCases(subject, reference, tookTurns(subject, reference));

    const name = across === "methods" ? methodName : (item: Case) => item.series ?? "default";
    const shared =
      across === "methods"
        ? settingsOf(subject, result.cases)
        : [methodName(subject), ...settingsOf({ ...subject, series: undefined }, result.cases)];
    const prefix = shared.length > 0 ? `${shared.join(", ")}: ` : "";
    const text = prefix + verdictText(comparison, name(subject), name(reference));
    return [{ ...comparison, across, subject: subject.id, reference: reference.id, text }];
  };

  return [
    ...measured.flatMap((item) => judge("series", item, firstSeriesOf(item))),
    ...measured.flatMap((item) => judge("methods", item, baselineFor(item, candidates))),
  ];
}

/** The cases that changed by more than the drift between runs. Runs on different machines give none. */
export function changesBetween(before: Result, after: Result): Verdict[] {
  if (before.machine?.cpu !== after.machine?.cpu || before.machine?.cores !== after.machine?.cores) return [];
  const earlier = measuredCases(before);
  const labels = caseLabels(after.cases);

  return measuredCases(after).flatMap((subject): Verdict[] => {
    const reference = earlier.find((other) => sameWork(subject, other) && subject.series === other.series);
    if (!reference) return [];
    const comparison = compareCases(subject, reference, false);
    if (comparison.outcome !== "faster" && comparison.outcome !== "slower") return [];
    const text = changeText(comparison, labels.get(subject.id) ?? subject.name);
    return [{ ...comparison, across: "runs", subject: subject.id, reference: reference.id, text }];
  });
}

/** The baseline of the case's own class and category, or else of its class, or else of any class, or else the first method. */
function baselineFor(item: Case, cases: Case[]): Case | undefined {
  const peers = cases.filter((other) => other.series === item.series && sameConditions(item, other));
  const baselines = peers.filter(({ baseline }) => baseline);
  const ofItsClass = baselines.filter((other) => other.class === item.class);
  const ofItsCategory = ofItsClass.find((other) => String(other.categories) === String(item.categories));
  return ofItsCategory ?? ofItsClass[0] ?? baselines[0] ?? peers[0];
}

function sameWork(a: Case, b: Case): boolean {
  return a.name === b.name && a.class === b.class && sameConditions(a, b);
}

function sameConditions(a: Case, b: Case): boolean {
  const names = Object.keys({ ...a.params, ...b.params });
  return a.mode === b.mode && names.every((name) => a.params[name] === b.params[name]);
}

/** "2.4 times faster than B (2.2 to 2.6)", from a ratio above 1. */
function timesThan(ratio: Interval | undefined, comparative: string, other: string): string {
  if (!ratio) return `${comparative} than ${other}; one time is too near zero to give a ratio`;
  const { value, range } = formatRatio(ratio);
  return `${value} times ${comparative} than ${other} (${range})`;
}

/** The three figures share their decimals, and have fewer as the ratio grows. */
function formatRatio({ value, low, high }: Interval): { value: string; range: string } {
  const decimals = low < 1.5 ? 2 : low < 10 ? 1 : 0;
  const format = (figure: number): string =>
    figure.toLocaleString("en-GB", { minimumFractionDigits: decimals, maximumFractionDigits: decimals });
  return { value: format(value), range: `${format(low)} to ${format(high)}` };
}

/** Names the faster of the two first. */
function verdictText({ outcome, ratio }: Comparison, subject: string, reference: string): string {
  switch (outcome) {
    case "faster":
      return `${subject} is ${timesThan(ratio && reciprocal(ratio), "faster", reference)}`;
    case "slower":
      return `${reference} is ${timesThan(ratio, "faster", subject)}`;
    case "indistinguishable":
      return `${subject} and ${reference}: cannot tell them apart${ratio ? ` (${formatRatio(ratio).range})` : ""}`;
    case "too-few-samples":
      return `${subject} and ${reference}: too few samples to compare`;
  }
}

function changeText({ outcome, ratio }: Comparison, subject: string): string {
  return `${subject} is ${timesThan(outcome === "faster" ? ratio && reciprocal(ratio) : ratio, outcome, "before")}`;
}
