import path from "node:path";
import { ensureToolchain } from "../../sandbox-server/toolchains/install";
import { fetchJars } from "../../sandbox-server/toolchains/maven";
import { runTool } from "../../sandbox-server/toolchains/run-tool";
import { Project } from "./project";
import { freshSource, projectFile } from "./sources";
import { never } from "../../tests/support/signal";

/** What a reader would do without Benchbook: edit a project, build it and start it. */
export interface LocalLoop {
  label: string;
  /** Milliseconds from saving an edit to the first sign of a result. */
  time(): Promise<number>;
  close(): Promise<void>;
}

export async function mavenLoop(): Promise<LocalLoop> {
  const jdk = await ensureToolchain("jdk-25", console.error, never);
  const jars = await fetchJars(projectFile("maven/pom.xml"), jdk, console.error, never);
  const project = await Project.from(["maven/pom.xml"], { JAVA_HOME: jdk.home });
  const classPath = ["target/classes", path.join(jars, "*")].join(path.delimiter);
  // One forked iteration, as short as the shortest that counts for Benchbook.
  const jmh = [
    "-cp",
    classPath,
    "org.openjdk.jmh.Main",
    "hash",
    "-f",
    "1",
    "-wi",
    "0",
    "-i",
    "1",
    "-r",
    "20ms",
  ];
  const edit = () => project.save("src/main/java/bench/Sums.java", freshSource("java"));

  // Fills Maven's repository. The system's Java knows the local certificates, but may be older than 25.
  await edit();
  await runTool("mvn", ["--batch-mode", "compile", "-Dmaven.compiler.release=17"], { cwd: project.folder });
  return {
    label: "`mvn -o compile`, then JMH's first 20 ms iteration",
    async time() {
      await edit();
      const start = performance.now();
      await project.run("mvn", ["--offline", "--batch-mode", "compile"], /BUILD SUCCESS/);
      return (await project.run(jdk.program, jmh, /Iteration +1: \d/)) - start;
    },
    close: () => project.close(),
  };
}

export async function dotnetLoop(): Promise<LocalLoop> {
  const sdk = await ensureToolchain("dotnet-10", console.error, never);
  const env = { DOTNET_ROOT: sdk.home, DOTNET_CLI_TELEMETRY_OPTOUT: "1", DOTNET_NOLOGO: "1" };
  const project = await Project.from(["dotnet/Local.csproj", "dotnet/Program.cs"], env);
  return {
    label: "`dotnet run -c Release` to its first line",
    async time() {
      await project.save("Sums.cs", freshSource("csharp"));
      const start = performance.now();
      return (await project.run(sdk.program, ["run", "-c", "Release"], /First line/)) - start;
    },
    close: () => project.close(),
  };
}
