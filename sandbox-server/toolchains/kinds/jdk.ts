import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { runTool } from "../run-tool";
import { executable, folderFromVariable, foldersIn, foldersOnPath, onWindows, type ToolchainKind } from "./kind";

/** A jail has no screen, sound or network, and what these link to would add some forty mounts. */
const unused =
  /^(docs|man|legal|src\.zip|cacerts|lib(awt_xawt|jawt|splashscreen|fontmanager|freetype|jsound|j2pcsc|atk-wrapper)\.so)$/;

export function jdk(major: number): ToolchainKind {
  return {
    async systemHomes() {
      const bundles = await foldersIn("/Library/Java/JavaVirtualMachines");
      return [
        ...folderFromVariable("JAVA_HOME"),
        ...(await foldersOnPath("javac")).map(dirname),
        ...(await foldersIn("/usr/lib/jvm")),
        ...bundles.map((bundle) => join(bundle, "Contents", "Home")),
      ];
    },

    condaHome: (prefix) => join(prefix, onWindows() ? "Library" : "", "lib", "jvm"),

    async inspect(home) {
      const program = join(home, "bin", executable("java"));
      if (![program, join(home, "bin", executable("javac"))].every(existsSync)) return undefined;

      // On Windows, conda-forge's JDK comes without its release file.
      const facts = await readFile(join(home, "release"), "utf8").catch(() =>
        runTool(program, ["-fullversion"]),
      );
      const version = /(?:^JAVA_VERSION=|full version )"(\d+(?:\.\d+)*)/m.exec(facts)?.[1];
      if (!version || Number.parseInt(version) !== major) return undefined;
      // The knobs, the inspections and the book's claims are all about HotSpot with its own compilers.
      if (/openj9|graalvm/i.test(facts)) return undefined;
      return { home, program, version, roots: [home], unused };
    },
  };
}
