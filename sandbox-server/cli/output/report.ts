import { caseLabels } from "../../../src/core/case-names";
import type { Judgement } from "../../../src/core/claims/judge";
import { warningsOf } from "../../../src/core/coach";
import { alignedRows, columnsOf } from "../../../src/core/export/table";
import { nameValuePairs } from "../../../src/core/format";
import type { Inspection } from "../../../src/core/inspection";
import { presets } from "../../../src/core/presets";
import type { Diagnostic, Result, Case } from "../../../src/core/result";
import { runtimeIds, runtimes } from "../../../src/core/runtimes";
import { verdictsOf } from "../../../src/core/verdicts";
import { printable, styled, printableLine, type Style } from "./terminal";

const endingWords: Record<Exclude<Result["status"], "ok">, string> = {
  "compile-error": "Did not compile",
  failed: "Failed",
  limit: "Hit a limit",
  cancelled: "Cancelled",
};

/** A result for people to read, in paragraphs. `file` is how diagnostics name the source. */
export function report(result: Result, file: string): string {
  const paragraphs = [
    paragraph(result.output ? [result.output.replace(/\r?\n$/, "")] : []),
    paragraph(result.diagnostics.map((diagnostic) => diagnosticLine(diagnostic, file))),
    ...(result.inspections ?? []).flatMap(listings).map((lines) => paragraph(lines)),
    paragraph(result.cases.length > 0 ? conditions(result) : [], "faint"),
    paragraph(caseTable(result.cases)),
    paragraph(
      verdictsOf(result).map(({ text }) => `${text}.`),
      "bold",
    ),
    paragraph(
      warningsOf(result).map(({ text }) => `Warning: ${text}`),
      "yellow",
    ),
    paragraph(result.notes.map((note) => `Note: ${note}`)),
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

function conditions(result: Result): string[] {
  const { engine, versions = {}, preset, knobs, machine, isolated, imported } = result;
  const used = runtimeIds.filter((id) => versions[id]).map((id) => `${runtimes[id].label} (${versions[id]})`);
  // A plain program has no schedule for a preset to set.
  const hasPreset = preset === "smoke" || (preset && result.schedule);
  const chosen = nameValuePairs(knobs);
  return [
    imported && `Read as: ${[imported.format, imported.environment].filter(Boolean).join("; ")}`,
    engine && `Engine:  ${engine}`,
    used.length > 0 && `Runtime: ${used.join(", ")}${isolated === false ? ", without isolation" : ""}`,
    chosen.length > 0 && `Knobs:   ${chosen.join(", ")}`,
    hasPreset && `Preset:  ${preset}${preset === "smoke" ? `. ${presets.smoke.description}` : ""}`,
    machine && `Machine: ${machine.cpu}, ${machine.cores} cores, ${machine.os}`,
  ].filter((line) => typeof line === "string");
}

function failedCases({ cases }: Result, file: string): string[] {
  const labels = caseLabels(cases);
  return cases
    .filter(({ status, message }) => message && status !== "ok" && status !== "cancelled")
    .map(({ id, line, message }) => `${file}${line ? `:${line}` : ""}: ${labels.get(id)}: ${message}`);
}

function ending({ status, message, cases }: Result): string[] {
  if (status === "ok") return [];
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

function caseTable(cases: Case[]): string[] {
  return alignedRows(columnsOf(cases), printableLine).map((cells) => cells.join("  ").trimEnd());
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
