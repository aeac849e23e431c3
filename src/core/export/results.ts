/** A result as a file of text. */
import { warningsOf } from "../coach";
import { partsOf, sharedIn } from "../import/part";
import type { Case, Result } from "../result";
import { verdictsOf } from "../verdicts";
import { toCsv, type Cell } from "./csv";
import { judgedResult } from "./json";
import { markdownList, markdownText } from "./markdown";
import { originOf } from "./origin";
import { alignedRows, columnsOf } from "./table";

export const resultWriters = {
  json: (result: Result): string => `${JSON.stringify(judgedResult(result), null, 2)}\n`,
  md: resultMarkdown,
  csv: resultCsv,
} satisfies Record<string, (result: Result, title: string) => string>;

export type ResultFormat = keyof typeof resultWriters;

/** A long result gets a table for each of the parts in which the Import page shows it. */
function resultMarkdown(result: Result, title: string): string {
  const parts = partsOf(result.cases);
  const paragraphs = [
    `### ${markdownText(title)}`,
    ...parts.flatMap((cases, place) => [
      parts.length > 1 ? `#### Part ${place + 1} of ${parts.length}` : "",
      markdownText(sharedIn(cases)),
      markdownTable(cases),
      markdownList([
        ...verdictsOf({ ...result, cases }).map(({ text }) => `${text}.`),
        ...warningsOf({ ...result, cases }).map(({ text }) => `Warning: ${text}`),
      ]),
    ]),
    markdownList(result.notes.map((note) => `Note: ${note}`)),
    ...originOf(result).map(markdownText),
  ];
  return `${paragraphs.filter(Boolean).join("\n\n")}\n`;
}

function markdownTable(cases: Case[]): string {
  const columns = columnsOf(cases);
  const [headings, ...rows] = alignedRows(columns, (text) => markdownText(text.replace(/^ {2}/, "↳ ")));
  if (!headings) return "";
  const rule = headings.map(({ length }, index) =>
    columns[index]?.side === "right" ? ":".padStart(length, "-") : "-".repeat(length),
  );
  return [headings, rule, ...rows].map((cells) => `| ${cells.join(" | ")} |`).join("\n");
}

const MOST_PARAMETERS = 1000;

/** Unrounded and in the stored units, for a spreadsheet. A secondary figure has a row of its own. */
function resultCsv({ cases }: Result): string {
  const params = [...new Set(cases.flatMap((item) => Object.keys(item.params)))];
  if (params.length > MOST_PARAMETERS)
    throw new Error(`CSV has a column for each parameter, and takes at most ${MOST_PARAMETERS}. Use JSON.`);
  const headings = [
    ...["class", "name", "series", "mode"],
    ...params.map((name) => `param:${name}`),
    ...["secondary", "status", "mean", "error", "unit", "samples", "allocated_bytes", "approximate"],
  ];
  const rows = cases.flatMap((item): Cell[][] => {
    const own = new Map(Object.entries(item.params));
    const which = [item.class, item.name, item.series, item.mode, ...params.map((name) => own.get(name))];
    const figures = ({ mean, error, unit, samples }: Pick<Case, "mean" | "error" | "unit" | "samples">) => [
      item.status,
      mean,
      error,
      unit,
      samples.length,
    ];
    return [
      [...which, "", ...figures(item), item.allocatedBytes, item.approximate],
      ...(item.secondary ?? []).map((each) => [...which, each.name, ...figures(each), "", ""]),
    ];
  });
  return toCsv(headings, rows);
}
