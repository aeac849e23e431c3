import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import { runTool } from "../run-tool";
import { executable, folderFromVariable, foldersOnPath, namesIn, type ToolchainKind } from "./kind";

export function mono(major: number): ToolchainKind {
  return {
    systemHomes: async () => [
      ...(await foldersOnPath("mono")).map(dirname),
      ...folderFromVariable("ProgramFiles", "Mono"),
    ],

    condaHome: (prefix) => prefix,

    async inspect(home) {
      const program = join(home, "bin", executable("mono"));
      const classes = join(home, "lib", "mono");
      // A distribution's smallest Mono package lacks assemblies that ordinary C# needs.
      const needed = ["mscorlib.dll", "System.Core.dll", "System.Numerics.dll", "Facades"];
      if (!needed.every((name) => existsSync(join(classes, "4.5", name)))) return undefined;
      const version = /version (\d+(\.\d+)+)/.exec(await runTool(program, ["--version"]))?.[1];
      if (!version || Number.parseInt(version) !== major) return undefined;

      // The home may be /usr itself, so Mono's own parts are picked out of it.
      const helpers = (await namesIn(join(home, "lib")))
        .filter((name) => /^lib(mono-native|MonoPosixHelper)\.so/.test(name))
        .map((name) => join(home, "lib", name));
      const settings = join(home === "/usr" ? "/" : home, "etc", "mono");
      return { home, program, version, roots: [program, classes, settings, ...helpers].filter(existsSync) };
    },
  };
}
