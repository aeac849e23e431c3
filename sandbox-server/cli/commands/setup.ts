import { Argument, Command } from "commander";
import {
  defaultRuntimes,
  installables,
  isCompiler,
  labelOf,
  type Installable,
} from "../../../src/core/languages";
import { defaultLimits } from "../../limits";
import { findToolchain } from "../../toolchains/find";
import { interruptSignal } from "../interrupt";
import { warn } from "../output/terminal";
import { messageOf } from "../usage";

export function setupCommand(): Command {
  const runtimes = new Argument(
    "[runtime...]",
    `what to install; with none, ${defaultRuntimes.join(" and ")}`,
  );
  const compilers = installables.filter(isCompiler).map(labelOf);
  return new Command("setup")
    .description("install runtimes and build their harnesses")
    .addArgument(runtimes.choices(installables))
    .option("--all", ["install every runtime", ...compilers].join(", and "))
    .action(async (named: Installable[], { all }: { all?: boolean }) => {
      await setUp(all ? installables : named.length > 0 ? named : defaultRuntimes, interruptSignal());
    });
}

async function setUp(ids: Installable[], signal: AbortSignal): Promise<void> {
  const { openSandbox, platformProblem, setUpRuntime } = await import("../../setup/open-sandbox");
  const options = { limits: defaultLimits, progress: warn, signal };

  // Building a harness runs none of a reader's code, so it works even where the jail does not.
  const builder = await openSandbox({ ...options, isolation: "none" });
  for (const id of new Set(ids)) {
    await attempt(signal, async () => {
      await setUpRuntime(builder, id, warn, signal);
      return `${id} is ready (${(await findToolchain(id))?.version}).`;
    });
  }
  await builder.close();

  if (signal.aborted) return;
  const noJail = platformProblem();
  if (noJail) return warn(noJail);
  await attempt(signal, async () => {
    await (await openSandbox({ ...options, isolation: "jail" })).close();
    return "The jail is ready.";
  });
}

/** One step that fails does not keep the others from being tried. */
async function attempt(signal: AbortSignal, step: () => Promise<string>): Promise<void> {
  try {
    signal.throwIfAborted();
    console.log(await step());
  } catch (error) {
    if (!signal.aborted) warn(`error: ${messageOf(error)}`);
    process.exitCode = 1;
  }
}
