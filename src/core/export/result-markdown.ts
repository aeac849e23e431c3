import { group } from "d3-array";
import { caveatsOf, labelled } from "../caveats";
import { partsOf, sharedIn } from "../import/part";
import type { Result } from "../result";
import { columnsIn, findingsIn, markedAsExcerpt } from "./excerpt";
import { markdownList, markdownText } from "./markdown";
import { originOf } from "./origin";
import { alignedRows, type Column } from "./table";

/** A long result gets a table for each of the parts in which the Import page shows it. It is judged as one. */
export function resultMarkdown(result: Result, title: string, whole: Result = result): string {
  const { summaries, verdicts, warnings } = findingsIn(result, whole);
  const caveats = caveatsOf(markedAsExcerpt(result, whole.cases.length), warnings);
  const parts = partsOf(result.cases);
  const places = new Map(parts.flatMap((cases, place) => cases.map(({ id }) => [id, place])));
  const verdictsAt = group(verdicts, ({ subject }) => places.get(subject));

  const paragraphs = [
    `### ${markdownText(title)}`,
    // Before the numbers, so that nobody reads those first.
    markdownList(caveats.map(labelled)),
    ...summaries.map((text) => markdownText(`${text}.`)),
    ...parts.flatMap((cases, place) => [
      parts.length > 1 ? `#### Part ${place + 1} of ${parts.length}` : "",
      markdownText(sharedIn(cases)),
      markdownTable(columnsIn({ ...result, cases }, verdictsAt.get(place) ?? [])),
      markdownList((verdictsAt.get(place) ?? []).map(({ text }) => `${text}.`)),
    ]),
    ...originOf(result).map(markdownText),
  ];
  return `${paragraphs.filter(Boolean).join("\n\n")}\n`;
}

function markdownTable(columns: Column[]): string {
  const [headings, ...rows] = alignedRows(columns, (text) => markdownText(text.replace(/^ {2}/, "↳ ")));
  if (!headings) return "";
  const rule = headings.map(({ length }, index) =>
    columns[index]?.side === "right" ? ":".padStart(length, "-") : "-".repeat(length),
  );
  return [headings, rule, ...rows].map((cells) => `| ${cells.join(" | ")} |`).join("\n");
}
