import { useEffect, useMemo, useState } from "react";
import type { Findings } from "../../core/findings";
import type { Result } from "../../core/result";

const none: Findings = { verdicts: [], changes: [], warnings: [] };

interface FindingsOptions {
  result?: Result;
  previous?: Result;
  /** Findings wait for the end of the run, so that none is taken back. */
  isRunning: boolean;
  /** Worked out at build time, which spares a chapter the weight of the statistics. */
  recorded?: Findings;
}

export function useFindings({ result, previous, isRunning, recorded }: FindingsOptions): Findings {
  const [statistics, setStatistics] = useState<typeof import("../../core/findings")>();
  const isNeeded = Boolean(result?.cases.length) && !recorded;
  useEffect(() => {
    if (isNeeded) import("../../core/findings").then(setStatistics, console.error);
  }, [isNeeded]);

  return useMemo(
    () => recorded ?? (statistics && result && !isRunning ? statistics.findingsOf(result, previous) : none),
    [recorded, statistics, result, previous, isRunning],
  );
}
