import type { Case, Result } from "../result";
import { countedByLaunch } from "./counted";

/** The cases whose numbers are a finished measurement of time or throughput. */
export function measuredCases(result: Result): Case[] {
  if (result.preset === "smoke") return [];
  return result.cases.filter(isMeasured);
}

export const isMeasured = ({ status, mode, mean, approximate }: Case): boolean =>
  status === "ok" && mode !== "reported" && mean !== null && !approximate;

/** A value of this case in ns/op, so that more is slower in every mode. */
export function asTime({ mode }: Case, value: number): number {
  // An iteration that finished no operation still gets a finite time.
  return mode === "thrpt" ? 1e9 / Math.max(value, 1e-9) : value;
}

/** The times that count, for each process in the order in which they were taken. */
export function timesByLaunch(item: Case): number[][] {
  if (item.mode !== "thrpt") return countedByLaunch(item);
  return countedByLaunch(item).map((samples) => samples.map((value) => asTime(item, value)));
}

/** Where the harness subtracted its own cost, as method 1 did in C#, what remains below this many ns is the error of that subtraction. */
export function resolutionOf({ overhead = 0 }: Case): number {
  return Math.max(overhead / 3, 1e-6);
}
