import { emptyResult } from "../reducer";
import type { Case, Result } from "../result";

/** One result of two files, in which each case of the second stands against the same case of the first. */
export function beforeAndAfter(before: Result, after: Result): Result {
  const sides = Object.entries({ before, after });
  const describe = (read: (result: Result) => string | undefined): string | undefined =>
    read(before) === read(after)
      ? read(before)
      : sides.map(([side, result]) => `${side}: ${read(result) ?? "not stated"}`).join("; ");
  const environmentOf = ({ imported, machine }: Result) => imported?.environment ?? machine?.cpu;

  // A table names no class or package, so these count only where a file needs them to tell its methods apart.
  const needsClass = [before, after].some(({ cases }) => new Set(cases.map((item) => item.class)).size > 1);
  const cases = sides.flatMap(([side, result]) =>
    result.cases.map(({ series, batch, ...item }): Case => ({
      ...item,
      id: `${side}: ${item.id}`,
      class: needsClass ? (item.class.split(".").at(-1) ?? "") : "",
      params: series === undefined ? item.params : { ...item.params, job: series },
      series: side,
    })),
  );

  const notes = sides.flatMap(([side, result]) => result.notes.map((note) => `${side}: ${note}`));
  const [first, second] = [environmentOf(before), environmentOf(after)];
  if (first && second && first !== second)
    notes.unshift("The two files name different environments, which may be the cause of any difference.");
  return {
    ...emptyResult,
    // A smoke run on either side is no measurement.
    preset: [before, after].find(({ preset }) => preset === "smoke")?.preset,
    engine: describe(({ engine }) => engine),
    imported: {
      format: describe(({ imported }) => imported?.format) ?? "",
      environment: describe(environmentOf),
    },
    notes,
    cases,
  };
}
