/** Which case of one file is which case of another. A pair is made only where no other reading is possible. */
import { group } from "d3-array";
import type { Case, Result } from "../result";
import { runtimes } from "../runtimes";
import { withoutParam } from "../sweep";
import { workOf } from "../identity";
import { jobOf, threadsParamOf } from "./cases";
import { isNameless, mayBeShortFor, segmentsOf } from "./class-names";

/** `class` and `job`: the other file has several that it may be, which differ in that. `repeated`: they do not differ. */
export type Doubt = "class" | "job" | "repeated";

export interface Matches {
  /** Each case that has a twin in the other file, and that twin. */
  twins: Map<Case, Case>;
  /** Why others have none, unless the other file simply lacks them. */
  doubts: Map<Case, Doubt>;
}

/** The two results must not share a case object. */
export function matchesOf(before: Result, after: Result): Matches {
  const sides = [sideOf(before), sideOf(after)] as const;
  const found = new Map<Case, Case | Doubt | undefined>();
  for (const [own, other] of [sides, sides.toReversed()] as [Side, Side][]) {
    const candidatesFor = finderIn(other, own);
    for (const item of own.cases) found.set(item, twinAmong(item, candidatesFor(item)));
  }

  const matches: Matches = { twins: new Map(), doubts: new Map() };
  for (const [item, twin] of found) {
    const answer = typeof twin === "object" ? found.get(twin) : twin;
    if (answer === item) matches.twins.set(item, twin as Case);
    else if (typeof answer === "string") matches.doubts.set(item, answer);
  }
  return matches;
}

interface Side {
  cases: Case[];
  /** The method, parameters and mode. */
  keyOf(item: Case): string;
  /** JSON spells out every class. */
  mayShorten: boolean;
}

function sideOf({ cases, imported }: Result): Side {
  const threads = threadsParamOf(cases);
  return {
    cases,
    keyOf: (item) => workOf({ ...withoutParam(item, threads), class: "" }),
    mayShorten: !imported?.format.endsWith("JSON"),
  };
}

/** Nobody repeats a benchmark so often, and comparing them all would take too long. */
const MOST_CANDIDATES = 200;

/** Gives the cases of `other` that have a case's method, parameters and mode, and may have its class. */
function finderIn(other: Side, own: Side): (item: Case) => Case[] {
  const lastName = ({ class: owner }: Case): string => (isNameless(owner) ? "" : segmentsOf(owner).at(-1)!);
  const byWork = group(other.cases, other.keyOf);
  const byLastName = new Map<Case[], Map<string, Case[]>>();

  return (item) => {
    const peers = byWork.get(own.keyOf(item)) ?? [];
    if (isNameless(item.class)) return peers;
    if (!byLastName.has(peers) && peers.length > 1) byLastName.set(peers, group(peers, lastName));
    const index = byLastName.get(peers);
    const namesakes = index ? (index.get(lastName(item)) ?? index.get("") ?? []) : peers;
    if (namesakes.length > MOST_CANDIDATES) return namesakes;
    const same = namesakes.filter((each) => each.class === item.class);
    if (same.length > 0) return same;
    return namesakes.filter(
      (each) =>
        isNameless(each.class) ||
        (own.mayShorten && mayBeShortFor(item.class, each.class)) ||
        (other.mayShorten && mayBeShortFor(each.class, item.class)),
    );
  };
}

export const runtimeOf = ({ runtime, observed }: Case): string | undefined =>
  runtime ? runtimes[runtime].label : observed?.runtime;

/** One file may say ".NET 8.0" where another says ".NET 8.0.1". */
export function mayBeSameRuntime(one: Case, other: Case): boolean {
  const [a, b] = [`${runtimeOf(one)}.`, `${runtimeOf(other)}.`];
  // JMH states the whole version, so "21" is the first release of its line. Framework 4.8 is not 4.8.1 either.
  if (/^(JDK|\.NET Framework)/.test(a) && !one.runtime && !other.runtime) return a === b;
  return a.startsWith(b) || b.startsWith(a);
}

/** What tells one of several candidates, in the order in which it is asked. */
const LIKENESSES: ((one: Case, other: Case) => boolean)[] = [
  (one, other) => jobOf(one) === jobOf(other),
  (one, other) => one.threads === other.threads,
  mayBeSameRuntime,
  (one, other) => String(one.flags) === String(other.flags),
];

function twinAmong(item: Case, candidates: Case[]): Case | Doubt | undefined {
  if (candidates.length > MOST_CANDIDATES) return "repeated";
  // A file with one job does not name it.
  let left = candidates.filter((each) => !jobOf(item) || !jobOf(each) || jobOf(item) === jobOf(each));
  if (left.some((each) => each.class !== left[0]!.class)) return "class";
  if (left.length > 1 && item.threads && left.every(({ threads }) => threads && threads !== item.threads))
    return undefined;
  for (const isAlike of LIKENESSES) {
    const alike = left.length > 1 ? left.filter((each) => isAlike(item, each)) : [];
    if (alike.length > 0) left = alike;
  }
  if (left.length < 2) return left[0];
  const kindOf = (each: Case): string => JSON.stringify([jobOf(each), each.threads]);
  return left.every((each) => kindOf(each) === kindOf(left[0]!)) ? "repeated" : "job";
}
