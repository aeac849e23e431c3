/** What charts say about a reading, in labels and tooltips. */
import { formatScaled, formatValue, unitScale, type UnitScale } from "../core/format";
import type { Case } from "../core/result";
import type { Estimate, Quantity, CaseReading } from "./readings";

export const INTERVAL_NAME = "99.9% confidence interval";

/** Each kind of mark that the key under a chart explains. An exported chart has no pictures, so it names the mark. */
export const glyphWords = {
  sample: { mark: "dot", meaning: "iteration" },
  reported: { mark: "dot", meaning: "reported value" },
  interval: { mark: "black mark", meaning: `mean and ${INTERVAL_NAME}` },
  "point-interval": { mark: "point and whisker", meaning: `mean and ${INTERVAL_NAME}` },
  warmup: { mark: "ring", meaning: "warm-up" },
  "warmup-band": { mark: "grey band", meaning: "warm-up" },
  previous: { mark: "dotted", meaning: "previous run" },
  "previous-mean": { mark: "dotted", meaning: "previous run" },
  "off-scale": { mark: "triangle", meaning: "off the scale" },
  failed: { mark: "red cross", meaning: "failed" },
};
export type Glyph = keyof typeof glyphWords;

const twoDigits = new Intl.NumberFormat("en-GB", {
  minimumSignificantDigits: 2,
  maximumSignificantDigits: 2,
});

export const statusWords: Record<Case["status"], string> = {
  running: "waiting",
  ok: "not measured",
  failed: "failed",
  limit: "hit a limit",
  cancelled: "stopped",
};

/** An error is known to two digits at best. */
export function formatError(error: number, { divisor }: UnitScale): string {
  const scaled = error / divisor;
  // Equal samples can leave a rounding error, which would be written with a dozen zeros.
  return scaled < 1e-9 ? "0" : twoDigits.format(scaled);
}

/** How many decimals give a number so many significant digits. */
const decimalsFor = (value: number, digits: number): number =>
  Math.max(0, digits - 1 - Math.floor(Math.log10(Math.abs(Number(value.toPrecision(digits))))));

const MOST_DECIMALS = 6;

/** A mean and its error end at the same decimal: the error's second digit, if that leaves the mean two or three. */
function withError(mean: number, error: number): string | undefined {
  const [fewest, most] = [decimalsFor(mean || error, 2), decimalsFor(mean || error, 3)];
  const decimals = Math.max(fewest, Math.min(most, decimalsFor(error, 2)), decimalsFor(error, 1));
  if (decimals > MOST_DECIMALS || Math.abs(mean) + error >= 1e15) return undefined;
  const digits = { minimumFractionDigits: decimals, maximumFractionDigits: decimals };
  return [mean, error].map((value) => value.toLocaleString("en-GB", digits)).join(" ± ");
}

function formatEstimate({ mean, error }: Estimate, unit: string, scale = unitScale(unit, [mean])): string {
  const both = error && withError(mean / scale.divisor, error / scale.divisor);
  return `${both || formatScaled(mean, scale)} ${scale.unit}`.trimEnd();
}

/** One unit for all rows, so that 888 ns does not look greater than 3.64 µs; none if they lie too far apart for that. */
export function sharedScale({ readings, unit }: Quantity): UnitScale | undefined {
  const means = readings.map(({ estimate }) => estimate?.mean ?? 0);
  const scale = unitScale(unit, means);
  return means.every((mean) => Math.abs(mean) / scale.divisor < 10_000) ? scale : undefined;
}

/** The reading's number, or why it has none. */
export function summaryOf({ item, estimate, warmup }: CaseReading, unit: string, scale?: UnitScale): string {
  if (estimate) return `${item.approximate ? "≈ " : ""}${formatEstimate(estimate, unit, scale)}`;
  if (item.status !== "running") return statusWords[item.status];
  if (warmup) return `warm-up ${formatValue(warmup.latest, unit)}`;
  return item.samples.length > 0 || item.warmups.length > 0 ? "measuring" : statusWords.running;
}

/** Vega's tooltip treats some keys specially, so readers' text goes only into the values. */
export type Tooltip = { title: string } & Record<string, string | undefined>;

export function readingTooltip(title: string, reading: CaseReading, { unit }: Quantity): Tooltip {
  const { item, estimate, samples, warmup, previous } = reading;
  return {
    title,
    [samples.length > 1 ? "Mean" : "Value"]: estimate && formatValue(estimate.mean, unit),
    [INTERVAL_NAME]: estimate?.error
      ? `${formatValue(estimate.mean - estimate.error, unit)} to ${formatValue(estimate.mean + estimate.error, unit)}`
      : undefined,
    Samples: samples.length > 1 ? String(samples.length) : undefined,
    "Latest warm-up": warmup && formatValue(warmup.latest, unit),
    "Previous run": previous && formatEstimate(previous, unit),
    Status: estimate ? undefined : (item.message?.split("\n")[0]?.slice(0, 200) ?? summaryOf(reading, unit)),
  };
}

export function sampleTooltip(title: string, what: string, value: number, unit: string): Tooltip {
  return { title, [what]: formatValue(value, unit) };
}
