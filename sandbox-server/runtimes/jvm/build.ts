import { cp, readFile, rm, writeFile } from "node:fs/promises";
import { delimiter, dirname, join } from "node:path";
import { glob } from "tinyglobby";
import type { Command } from "../../jail/command";
import { packageRoot } from "../../package-root";
import { buildOnce } from "../../toolchains/cache";
import { fetchJars } from "../../toolchains/maven";
import { runTool } from "../../toolchains/run-tool";
import type { Progress, Toolchain } from "../../toolchains/toolchain";

const jvmSources = join(packageRoot, "sandbox-server", "runtimes", "jvm");
export const warmUpFile = join(jvmSources, "../../languages/java/WarmUp.java");
const parts = ["java", "scala"].map((id) => join(jvmSources, "../../languages", id, "compiler"));

/** A JDK with our two programs built for it. */
export interface BuiltJdk {
  jdk: Toolchain;
  major: number;
  /** Holds the jars and their class-data archives. */
  folder: string;
  /** What an empty method reads under JMH on this machine, in ns/op. */
  emptyMethod: number;
}

const JMH = ["jmh-core.jar", "jopt-simple.jar", "commons-math3.jar"];

const programs = {
  harness: {
    main: "benchbook.harness.Harness",
    libraries: [...JMH, "gson.jar"],
    // The channel's descriptor, the class path of a running JVM, and compiler directives.
    opens: [
      "java.base/java.io",
      "java.base/jdk.internal.loader",
      "jdk.management/com.sun.management.internal",
    ],
    // Its empty benchmark needs JMH's generator, whose output has needless casts.
    javac: ["-processor", "org.openjdk.jmh.generators.BenchmarkProcessor", "-Xlint:-cast,-processing"],
  },
  compiler: {
    main: "benchbook.compiler.CompilerHost",
    libraries: [
      ...JMH,
      "gson.jar",
      "harness.jar",
      "jmh-generator-annprocess.jar",
      "jmh-generator-reflection.jar",
      "scala3-interfaces.jar",
    ],
    opens: ["java.base/java.io"],
    javac: ["-proc:none"],
  },
};
type ProgramName = keyof typeof programs;

/** The reader's code is compiled against these. */
export const readerClassPath = (folder: string): string[] =>
  [...JMH, "harness.jar"].map((jar) => join(folder, jar));

export async function buildForJdk(jdk: Toolchain, progress: Progress): Promise<BuiltJdk> {
  const pom = join(jvmSources, "pom.xml");
  const files = [pom, warmUpFile, join(jvmSources, "harness"), join(jvmSources, "compiler"), ...parts];
  const facts = [jdk.home, jdk.version, JSON.stringify(programs)];
  const folder = await buildOnce("jvm-harness", { files, facts }, async (folder) => {
    await cp(await fetchJars(pom, jdk, progress), folder, {
      recursive: true,
      filter: (path) => !path.endsWith(".complete"),
    });
    progress(`Building the harness for JDK ${jdk.version}`);
    await buildJar("harness", jdk, folder);
    await buildJar("compiler", jdk, folder);
    await train("compiler", [readerClassPath(folder).join(delimiter), warmUpFile], jdk, folder);
    const printed = await train("harness", ["time-empty-method"], jdk, folder);
    const emptyMethod = /^[\d.E-]+$/m.exec(printed)?.[0];
    if (!emptyMethod) throw new Error(`The harness did not time its empty method:\n${printed}`);
    await writeFile(join(folder, "empty-method"), emptyMethod);
  });
  const emptyMethod = Number(await readFile(join(folder, "empty-method"), "utf8"));
  return { jdk, major: parseInt(jdk.version), folder, emptyMethod };
}

async function buildJar(name: ProgramName, jdk: Toolchain, folder: string): Promise<void> {
  const { main, libraries, opens, javac } = programs[name];
  const tool = (program: string): string => join(dirname(jdk.program), program);
  const [classes, manifest] = [join(folder, "classes"), join(folder, "manifest")];
  const folders = [join(jvmSources, name), ...(name === "compiler" ? parts : [])];
  const sources = await Promise.all(folders.map((cwd) => glob("**/*.java", { cwd, absolute: true })));
  const onlyToCompile = ["jmh-generator-annprocess.jar", "error_prone_annotations.jar"];
  const classPath = [...libraries, ...onlyToCompile].map((jar) => join(folder, jar)).join(delimiter);
  const strict = ["-Xlint:all", "-Werror", "-encoding", "UTF-8"];
  // Concatenation through invokedynamic costs each start tens of milliseconds.
  const quickToStart = ["-XDstringConcat=inline"];
  await runTool(tool("javac"), [
    ...strict,
    ...quickToStart,
    ...javac,
    "-cp",
    classPath,
    "-d",
    classes,
    ...sources.flat(),
  ]);
  await writeFile(
    manifest,
    `Main-Class: ${main}\nClass-Path: ${libraries.join(" ")}\nAdd-Opens: ${opens.join(" ")}\n`,
  );
  await runTool(tool("jar"), [
    "--create",
    "--file",
    join(folder, `${name}.jar`),
    "--manifest",
    manifest,
    "-C",
    classes,
    ".",
  ]);
  await Promise.all([rm(classes, { recursive: true }), rm(manifest)]);
}

/** Runs a program once and archives the classes that it loaded, which about halves its later starts. */
function train(name: ProgramName, args: string[], jdk: Toolchain, folder: string): Promise<string> {
  const archive = `-XX:ArchiveClassesAtExit=${join(folder, `${name}.jsa`)}`;
  return runTool(jdk.program, [archive, "-Xlog:disable", "-jar", join(folder, `${name}.jar`), ...args], {
    cwd: folder,
  });
}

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
