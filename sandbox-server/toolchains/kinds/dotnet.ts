import { existsSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { executable, folderFromVariable, foldersOnPath, namesIn, onWindows, type ToolchainKind } from "./kind";

export function dotnet(major: number, part: "sdk" | "runtime"): ToolchainKind {
  const release = new RegExp(`^${major}\\.\\d+\\.\\d+$`);
  const newestIn = async (folder: string) => (await namesIn(folder)).find((name) => release.test(name));

  return {
    systemHomes: async () => [
      ...folderFromVariable("DOTNET_ROOT"),
      ...(await foldersOnPath("dotnet")),
      ...folderFromVariable("ProgramFiles", "dotnet"),
      "/usr/lib/dotnet",
      "/usr/share/dotnet",
      "/usr/local/share/dotnet",
      join(homedir(), ".dotnet"),
    ],

    condaHome: (prefix) => join(prefix, onWindows() ? "" : "lib", "dotnet"),

    async inspect(home) {
      const program = join(home, executable("dotnet"));
      const version = await newestIn(join(home, "shared", "Microsoft.NETCore.App"));
      if (!version || !existsSync(program)) return undefined;
      if (part === "sdk" && !(await newestIn(join(home, "sdk")))) return undefined;

      // Not the whole home: ~/.dotnet also holds its owner's tools and certificates.
      const roots = ["dotnet", "host", "shared", "sdk", "packs"].map((name) => join(home, name));
      return {
        home,
        program,
        version,
        roots: roots.filter(existsSync),
        unused: /^libcoreclrtraceptprovider\.so$/,
        openedByName: /^lib(icuuc|icui18n|ssl)\.so\.\d/,
      };
    },
  };
}
