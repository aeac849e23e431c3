import tQuantile from "@stdlib/stats-base-dists-t-quantile";
import { remembered } from "../remembered";

const byConfidence = remembered((confidence: number) =>
  remembered((count: number) => tQuantile((1 + confidence) / 2, count - 1)),
);

/** How many standard errors make half the interval of a mean of `count` values. */
export const studentFactor = (confidence: number, count: number): number => byConfidence(confidence)(count);
