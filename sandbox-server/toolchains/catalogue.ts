import { join } from "node:path";
import {
  isCompiler,
  languageFacts,
  languages,
  requiredTools,
  runtimesOf,
  type CompilerId,
  type Installable,
  type Language,
} from "../../src/core/languages";
import type { RuntimeId } from "../../src/core/runtimes";
import { packageRoot } from "../package-root";
import { bubblewrap, dotnet, jdk, mono, type ToolchainKind } from "./kinds";
import type { ToolId } from "./toolchain";

/** A program that the machine may have already. Otherwise its packages come from conda-forge. */
export interface CondaTool {
  kind: ToolchainKind;
  packages: string[];
}

const conda = (kind: ToolchainKind, ...packages: string[]): CondaTool => ({ kind, packages });

/** .NET opens OpenSSL by name, to hash among other things, and its packages do not ask for it. */
const openssl = "openssl=3";

export const condaTools: Record<Exclude<ToolId, CompilerId>, CondaTool> = {
  "jdk-25": conda(jdk(25), "openjdk==25.0.2"),
  "jdk-21": conda(jdk(21), "openjdk==21.0.10"),
  "jdk-17": conda(jdk(17), "openjdk==17.0.18"),
  "dotnet-10": conda(dotnet(10, "sdk"), "dotnet-sdk==10.0.401", openssl),
  "dotnet-8": conda(dotnet(8, "runtime"), "dotnet-runtime==8.0.15", openssl),
  "mono-6": conda(mono(6), "mono==6.12.0.199"),
  bubblewrap: conda(bubblewrap, "bubblewrap==0.11.1"),
};

/** A file or folder among a language's own. */
export const languageFile = (language: Language, name: string): string =>
  join(packageRoot, "sandbox-server", "languages", language, name);

/** Lists the jars of a language's own compiler. Its property `<id>.version` has their version. */
export const pomOf = (id: CompilerId): string => languageFile(id, `${id}.pom.xml`);

export const runtimeBehind = (id: Installable): RuntimeId =>
  isCompiler(id) ? languageFacts[id].defaultRuntime : id;

/** A compiler comes with a runtime, and a runtime with whatever other runtime compiles for it. */
export function toolsNeededBy(id: Installable): Installable[] {
  if (isCompiler(id)) return requiredTools(id, runtimeBehind(id));
  const served = languages.filter((language) => !isCompiler(language) && runtimesOf(language).includes(id));
  return [...new Set(served.flatMap((language) => requiredTools(language, id)))];
}
