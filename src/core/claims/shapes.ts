import { max, mean, median, min } from "simple-statistics";
import { formatValue } from "../format";
import type { Case } from "../result";
import { countedSamples } from "../statistics/counted";
import { modality, ONE_MODE_BELOW } from "../statistics/modality";

export const shapeNames = ["right-tail", "one-mode", "several-modes", "rising", "falling"] as const;
export type Shape = (typeof shapeNames)[number];

const FEWEST_SAMPLES = 5;
const LEAST_TREND = 1.2;

/** Whether the samples have the shape, and the numbers that say so. */
export function hasShape(item: Case, shape: Shape): { holds: boolean | null; evidence: string } {
  const samples = countedSamples(item);
  if (samples.length < FEWEST_SAMPLES) return { holds: null, evidence: "Too few samples to have a shape" };
  const show = (value: number): string => formatValue(value, item.unit);

  if (shape === "right-tail") {
    const [least, middle, greatest] = [min(samples), median(samples), max(samples)];
    return {
      holds: mean(samples) > middle && greatest - middle > 2 * (middle - least),
      evidence: `least ${show(least)}, median ${show(middle)}, greatest ${show(greatest)}`,
    };
  }
  if (shape === "one-mode" || shape === "several-modes") {
    const value = modality(samples);
    return {
      holds: value < ONE_MODE_BELOW === (shape === "one-mode"),
      evidence: `modality value ${value.toFixed(1)}`,
    };
  }
  const third = Math.round(samples.length / 3);
  const [early, late] = [median(samples.slice(0, third)), median(samples.slice(-third))];
  const [low, high] = shape === "rising" ? [early, late] : [late, early];
  return { holds: high > low && high >= low * LEAST_TREND, evidence: `from ${show(early)} to ${show(late)}` };
}
