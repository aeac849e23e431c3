import { caseLabels } from "../../../src/core/case-names";
import { caveatsOf, labelled } from "../../../src/core/caveats";
import type { Judgement } from "../../../src/core/claims/judge";
import { columnsIn, findingsIn } from "../../../src/core/export/excerpt";
import { alignedRows, type Column } from "../../../src/core/export/table";
import type { Inspection } from "../../../src/core/inspection";
import type { Diagnostic, Result } from "../../../src/core/result";
import { runtimes } from "../../../src/core/runtimes";
import { conditionLines } from "./conditions";
import { printable, styled, printableLine, type Style } from "./terminal";

const endingWords: Record<Exclude<Result["status"], "ok">, string> = {
  "compile-error": "Did not compile",
  failed: "Failed",
  limit: "Hit a limit",
  cancelled: "Cancelled",
};

/** A result for people to read, in paragraphs. `file` is how diagnostics name the source. Give `whole` for an excerpt. */
export function report(result: Result, file: string, whole?: Result): string {
  const { summaries, verdicts, warnings } = findingsIn(result, whole);
  const sentences = [...summaries, ...verdicts.map(({ text }) => text)].map((text) => `${text}.`);
  // The table and the last two paragraphs say more about what went wrong.
  const caveats = caveatsOf(result, warnings).filter(
    ({ kind }) => kind !== "ending" && kind !== "unfinished",
  );
  const notes = caveats.filter(({ kind }) => kind === "note");
  const cautions = result.cases.length > 0 ? caveats.filter(({ kind }) => kind !== "note") : [];
  const paragraphs = [
    paragraph(result.output ? [result.output.replace(/\r?\n$/, "")] : []),
    paragraph(result.diagnostics.map((diagnostic) => diagnosticLine(diagnostic, file))),
    ...(result.inspections ?? []).flatMap(listings).map((lines) => paragraph(lines)),
    paragraph(result.cases.length > 0 ? conditionLines(result) : [], "faint"),
    paragraph(tableLines(columnsIn(result, verdicts))),
    paragraph(sentences, "bold"),
    paragraph(cautions.map(labelled), "yellow"),
    paragraph(notes.map(labelled)),
    paragraph(failedCases(result, file)),
    paragraph(ending(result), "red"),
  ];
  return paragraphs.filter(Boolean).join("\n");
}

function paragraph(lines: string[], style?: Style): string {
  return lines.length > 0 ? `${styled(printable(lines.join("\n")), style)}\n` : "";
}

function diagnosticLine({ line, column, severity, message, series }: Diagnostic, file: string): string {
  return `${file}:${line}:${column}: ${severity}: ${message}${series ? ` (${series})` : ""}`;
}

function failedCases({ cases, imported }: Result, file: string): string[] {
  const labels = caseLabels(cases);
  return cases
    .filter(({ status, message }) => message && status !== "ok" && status !== "cancelled")
    .map(({ id, line, message }) => {
      // The line of an imported failure is one of its source, which is not the file at hand.
      const place = imported ? "" : `${file}${line ? `:${line}` : ""}: `;
      return `${place}${labels.get(id)}: ${message}`;
    });
}

function ending({ status, message, cases }: Result): string[] {
  if (status === "ok") return [];
  if (status === "cancelled" && cases.some((item) => item.status === "ok"))
    return [[`${endingWords[status]}:`, message, "This is the answer so far."].filter(Boolean).join(" ")];
  const failed = cases.filter((item) => item.status === "failed");
  // A failed case has just been listed with its trace, which need not be printed twice.
  const repeats =
    status === "failed" && failed.some((item) => item.message && message?.includes(item.message));
  const reason = repeats ? `${failed.length} of ${cases.length} cases.` : message;
  return [reason ? `${endingWords[status]}: ${reason}` : endingWords[status]];
}

function listings({ name, series, runtime, views, ...inspection }: Inspection): string[][] {
  return Object.entries(views).map(([kind, view]) => [
    `== ${inspection.class}.${name}: ${kind}, ${series ?? runtimes[runtime].label} ==`,
    "text" in view ? view.text.trimEnd() : view.unavailable,
  ]);
}

function tableLines(columns: Column[]): string[] {
  return alignedRows(columns, printableLine).map((cells) => cells.join("  ").trimEnd());
}

export function claimLines(judgements: Judgement[]): string {
  const word = (holds: boolean | null): string => (holds === null ? "undecided" : holds ? "holds" : "FAILS");
  return judgements
    .map(
      ({ text, holds, evidence }) =>
        `  ${word(holds).padEnd(9)}  ${printableLine(`${text} (${evidence})`)}\n`,
    )
    .join("");
}
