import { runtimesOf } from "../../../src/core/languages";
import type { RuntimeId } from "../../../src/core/runtimes";
import type { AdapterServices } from "../../runner/adapter";
import { findToolchain } from "../../toolchains/find";
import type { Progress, Toolchain } from "../../toolchains/toolchain";
import { buildEngine, buildHost, type Engine } from "./build";
import { Roslyn } from "../../languages/csharp/roslyn";

/** The engines of the installed runtimes, and one compiler for them all. */
export interface DotnetTools {
  engines: Engine[];
  roslyn: Roslyn;
}

/** Builds the tools on first use, and again when another runtime has been installed since. */
export class Toolbox {
  private current?: { key: string; tools: Promise<DotnetTools> };

  constructor(private readonly services: AdapterServices) {}

  async open(progress?: Progress): Promise<DotnetTools> {
    const installed = new Map<RuntimeId, Toolchain>();
    for (const runtime of runtimesOf("csharp")) {
      const toolchain = await findToolchain(runtime);
      if (toolchain) installed.set(runtime, toolchain);
    }

    const key = [...installed.values()].map(({ program }) => program).join();
    if (this.current?.key !== key) {
      void this.current?.tools.then(({ roslyn }) => roslyn.retire()).catch(() => {});
      const tools = this.build(installed, progress);
      this.current = { key, tools };
      // A build that failed is tried again.
      tools.catch(() => (this.current = undefined));
    }
    return this.current.tools;
  }

  private async build(installed: Map<RuntimeId, Toolchain>, progress?: Progress): Promise<DotnetTools> {
    const sdk = installed.get("dotnet-10");
    if (!sdk) throw new Error("C# is compiled by the .NET 10 SDK. Run `benchbook setup dotnet-10`.");
    const [host, ...engines] = await Promise.all([
      buildHost(sdk, progress),
      ...[...installed].map(([runtime, toolchain]) => buildEngine(runtime, toolchain, sdk, progress)),
    ]);
    return { engines, roslyn: new Roslyn(this.services, sdk, host, engines) };
  }
}

export function engineOf({ engines }: DotnetTools, runtime: RuntimeId): Engine {
  const engine = engines.find((candidate) => candidate.runtime === runtime);
  if (!engine) throw new Error(`${runtime} is not installed. Run \`benchbook setup ${runtime}\`.`);
  return engine;
}
