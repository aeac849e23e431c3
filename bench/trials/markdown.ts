import { warningKinds, warningsOf } from "../../src/core/coach";
import type { Result } from "../../src/core/result";

export function table(headings: string[], rows: (string | number)[][]): string {
  return [headings, headings.map(() => "---"), ...rows].map((cells) => `| ${cells.join(" | ")} |`).join("\n");
}

export const holdsOrMiss = (holds: boolean): string => (holds ? "holds" : "**MISS**");

export const percent = (fraction: number): string => `${(fraction * 100).toFixed(1)}%`;

/** Paragraphs on where the runs took place, and on all that went wrong or was changed in them. */
export function conditionsOf(results: Result[]): string[] {
  const [first] = results;
  if (!first?.machine) return [];
  const distinct = (items: string[]): string[] => [...new Set(items)];
  const versions = distinct(
    results.flatMap(({ versions = {} }) => Object.entries(versions).map((entry) => entry.join(" "))),
  );

  const warnings = results.flatMap(warningsOf);
  const warned = warningKinds.flatMap((kind) => {
    const count = warnings.filter((warning) => warning.kind === kind).flatMap(({ cases }) => cases).length;
    return count > 0 ? [`${kind} ${count}`] : [];
  });
  const cases = results.flatMap((result) => result.cases).length;

  return [
    `Measured on ${first.time?.slice(0, 10)} with the ${first.preset} preset: ${first.machine.cpu}, ` +
      `${first.machine.cores} cores; ${versions.join(", ")}. ` +
      `The coach's warnings, over ${cases} cases: ${warned.join(", ") || "none"}.`,
    ...distinct(results.flatMap(({ notes }) => notes)).map((note) => `Note: ${note}`),
    ...results.filter(({ status }) => status !== "ok").map(({ message }) => `**A run failed:** ${message}`),
  ];
}
