import { caseLabels } from "../../core/case-names";
import type { Result } from "../../core/result";
import { countedSamples } from "../../core/statistics/counted";
import { disposable, stored } from "./stored";

/** The counted samples of the reader's latest measurement, on whatever page, for a widget to take. */
export interface LastRun {
  /** The title of the example. */
  title: string;
  cases: { label: string; unit: string; samples: number[] }[];
}

const MOST_CASES = 24;

const isLastRun = (value: unknown): value is LastRun => Array.isArray((value as LastRun | null)?.cases);

export const lastRun = stored("last-run", 1, isLastRun, disposable);

export function rememberRun(title: string, { preset, cases }: Result): void {
  const labels = caseLabels(cases);
  const measured = cases
    .map((item) => ({
      label: labels.get(item.id) ?? item.id,
      unit: item.unit,
      samples: countedSamples(item),
    }))
    .filter(({ samples }) => samples.length > 1)
    .slice(0, MOST_CASES);
  if (preset !== "smoke" && measured.length > 0) lastRun.write({ title, cases: measured });
}
