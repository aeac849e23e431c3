import { runtimesOf } from "../../../src/core/languages";
import type { RuntimeId } from "../../../src/core/runtimes";
import type { AdapterServices } from "../../runner/adapter";
import { findToolchain } from "../../toolchains/find";
import type { Progress, Toolchain } from "../../toolchains/toolchain";
import { buildEngine, buildHost, type Target } from "./build";
import { Roslyn } from "./roslyn";

/** The engines of the installed runtimes, and one compiler for them all. */
export interface Tools {
  targets: Target[];
  roslyn: Roslyn;
}

/** Builds the tools on first use, and again when another runtime has been installed since. */
export class Toolbox {
  private current?: { key: string; tools: Promise<Tools> };

  constructor(private readonly services: AdapterServices) {}

  async open(progress?: Progress): Promise<Tools> {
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

  private async build(installed: Map<RuntimeId, Toolchain>, progress?: Progress): Promise<Tools> {
    const sdk = installed.get("dotnet-10");
    if (!sdk) throw new Error("C# is compiled by the .NET 10 SDK. Run `benchbook setup dotnet-10`.");
    const [host, ...targets] = await Promise.all([
      buildHost(sdk, progress),
      ...[...installed].map(([runtime, toolchain]) => buildEngine(runtime, toolchain, sdk, progress)),
    ]);
    return { targets, roslyn: new Roslyn(this.services, sdk, host, targets) };
  }
}

export function targetOf({ targets }: Tools, runtime: RuntimeId): Target {
  const target = targets.find((candidate) => candidate.runtime === runtime);
  if (!target) throw new Error(`${runtime} is not installed. Run \`benchbook setup ${runtime}\`.`);
  return target;
}
