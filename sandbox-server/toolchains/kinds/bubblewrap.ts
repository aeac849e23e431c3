import { stat } from "node:fs/promises";
import { dirname, join } from "node:path";
import { runTool } from "../run-tool";
import { foldersOnPath, type ToolchainKind } from "./kind";

const SETUID = 0o4000;
const neededOptions = ["--size", "--disable-userns"];

export const bubblewrap: ToolchainKind = {
  systemHomes: async () => (await foldersOnPath("bwrap")).map(dirname),

  condaHome: (prefix) => prefix,

  async inspect(home) {
    const program = join(home, "bin", "bwrap");
    // Installed setuid, it lists both options but refuses them.
    if ((await stat(program)).mode & SETUID) return undefined;
    const words = (await runTool(program, ["--help"])).split(/\s+/);
    if (!neededOptions.every((option) => words.includes(option))) return undefined;

    const version = (await runTool(program, ["--version"])).replace("bubblewrap", "").trim();
    return { home, program, version, roots: [program] };
  },
};
