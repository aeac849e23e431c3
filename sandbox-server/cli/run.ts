import { Command } from "commander";
import { presetIds } from "../../src/core/presets";
import { languages, runtimeIds } from "../../src/core/runtimes";
import { interruptSignal } from "./interrupt";
import { LocalRunner } from "./local-runner";
import { report } from "./report";
import { parseComparison, parseSetting, requestFor, type RequestOptions } from "./run-request";
import { runWithProgress, type Runner } from "./runner";
import { printJson } from "./terminal";
import { collect, limitsFromEnvironment, noIsolationOption, parseHttpUrl } from "./usage";

interface RunOptions extends RequestOptions {
  server?: URL;
  json?: boolean;
  isolation: boolean;
}

/** A server applies its own limit, which may be above ours. This one only stops us from reading an absurd file. */
const MAX_REMOTE_SOURCE_BYTES = 16 * 2 ** 20;

const EXAMPLES = `
Examples:
  benchbook run Loops.java
  benchbook run Loops.java --knob heap=512m --compare collector=g1,parallel
  benchbook run Branches.cs --compare runtime=dotnet-8,dotnet-10 --json`;

export function runCommand(): Command {
  return new Command("run")
    .description("run one source file and print its result")
    .argument("<file>", "a benchmark, or a program with a main method")
    .option("--runtime <id>", runtimeIds.join(", "))
    .option("--preset <preset>", `${presetIds.join(", ")} (default: quick)`)
    .option("--language <language>", `${languages.join(", ")} (default: by the file's extension)`)
    .option("--knob <id=value>", "set a knob of the runtime; repeatable", collect(parseSetting))
    .option("--compare <what=a,b>", "measure over several values of `runtime`, or of a knob", parseComparison)
    .option("--inspect", "measure nothing; show bytecode or IL, inlining and machine code")
    .option("--server <url>", "run on that Benchbook server", parseHttpUrl)
    .option("--json", "print the result as JSON")
    .addOption(noIsolationOption().conflicts("server"))
    .addHelpText("after", EXAMPLES)
    .action(run);
}

async function run(file: string, options: RunOptions): Promise<void> {
  const { server, isolation, json } = options;
  const limits = limitsFromEnvironment();
  const request = await requestFor(
    file,
    options,
    server ? { ...limits, sourceBytes: MAX_REMOTE_SOURCE_BYTES } : limits,
  );
  const runner = server ? await remoteRunner(server) : new LocalRunner(limits, isolation ? "jail" : "none");
  try {
    const result = await runWithProgress(runner, request, interruptSignal());
    if (json) printJson(result);
    else process.stdout.write(report(result, file));
    process.exitCode = result.status === "ok" ? 0 : 1;
  } finally {
    await runner.close();
  }
}

/** Loaded on demand, so that a local run does not pay for an HTTP client. */
async function remoteRunner(server: URL): Promise<Runner> {
  const { RemoteRunner } = await import("./remote-runner");
  return new RemoteRunner(server);
}
