import { min } from "d3-array";

/** A display unit: a stored value divided by `divisor` is in `unit`. */
export interface UnitScale {
  unit: string;
  divisor: number;
}

/** Each unit of a ladder is `step` times the one before. */
const ladder = (step: number, units: string[]): UnitScale[] =>
  units.map((unit, index) => ({ unit, divisor: step ** index }));

const times = ["ns", "µs", "ms", "s"];
const sizes = ["B", "KB", "MB", "GB"];
const perOperation = (units: string[]): string[] => units.map((unit) => `${unit}/op`);

const ladders = [
  ladder(1000, times),
  ladder(1000, perOperation(times)),
  ladder(1000, ["ops/s", "k ops/s", "M ops/s", "G ops/s"]),
  ladder(1024, sizes),
  ladder(1024, perOperation(sizes)),
];

const DIGITS = 3;
const rounded = (value: number): number => Number(value.toPrecision(DIGITS));

const whole = new Intl.NumberFormat("en-GB", { maximumFractionDigits: 0 });
const significant = new Intl.NumberFormat("en-GB", {
  minimumSignificantDigits: DIGITS,
  maximumSignificantDigits: DIGITS,
});

/** Three significant digits, but every digit before the point: 0.0123, 2.40, 24, 12,345. */
export function formatNumber(value: number): string {
  if (value === 0) return "0";
  if (Math.abs(value) < 1e-6 || Math.abs(value) >= 1e15) return value.toExponential(DIGITS - 1);
  return (Number.isInteger(value) || Math.abs(value) >= 100 ? whole : significant).format(value);
}

/**
 * One unit for an axis or a column: the largest in which the greatest value is at least 1, and
 * the least does not vanish behind zeros. A unit that we do not know is left as it is.
 */
export function unitScale(unit: string, values: readonly (number | null | undefined)[]): UnitScale {
  const magnitudes = values.flatMap((value) => (value ? [Math.abs(value)] : []));
  const greatest = magnitudes.reduce((a, b) => Math.max(a, b), 0);
  const least = magnitudes.reduce((a, b) => Math.min(a, b), Infinity);
  const scales = ladders.find(([base]) => base?.unit === unit) ?? [];
  const fitting = scales.filter(({ divisor }) => rounded(greatest / divisor) >= 1 && least / divisor >= 0.01);
  return fitting.at(-1) ?? { unit, divisor: 1 };
}

/**
 * One unit for means that are read against each other, so that 888 ns does not look greater than 3.64 µs. It suits
 * the least, so 13 ns is never 0.0133 µs. None if they lie too far apart for that.
 */
export function sharedScale(
  unit: string,
  means: readonly (number | null | undefined)[],
): UnitScale | undefined {
  const magnitudes = means.flatMap((mean) => (mean ? [Math.abs(mean)] : []));
  const scale = unitScale(unit, [min(magnitudes)]);
  return magnitudes.every((mean) => mean / scale.divisor < 100_000) ? scale : undefined;
}

/** The number alone, for a cell under a heading that names the scale's unit. */
export function formatScaled(value: number | null | undefined, { divisor }: UnitScale): string {
  return value === null || value === undefined ? "–" : formatNumber(value / divisor);
}

/** A value in the unit that suits it: `formatValue(1234, "ns/op")` is "1.23 µs/op". */
export function formatValue(value: number | null | undefined, unit: string): string {
  if (value === null || value === undefined) return "–";
  const scale = unitScale(unit, [value]);
  return `${formatScaled(value, scale)} ${scale.unit}`.trimEnd();
}

export const INTERVAL_NAME = "95% confidence interval";

/** A value, with the ends of its interval where they are known. */
export interface Estimate {
  value: number;
  low?: number;
  high?: number;
}

/** How many decimals give a number so many significant digits. */
const decimalsFor = (value: number, digits: number): number =>
  Math.max(0, digits - 1 - Math.floor(Math.log10(Math.abs(Number(value.toPrecision(digits))))));

const MOST_DECIMALS = 6;

/**
 * The value, and its interval as "± 0.26". One that is cut at zero, or is uneven for another reason, is "0 to 1.51".
 * All end at the same decimal: the value's third digit, or the margin's first if that comes later.
 */
export function estimateTexts(estimate: Estimate, scale: UnitScale): { value: string; interval?: string } {
  const plain = formatScaled(estimate.value, scale);
  if (estimate.low === undefined || estimate.high === undefined) return { value: plain };
  const { divisor } = scale;
  const [value, low, high] = [estimate.value / divisor, estimate.low / divisor, estimate.high / divisor];
  if (high === Infinity) return { value: plain, interval: `${formatNumber(low)} or more` };
  const [below, above] = [value - low, high - value];
  // Equal samples can leave a rounding error, which would be written with a dozen zeros.
  if (above <= Math.abs(value) * 1e-9) return { value: plain, interval: "± 0" };

  const decimals = Math.max(decimalsFor(value || above, DIGITS), decimalsFor(above, 1));
  const digits = { minimumFractionDigits: decimals, maximumFractionDigits: decimals };
  const isExtreme = decimals > MOST_DECIMALS || Math.abs(value) + above >= 1e15;
  const write = (figure: number): string =>
    isExtreme || figure === 0 ? formatNumber(figure) : figure.toLocaleString("en-GB", digits);
  // A recording keeps six digits of each end.
  const isEven = low !== 0 && Math.abs(above - below) <= above / 100 + Math.abs(value) * 2e-5;
  return { value: write(value), interval: isEven ? `± ${write(above)}` : `${write(low)} to ${write(high)}` };
}

/** "1.25 ± 0.26 µs/op", or "6.78 (0 to 18.78) ns/op". */
export function formatEstimate(
  estimate: Estimate,
  unit: string,
  scale = unitScale(unit, [estimate.value]),
): string {
  const { value, interval } = estimateTexts(estimate, scale);
  const aside = interval && (interval.startsWith("±") ? interval : `(${interval})`);
  return [value, aside, scale.unit].filter(Boolean).join(" ");
}

export const formatBytes = (bytes: number | null | undefined): string => formatValue(bytes, "B");

export const formatPercent = (fraction: number): string => `${whole.format(fraction * 100)}%`;

const list = new Intl.ListFormat("en-GB");

/** "a, b and c". */
export const listed = (items: string[]): string => list.format(items);

/** "1 run", "1,000 runs". */
export const counted = (count: number, one: string, many = `${one}s`): string =>
  `${whole.format(count)} ${count === 1 ? one : many}`;

/** Knobs, parameters or environment variables, each as "size=10". */
export const nameValuePairs = (values: Record<string, string> = {}): string[] =>
  Object.entries(values).map(([name, value]) => `${name}=${value}`);
