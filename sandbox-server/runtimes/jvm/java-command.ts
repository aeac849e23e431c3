import { join } from "node:path";
import type { Command } from "../../jail/command";
import type { BuiltJdk, ProgramName } from "./build";

/** None of these changes how the reader's code is compiled or run, so results do not list them. */
function plumbing({ major, folder }: BuiltJdk, program: ProgramName): string[] {
  return [
    `-XX:SharedArchiveFile=${join(folder, `${program}.jsa`)}`,
    // An archive that does not suit the chosen options is passed over without a word.
    "-Xlog:cds*=off",
    "-XX:+PerfDisableSharedMem",
    "-XX:-CreateCoredumpOnCrash",
    // With an empty environment the JVM would choose ASCII.
    ...["file", "stdout", "stderr"].map((stream) => `-D${stream}.encoding=UTF-8`),
    // JMH itself uses Unsafe, and the warning would appear as the reader's output.
    ...(major >= 24 ? ["--sun-misc-unsafe-memory-access=allow"] : []),
  ];
}

export function javaCommand(
  built: BuiltJdk,
  program: ProgramName,
  { options, args = [], mounts = [] }: { options: string[]; args?: string[]; mounts?: string[] },
): Command {
  return {
    program: built.jdk.program,
    args: [...plumbing(built, program), ...options, "-jar", join(built.folder, `${program}.jar`), ...args],
    environment: {},
    mounts: [...built.jdk.mounts, built.folder, ...mounts],
  };
}
