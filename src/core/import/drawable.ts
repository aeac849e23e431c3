/** A file may hold millions of samples, and a page would freeze while it drew them. */
import { range, sum } from "d3-array";
import type { Case, Result } from "../result";
import { intervalOf } from "../statistics/estimate";

/** For all the cases on show together. */
const MOST = { samples: 200_000, launches: 2000, secondary: 5000 };
/** For each case. A timeline has no room for more. */
const MOST_LAUNCHES = 200;

/** The result with no more than a chart can bear, and a note if that is less. Means and intervals stay those of the whole. */
export function drawable(result: Result): Result {
  const share = (most: number): number => Math.floor(most / result.cases.length);
  const launches = Math.min(share(MOST.launches), MOST_LAUNCHES);
  const notes = new Set<string>();

  function lighter(item: Case): Case {
    const light = { ...item };
    const stride = Math.ceil(
      (item.samples.length + sum(item.warmups, ({ length }) => length)) / share(MOST.samples),
    );
    if (stride > 1 || item.launches.length > launches) {
      const kept = range(0, item.samples.length, Math.max(stride, 1));
      const interval = intervalOf(item);
      if (interval) Object.assign(light, { low: interval.low, high: interval.high });
      light.samples = kept.map((at) => item.samples[at] ?? 0);
      light.operations &&= kept.map((at) => item.operations?.[at] ?? 0);
      // What is left can no longer be compared turn by turn.
      delete light.batch;
      light.launches = [light.samples.length];
      light.warmups = [];
      notes.add(
        "There are too many samples or processes to draw. The charts and the table hold evenly spaced samples, as if from one process, " +
          "with no warm-up. Means, intervals and verdicts use them all.",
      );
    }
    if (item.secondary && item.secondary.length > share(MOST.secondary)) {
      light.secondary = item.secondary.slice(0, share(MOST.secondary));
      notes.add(`Only the first ${light.secondary.length} secondary metrics of a case are shown.`);
    }
    return light;
  }
  return { ...result, cases: result.cases.map(lighter), notes: [...result.notes, ...notes] };
}
