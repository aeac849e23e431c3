import { cp, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { packageRoot } from "../../sandbox-server/package-root";
import { ensureToolchain } from "../../sandbox-server/toolchains/install";
import { runTool } from "../../sandbox-server/toolchains/run-tool";
import { never } from "../../tests/support/signal";
import { progress } from "../trials/session";

/** Builds the loops around the methods of Small. Gives the function that times one, in a new process, in ns. */
export async function handTimed(
  source: string,
  folder: string,
): Promise<(method: string) => Promise<number>> {
  const dotnet = await ensureToolchain("dotnet-10", progress, never);
  // MSBuild writes beside its project, so it gets a copy.
  await cp(join(packageRoot, "bench/accuracy/hand-timed"), folder, { recursive: true });
  // Only this copy is marked: Benchbook has to prevent inlining by itself.
  const marked = source
    .replace("BenchmarkDotNet.Attributes", "System.Runtime.CompilerServices")
    .replaceAll("[Benchmark]", "[MethodImpl(MethodImplOptions.NoInlining)]");
  await writeFile(join(folder, "Small.cs"), marked);
  await runTool(dotnet.program, ["build", "-c", "Release", "--disable-build-servers", "-o", "out"], {
    cwd: folder,
    env: { DOTNET_ROOT: dotnet.home, DOTNET_CLI_HOME: folder, DOTNET_CLI_TELEMETRY_OPTOUT: "1" },
  });
  return async (method) => Number(await runTool(dotnet.program, [join(folder, "out/HandTimed.dll"), method]));
}
