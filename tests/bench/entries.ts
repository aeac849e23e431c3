import type { Difference } from "../../bench/differences/rows";
import type { Run } from "../../bench/trials/run";

export const runWith = (rest: Partial<Run> = {}): Run => ({ seconds: 2, disturbed: 0, cases: [], ...rest });

export const caseWith = (rest: Partial<Run["cases"][number]>): Run["cases"][number] => ({
  name: "case1",
  mean: 100,
  processes: 1,
  quietMeans: [],
  ...rest,
});

export const differenceOf = (
  row: Difference["row"],
  run: Partial<Run>,
  rest: Partial<Difference> = {},
): Difference => ({
  language: "java",
  set: "tuning",
  call: "format",
  disturb: false,
  row,
  run: runWith(run),
  ...rest,
});

/** The first line of a table that has all these cells. */
export const lineOf = (text: string, ...cells: string[]): string | undefined =>
  text.split("\n").find((line) => cells.every((cell) => line.includes(`| ${cell}`)));
