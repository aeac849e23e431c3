import { remembered } from "../remembered";

const NANOSECONDS: [spelling: RegExp, nanoseconds: number][] = [
  [/^ps$/, 1e-3],
  [/^(ns|nsec|nanoseconds?)$/, 1],
  // µ and μ, and whatever a wrong code page has made of them.
  [/^((u|\?{1,2}|[^ -~]{1,4})(s|sec)|microseconds?)$/, 1e3],
  [/^(ms|msec|milliseconds?)$/, 1e6],
  [/^(s|sec|seconds?)$/, 1e9],
  [/^(m|min|minutes?)$/, 60e9],
  [/^(h|hr|hours?)$/, 3600e9],
  [/^(d|day)$/, 86_400e9],
];

const nanosecondsIn = (unit: string): number | undefined =>
  NANOSECONDS.find(([spelling]) => spelling.test(unit))?.[1];

export interface Conversion {
  unit: string;
  convert(value: number): number;
}

/** Rounded, so that 29.71 µs is 29710 ns and not 29709.999999999996. */
const times = (factor: number) => (value: number) => (factor === 1 ? value : toFifteenDigits(value * factor));

function toFifteenDigits(value: number): number {
  // Going through text is slow, and most products are a rounding error away from a number with few decimals.
  const short = Math.round(value * 1e6) / 1e6;
  const isNear =
    value < 1e9
      ? Math.abs(short - value) <= value * 4e-16
      : value < 1e15 && Number.isInteger(short) && short === value;
  return isNear ? short : Number(value.toPrecision(15));
}

/** From any unit of time or throughput to a result's ns/op or ops/s. Undefined for any other unit. */
export const conversionFrom = remembered((written: string): Conversion | undefined => {
  // A capital M is a million, and never a minute.
  if (written === "M") return undefined;
  const unit = written.replace(/\s/g, "").toLowerCase();
  const isRate = /^ops?\//.test(unit);
  const nanoseconds = nanosecondsIn(unit.replace(/^ops?\/|\/op$/, ""));
  if (nanoseconds === undefined) return undefined;
  return isRate
    ? { unit: "ops/s", convert: times(1e9 / nanoseconds) }
    : { unit: "ns/op", convert: times(nanoseconds) };
});

const SIZES = ["B", "KB", "MB", "GB", "TB"];

/** BenchmarkDotNet's kilobyte has 1024 bytes. */
export const bytesIn = remembered((unit: string): number | undefined => {
  const power = SIZES.indexOf(unit.toUpperCase());
  return power < 0 ? undefined : 1024 ** power;
});
