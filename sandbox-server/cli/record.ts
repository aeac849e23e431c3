import { Command } from "commander";
import { rename, rm, writeFile } from "node:fs/promises";
import path from "node:path";
import { RECORDING_VERSION, requestOf, type Example, type Recording } from "../../src/core/example";
import type { RunRequest } from "../../src/core/request";
import type { Result } from "../../src/core/result";
import { findExamples, RECORDING_FILE } from "../../src/plugin/load-examples";
import { interruptSignal } from "./interrupt";
import { LocalRunner } from "./local-runner";
import { recordingText } from "./recording-text";
import { report } from "./report";
import { runWithProgress } from "./runner";
import { warn } from "./terminal";
import { limitsFromEnvironment, messageOf, noIsolationOption, UsageError } from "./usage";

type Run = (request: RunRequest, what: string) => Promise<Result>;

class UnfitResult extends Error {
  constructor(readonly result: Result) {
    super(result.message);
  }
}

export function recordCommand(): Command {
  return new Command("record")
    .description(`run examples and save their results as ${RECORDING_FILE}`)
    .argument("[paths...]", "examples, or folders that hold them", ["examples"])
    .addOption(noIsolationOption())
    .action(record);
}

async function record(paths: string[], { isolation }: { isolation: boolean }): Promise<void> {
  const examples = await findExamples(paths).catch((error: unknown) => {
    throw new UsageError(messageOf(error));
  });
  const runner = new LocalRunner(limitsFromEnvironment(), isolation ? "jail" : "none");
  const signal = interruptSignal();
  const run: Run = async (request, what) => {
    warn(`Running ${what}`);
    const result = await runWithProgress(runner, request, signal);
    if (result.status !== "ok") throw new UnfitResult(result);
    return result;
  };

  try {
    for (const { folder, example } of examples) {
      const shown = (name: string) => path.relative(".", path.join(folder, name));
      try {
        await replaceFile(path.join(folder, RECORDING_FILE), recordingText(await recordingOf(example, run)));
        process.stdout.write(`Wrote ${shown(RECORDING_FILE)}\n`);
      } catch (error) {
        if (!(error instanceof UnfitResult)) throw error;
        warn(`${report(error.result, shown(example.fileName))}Left ${shown(RECORDING_FILE)} as it was.`);
        process.exitCode = 1;
        if (signal.aborted) break;
      }
    }
  } finally {
    await runner.close();
  }
}

async function recordingOf(example: Example, run: Run): Promise<Recording> {
  const measure = async (
    what: string,
    inspect?: boolean,
    compare?: RunRequest["compare"],
  ): Promise<Result> => {
    const request: RunRequest = { ...requestOf(example), preset: "quick", compare };
    const result = await run(request, what);
    if (!inspect) return result;
    const { inspections } = await run({ ...request, goal: "inspect" }, `${what}, under the hood`);
    return { ...result, inspections };
  };

  const result = await measure(example.id, example.inspect);
  const comparisons: Recording["comparisons"] = {};
  for (const { id, series, inspect } of example.comparisons ?? []) {
    comparisons[id] = await measure(`${example.id}, comparison ${id}`, inspect, series);
  }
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
