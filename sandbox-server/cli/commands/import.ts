import { Command, Option } from "commander";
import path from "node:path";
import { judgedResult } from "../../../src/core/export/json";
import { importResult } from "../../../src/core/import";
import { beforeAndAfter } from "../../../src/core/import/compare";
import { filtered, firstPartOf, sharedIn } from "../../../src/core/import/part";
import {
  decimalMarks,
  ImportProblem,
  MAX_IMPORT_BYTES,
  type ImportOptions,
} from "../../../src/core/import/reading";
import { textOf } from "../../../src/core/import/text";
import { emptyResult } from "../../../src/core/reducer";
import type { Result } from "../../../src/core/result";
import { readUsersFile } from "../input/read-file";
import { report } from "../output/report";
import { takingResultFiles, writeResultFiles, type FileOptions } from "../output/result-files";
import { printLongJson, warn } from "../output/terminal";
import { UsageError } from "../usage";

const advice = { decimal: "Add --decimal point or --decimal comma.", unit: "Name one, as in --unit ms." };

export function importCommand(): Command {
  const command = new Command("import")
    .description("read the results of JMH or BenchmarkDotNet, or a column of numbers")
    .argument("<file>", "JSON, CSV, Markdown, HTML, a console log or a bare table")
    .argument("[after]", "a second file, to compare with the first")
    .addOption(new Option("--decimal <mark>", "settle numbers such as 1,234").choices(decimalMarks))
    .option("--unit <unit>", "the unit of numbers that have none, such as ms or ops/s")
    .option("--filter <words>", "keep the cases whose names and settings hold all these words")
    .option("--json", "print the result as JSON");
  return takingResultFiles(command).action(importFiles);
}

async function importFiles(
  file: string,
  after: string | undefined,
  options: ImportOptions & FileOptions & { filter?: string; json?: boolean },
): Promise<void> {
  let whole = await importFile(file, options);
  if (after !== undefined && whole.status === "ok") {
    const second = await importFile(after, options);
    whole = second.status === "ok" ? beforeAndAfter(whole, second) : second;
  }
  const result = filtered(whole, options.filter);
  if (result.cases.length === 0 && whole.cases.length > 0)
    throw new UsageError(`No case matches “${options.filter}”.`);
  process.exitCode = result.status === "ok" ? 0 : 1;
  if (options.json) await printLongJson(judgedResult(result, whole));
  else printReport(result, whole, file);
  const title = [file, after].flatMap((name) => (name ? path.basename(name) : [])).join(" and ");
  if (result.status === "ok") await writeResultFiles(result, title, options, whole);
}

function printReport(result: Result, whole: Result, file: string): void {
  const part = firstPartOf(result);
  process.stdout.write(report(part, file, whole));
  if (part.cases.length === result.cases.length) return;
  const shared = sharedIn(part.cases);
  warn(`These are ${part.cases.length} of ${result.cases.length} cases${shared && `: ${shared}`}.`);
  warn("--filter chooses others, and --json or --save gives them all.");
}

async function importFile(file: string, { decimal, unit }: ImportOptions): Promise<Result> {
  const text = textOf(await readUsersFile(file, MAX_IMPORT_BYTES));
  try {
    return importResult(text, { decimal, unit });
  } catch (error) {
    if (!(error instanceof ImportProblem)) throw error;
    const message = [`${file}:`, error.message, error.settledBy && advice[error.settledBy]]
      .filter(Boolean)
      .join(" ");
    return { ...emptyResult, status: "failed", message };
  }
}
