import { cp } from "node:fs/promises";
import { dirname, join } from "node:path";
import { ensureToolchain } from "../../sandbox-server/toolchains/install";
import { runTool } from "../../sandbox-server/toolchains/run-tool";
import { progress, sourcePath } from "../trials/session";
import { MEASURED_ITERATIONS, type Reference, type ReferenceSettings } from "./reference";
import { never } from "../../tests/support/signal";

export async function handTimed({
  buildFolder,
  scratchFolder,
  iterationSeconds,
}: ReferenceSettings): Promise<Reference> {
  const dotnet = await ensureToolchain("dotnet-10", progress, never);
  // MSBuild writes beside its project, so it gets a copy.
  await cp(dirname(sourcePath("accuracy/Varied", "csharp")), buildFolder, { recursive: true });
  const output = join(buildFolder, "out");
  await runTool(dotnet.program, ["build", "-c", "Release", "--disable-build-servers", "-o", output], {
    cwd: join(buildFolder, "hand-timed"),
    env: { DOTNET_ROOT: dotnet.home, DOTNET_CLI_HOME: buildFolder, DOTNET_CLI_TELEMETRY_OPTOUT: "1" },
  });

  const [warmup, measured] = [iterationSeconds, iterationSeconds * MEASURED_ITERATIONS];
  return {
    description:
      "a hand-timed loop of direct calls in its own process, with nothing subtracted " +
      `(in each round, ${warmup} s of warm-up and ${measured} s measured)`,

    async measure(quick) {
      const times = new Map<string, number>();
      for (const { name } of quick.cases) {
        const args = [join(output, "HandTimed.dll"), name, String(warmup), String(measured)];
        times.set(name, Number(await runTool(dotnet.program, args, { env: { TMPDIR: scratchFolder } })));
      }
      return times;
    },
  };
}
