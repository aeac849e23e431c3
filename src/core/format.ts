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

export const formatBytes = (bytes: number | null | undefined): string => formatValue(bytes, "B");

export const formatPercent = (fraction: number): string => `${whole.format(fraction * 100)}%`;

/** "1 run", "1,000 runs". */
export const counted = (count: number, one: string, many = `${one}s`): string =>
  `${whole.format(count)} ${count === 1 ? one : many}`;

/** Knobs, parameters or environment variables, each as "size=10". */
export const nameValuePairs = (values: Record<string, string> = {}): string[] =>
  Object.entries(values).map(([name, value]) => `${name}=${value}`);
