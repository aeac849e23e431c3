import type { Interval } from "../statistics/interval";
import { reciprocal } from "../statistics/ratio";
import type { Comparison } from "./compare";

/** "2.4 times faster than B (2.2 to 2.6)", from a ratio above 1. */
function timesThan(ratio: Interval | undefined, comparative: string, other: string): string {
  if (!ratio) return `${comparative} than ${other}; one time is too near zero to give a ratio`;
  const { value, range } = formatRatio(ratio);
  return `${value} times ${comparative} than ${other} (${range})`;
}

/** The three figures share their decimals, and have fewer as the ratio grows. */
function formatRatio({ value, low, high }: Interval): { value: string; range: string } {
  const decimals = low < 1.5 ? 2 : low < 10 ? 1 : 0;
  const format = (figure: number): string =>
    figure.toLocaleString("en-GB", { minimumFractionDigits: decimals, maximumFractionDigits: decimals });
  return { value: format(value), range: `${format(low)} to ${format(high)}` };
}

/** Names the faster of the two first. */
export function verdictText({ outcome, ratio }: Comparison, subject: string, reference: string): string {
  switch (outcome) {
    case "faster":
      return `${subject} is ${timesThan(ratio && reciprocal(ratio), "faster", reference)}`;
    case "slower":
      return `${reference} is ${timesThan(ratio, "faster", subject)}`;
    case "indistinguishable":
      return `${subject} and ${reference}: cannot tell them apart${ratio ? ` (${formatRatio(ratio).range})` : ""}`;
    case "too-few-samples":
      return `${subject} and ${reference}: too few samples to compare`;
  }
}

export function changeText({ outcome, ratio }: Comparison, subject: string): string {
  return `${subject} is ${timesThan(outcome === "faster" ? ratio && reciprocal(ratio) : ratio, outcome, "before")}`;
}
