import { Argument, Command } from "commander";
import { defaultRuntimes } from "../../../src/core/languages";
import { defaultLimits } from "../../limits";
import { platformProblem } from "../../setup/platform";
import { setupIds, type SetupId } from "../../toolchains/catalogue";
import { findToolchain } from "../../toolchains/find";
import { interruptSignal } from "../interrupt";
import { warn } from "../output/terminal";
import { messageOf } from "../usage";

export function setupCommand(): Command {
  const runtimes = new Argument(
    "[runtime...]",
    `what to install; with none, ${defaultRuntimes.join(" and ")}`,
  );
  return new Command("setup")
    .description("install runtimes and build their harnesses")
    .addArgument(runtimes.choices(setupIds))
    .option("--all", "install every runtime, and Scala")
    .action(async (named: SetupId[], { all }: { all?: boolean }) => {
      await setUp(all ? setupIds : named.length > 0 ? named : defaultRuntimes);
    });
}

async function setUp(ids: readonly SetupId[]): Promise<void> {
  const { openSandbox } = await import("../../setup/open-sandbox");
  const { setUpRuntime } = await import("../../setup/set-up-runtime");
  const options = { limits: defaultLimits, progress: warn, signal: interruptSignal() };

  // Building a harness runs none of a reader's code, so it works even where the jail does not.
  const builder = await openSandbox({ ...options, isolation: "none" });
  for (const id of new Set(ids)) {
    await attempt(async () => {
      await setUpRuntime(builder, id, warn, options.signal);
      return `${id} is ready (${(await findToolchain(id))?.version}).`;
    });
  }
  await builder.close();

  const noJail = platformProblem();
  if (noJail) return warn(noJail);
  await attempt(async () => {
    await (await openSandbox({ ...options, isolation: "jail" })).close();
    return "The jail is ready.";
  });
}

/** One step that fails does not keep the others from being tried. */
async function attempt(step: () => Promise<string>): Promise<void> {
  try {
    console.log(await step());
  } catch (error) {
    warn(`error: ${messageOf(error)}`);
    process.exitCode = 1;
  }
}
