import { Command } from "commander";
import path from "node:path";
import { judgedResult } from "../../../src/core/export/json";
import { measuredCases } from "../../../src/core/statistics/timings";
import { parseComparison, requestFor, takingSettings, type RequestOptions } from "../input/run-request";
import { interruptSignal } from "../interrupt";
import { report } from "../output/report";
import { takingResultFiles, writeResultFiles, type FileOptions } from "../output/result-files";
import { printJson, warn } from "../output/terminal";
import { openRunner, takingRunner, type RunnerOptions } from "../running/open-runner";
import { runWithProgress } from "../running/runner";
import { limitsFromEnvironment } from "../usage";

type RunOptions = RequestOptions & RunnerOptions & FileOptions & { json?: boolean };

/** A server applies its own limit, which may be above ours. This one only stops us from reading an absurd file. */
const MAX_REMOTE_SOURCE_BYTES = 16 * 2 ** 20;

export function runCommand(): Command {
  const command = takingSettings(new Command("run"))
    .description("run one source file and print its result")
    .argument("<file>", "a benchmark, or a program with a main method")
    .option("--compare <what=a,b>", "measure over several values of `runtime`, or of a knob", parseComparison)
    .option("--patient", "go on until the answer is settled, even while others wait")
    .option("--inspect", "measure nothing; show bytecode or IL, inlining and machine code")
    .option("--json", "print the result as JSON");
  return takingResultFiles(takingRunner(command)).action(run);
}

async function run(file: string, options: RunOptions): Promise<void> {
  const limits = limitsFromEnvironment();
  const sourceBytes = options.server ? MAX_REMOTE_SOURCE_BYTES : limits.sourceBytes;
  const request = await requestFor(file, options, { ...limits, sourceBytes });
  const runner = await openRunner(options);
  try {
    const result = await runWithProgress(runner, request, interruptSignal());
    if (options.json) printJson(judgedResult(result));
    else process.stdout.write(report(result, file));
    process.exitCode = result.status === "ok" ? 0 : 1;
    if (result.unsettled === "others-waited")
      warn("To go on although others wait, run again with --patient.");
    if (result.status !== "cancelled" || measuredCases(result).length > 0)
      await writeResultFiles(result, path.basename(file), options);
  } finally {
    await runner.close();
  }
}
