import { languageFacts } from "../../src/core/languages";
import { runtimeIds, runtimes, type RuntimeId } from "../../src/core/runtimes";
import { bubblewrap, dotnet, jdk, mono, type ToolchainKind } from "./kinds";
import type { ToolId } from "./toolchain";

export type CondaToolId = Exclude<ToolId, "scala">;

/** .NET opens OpenSSL by name, to hash among other things, and its packages do not ask for it. */
const openssl = "openssl=3";

/** How to recognise each toolchain, and what to take from conda-forge where the machine has none. */
export const catalogue: Record<CondaToolId, { kind: ToolchainKind; packages: string[] }> = {
  "jdk-25": { kind: jdk(25), packages: ["openjdk==25.0.2"] },
  "jdk-21": { kind: jdk(21), packages: ["openjdk==21.0.10"] },
  "jdk-17": { kind: jdk(17), packages: ["openjdk==17.0.18"] },
  "dotnet-10": { kind: dotnet(10, "sdk"), packages: ["dotnet-sdk==10.0.401", openssl] },
  "dotnet-8": { kind: dotnet(8, "runtime"), packages: ["dotnet-runtime==8.0.15", openssl] },
  "mono-6": { kind: mono(6), packages: ["mono==6.12.0.199"] },
  bubblewrap: { kind: bubblewrap, packages: ["bubblewrap==0.11.1"] },
};

/** What `benchbook setup` takes. */
export const setupIds = [...runtimeIds, "scala"] as const;
export type SetupId = (typeof setupIds)[number];

export function labelOf(id: ToolId): string {
  return id === "scala" ? "Scala" : id === "bubblewrap" ? id : runtimes[id].label;
}

export function runtimeBehind(id: SetupId): RuntimeId {
  return id === "scala" ? languageFacts.scala.defaultRuntime : id;
}

/** Scala runs on a JDK. The default .NET's Roslyn compiles for the other .NET runtimes and for Mono. */
export function toolsNeededBy(id: SetupId): SetupId[] {
  if (id === "scala") return [runtimeBehind(id), id];
  return runtimes[id].family === "jvm" ? [id] : [languageFacts.csharp.defaultRuntime, id];
}
