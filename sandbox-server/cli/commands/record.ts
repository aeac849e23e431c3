import path from "node:path";
import { Command } from "commander";
import { mkdir, rename, rm, writeFile } from "node:fs/promises";
import { verifyClaims } from "../../../src/core/claims/verify";
import { RECORDING_VERSION, type Example, type Recording } from "../../../src/core/example";
import { runIn } from "../../../src/core/recorded-runs";
import type { Result } from "../../../src/core/result";
import { RECORDING_FILE } from "../../../src/examples/example-folder";
import { claimLines, report } from "../output/report";
import { warn } from "../output/terminal";
import { forEachExample, takingExamples, type RunExample } from "../running/example-runs";
import type { RunnerOptions } from "../running/open-runner";

class UnfitResult extends Error {
  constructor(readonly result: Result) {
    super(result.message);
  }
}

export function recordCommand(): Command {
  const command = new Command("record").description(
    `run examples and save their results as ${RECORDING_FILE}`,
  );
  return takingExamples(command).action(record);
}

function record(paths: string[], options: RunnerOptions): Promise<void> {
  return forEachExample(paths, options, async ({ folder, example, page }, run) => {
    const shown = (name: string) => path.relative(".", path.join(folder, name));
    try {
      const recording = await recordingOf(example, run);
      await mkdir(folder, { recursive: true });
      await replaceFile(path.join(folder, RECORDING_FILE), recordingText(recording));
      process.stdout.write(`Wrote ${shown(RECORDING_FILE)}\n`);
      process.stderr.write(claimLines(verifyClaims(example, (comparison) => runIn(recording, comparison))));
    } catch (error) {
      if (!(error instanceof UnfitResult)) throw error;
      // Line numbers count from the start of a block's code, not of its page.
      const source = page ? example.id : shown(example.fileName);
      warn(`${report(error.result, source)}Left ${shown(RECORDING_FILE)} as it was.`);
      process.exitCode = 1;
    }
  });
}

async function recordingOf(example: Example, run: RunExample): Promise<Recording> {
  const fit = (result: Result): Result => {
    if (result.status !== "ok") throw new UnfitResult(result);
    return result;
  };
  const measure = async (comparison?: string, inspect?: boolean): Promise<Result> => {
    const result = fit(await run(comparison));
    return inspect ? { ...result, inspections: fit(await run(comparison, "inspect")).inspections } : result;
  };

  const result = await measure(undefined, example.inspect);
  const comparisons: Recording["comparisons"] = {};
  for (const { id, inspect } of example.comparisons ?? []) comparisons[id] = await measure(id, inspect);
  return { version: RECORDING_VERSION, result, comparisons };
}

/** Whoever reads the file sees the old one or the new one, whatever happens to this process. */
async function replaceFile(file: string, text: string): Promise<void> {
  const draft = `${file}.${process.pid}.tmp`;
  try {
    await writeFile(draft, text, { flush: true });
    await rename(draft, file);
  } finally {
    await rm(draft, { force: true });
  }
}

/** Far finer than any measurement, and a third as long as a full double. */
const DIGITS = 6;

/** A recording as it lives in git: a line for each field of a result, and for each case and inspection. */
export function recordingText(recording: Recording): string {
  return `${layOut(recording, "")}\n`;
}

function layOut(value: unknown, indent: string): string {
  const inner = `${indent} `;
  const block = (open: string, lines: string[], close: string) =>
    `${open}\n${lines.map((line) => inner + line).join(",\n")}\n${indent}${close}`;

  if (Array.isArray(value))
    return value.length > 0 && value.every(isObject) ? block("[", value.map(oneLine), "]") : oneLine(value);
  if (!isObject(value) || !Object.values(value).some(isObject)) return oneLine(value);
  const fields = Object.entries(value).filter(([, field]) => field !== undefined);
  return block(
    "{",
    fields.map(([name, field]) => `${JSON.stringify(name)}: ${layOut(field, inner)}`),
    "}",
  );
}

function isObject(value: unknown): value is object {
  return typeof value === "object" && value !== null;
}

function oneLine(value: unknown): string {
  return JSON.stringify(value, (_name, field: unknown) =>
    typeof field === "number" && !Number.isInteger(field) ? Number(field.toPrecision(DIGITS)) : field,
  );
}
