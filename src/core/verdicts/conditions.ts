/** What else differs between two compared cases, beside the thing that they are compared for. */
import { counted } from "../format";
import type { Case } from "../result";
import { runtimes } from "../runtimes";
import { areVersions } from "../identity";

/** Each completes "ran with", or is undefined where the result does not say. */
const conditions: Record<string, (item: Case) => string | undefined> = {
  threads: ({ threads }) => (threads === undefined ? undefined : counted(threads, "thread")),
  runtime: ({ runtime, observed }) => (runtime ? runtimes[runtime].label : observed?.runtime),
  collector: ({ observed }) => observed?.collector && `the ${observed.collector} collector`,
  processor: ({ observed }) => observed?.processor,
  cpus: ({ observed }) => observed?.cpus && counted(Number(observed.cpus), "CPU"),
  batchSize: ({ observed }) => observed?.batchSize && `a batch size of ${observed.batchSize}`,
  operationsPerCall: ({ observed }) =>
    observed?.operationsPerCall && `${counted(Number(observed.operationsPerCall), "operation")} per call`,
  warmup: ({ schedule }) => schedule && (schedule.warmup.max > 0 ? "a warm-up" : "no warm-up"),
};

const MOST_FLAGS = 3;

/** For each of the two, its own conditions. `names` is what the sentence calls them, which need not be said twice. */
export function unequalConditions(pair: [Case, Case], names: [string, string]): [string[], string[]] {
  if (ranAlike(...pair)) return [[], []];
  const unequal = Object.entries(conditions).filter(([, read]) => {
    const [one, other] = pair.map(read);
    return one !== undefined && other !== undefined && one !== other;
  });
  // Another runtime has other flags and defaults, and those of a job or a knob are the very thing that is compared.
  const isExplained =
    pair[0].runtime !== pair[1].runtime || (pair[0].series !== pair[1].series && !areVersions(...pair));
  const unsaid = unequal.filter(
    ([name, read]) =>
      !(isExplained && name === "collector") &&
      !pair.every((item, side) => names[side]!.includes(read(item)!)),
  );
  const own = (item: Case, other: Case): string[] => [
    ...unsaid.map(([, read]) => read(item)!),
    ...(isExplained ? [] : ownFlags(item, other)),
  ];
  return [own(pair[0], pair[1]), own(pair[1], pair[0])];
}

/** True of most pairs in a large file, and quick to see. */
const ranAlike = (one: Case, other: Case): boolean =>
  one.threads === other.threads &&
  one.runtime === other.runtime &&
  one.schedule === other.schedule &&
  one.observed === other.observed &&
  one.flags === other.flags;

function ownFlags({ flags }: Case, other: Case): string[] {
  const own = (other.flags && flags?.filter((flag) => !other.flags!.includes(flag))) ?? [];
  if (own.length <= MOST_FLAGS) return own;
  return [...own.slice(0, MOST_FLAGS - 1), counted(own.length - MOST_FLAGS + 1, "other flag")];
}
