/** What charts say about a reading, in labels and tooltips. */
import { formatEstimate, formatValue, INTERVAL_NAME } from "../core/format";
import type { Estimate, UnitScale } from "../core/format";
import type { Glyph } from "../core/panel-caption";
import type { Case } from "../core/result";
import { answerSoFar } from "../core/statistics/counted";
import type { Quantity, CaseReading } from "./readings";

/** Each kind of mark that the key under a chart explains. An exported chart has no pictures, so it names the mark. */
export const glyphWords: Record<Glyph, { mark: string; meaning: string }> = {
  sample: { mark: "dot", meaning: "iteration" },
  disturbed: { mark: "grey outline", meaning: "disturbed by the machine, not counted" },
  reported: { mark: "dot", meaning: "reported value" },
  interval: { mark: "black mark", meaning: `mean and ${INTERVAL_NAME}` },
  "point-interval": { mark: "point and whisker", meaning: `mean and ${INTERVAL_NAME}` },
  "ratio-interval": { mark: "point and whisker", meaning: `ratio of the means and ${INTERVAL_NAME}` },
  parity: { mark: "black line", meaning: "the same time" },
  warmup: { mark: "ring", meaning: "warm-up" },
  "warmup-band": { mark: "grey band", meaning: "warm-up" },
  previous: { mark: "dotted", meaning: "the run “before”" },
  "previous-mean": { mark: "dotted", meaning: "the run “before”" },
  "off-scale": { mark: "triangle", meaning: "off the scale" },
  failed: { mark: "red cross", meaning: "failed" },
};

export const hasFailed = ({ status }: Case): boolean => status === "failed" || status === "limit";

export const statusWords: Record<Case["status"], string> = {
  running: "waiting",
  ok: "not measured",
  failed: "failed",
  limit: "hit a limit",
  cancelled: "stopped",
};

/** The reading's number, or why it has none. */
export function summaryOf({ item, estimate, warmup }: CaseReading, unit: string, scale?: UnitScale): string {
  if (estimate) return `${item.approximate ? "≈ " : ""}${formatEstimate(estimate, unit, scale)}`;
  if (item.status !== "running") return statusWords[item.status];
  if (warmup) return `warm-up ${formatValue(warmup.latest, unit)}`;
  return item.samples.length > 0 || item.warmups.length > 0 ? "measuring" : statusWords.running;
}

/** Vega's tooltip treats some keys specially, so readers' text goes only into the values. */
export type Tooltip = { title: string } & Record<string, string | undefined>;

function rangeText({ low, high }: Estimate, unit: string): string | undefined {
  if (low === undefined || high === undefined) return undefined;
  return `${formatValue(low, unit)} ${high < Infinity ? `to ${formatValue(high, unit)}` : "or more"}`;
}

export function readingTooltip(title: string, reading: CaseReading, quantity: Quantity): Tooltip {
  const { item, estimate, samples, warmup, previous, verdict } = reading;
  const unit = verdict ? "" : quantity.unit;
  const what = verdict ? "Ratio" : samples.length > 1 ? "Mean" : "Value";
  const disturbed = samples.length > 0 && answerSoFar(item).disturbed?.length;
  const problem = item.message?.split("\n")[0]?.slice(0, 200);
  return {
    title,
    [what]: estimate && formatValue(estimate.value, unit),
    [INTERVAL_NAME]: estimate && rangeText(estimate, unit),
    Verdict: verdict,
    Samples: samples.length > 1 ? String(samples.length) : undefined,
    Disturbed: disturbed ? `${disturbed} more, not counted` : undefined,
    "Latest warm-up": warmup && formatValue(warmup.latest, unit),
    Before: previous && formatEstimate(previous, unit),
    Status: estimate || (verdict && item.status === "ok") ? undefined : (problem ?? summaryOf(reading, unit)),
  };
}

export function sampleTooltip(title: string, what: string, value: number, unit: string): Tooltip {
  return { title, [what]: formatValue(value, unit) };
}
