import { mkdtemp, readdir, readFile, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { basename, dirname, join } from "node:path";
import { defaultLimits } from "../../sandbox-server/limits";
import { packageRoot } from "../../sandbox-server/package-root";
import { createSandbox } from "../../sandbox-server/sandbox";
import { ensureToolchain } from "../../sandbox-server/toolchains/install";
import { fetchJars } from "../../sandbox-server/toolchains/maven";
import { runTool } from "../../sandbox-server/toolchains/run-tool";
import { table } from "../trials/markdown";
import { never } from "../../tests/support/signal";

/** Runs every file of JMH's samples, unchanged, with the smoke preset. */
export async function run(): Promise<string> {
  const jdk = await ensureToolchain("jdk-25", console.error, never);
  const jars = await fetchJars(
    join(packageRoot, "bench", "jmh-samples", "pom.xml"),
    jdk,
    console.error,
    never,
  );
  const folder = await mkdtemp(join(tmpdir(), "jmh-samples-"));
  const sandbox = await createSandbox({ limits: defaultLimits, isolation: "jail" });
  try {
    const sources = join(jars, "jmh-samples-sources.jar");
    await runTool(join(dirname(jdk.program), "jar"), ["--extract", "--file", sources], { cwd: folder });
    const files = (await readdir(folder, { recursive: true })).filter((file) =>
      /JMHSample_\w+\.java$/.test(file),
    );
    const samples = files.filter((file) => !file.includes("jmh_generated")).sort();
    const misses: string[][] = [];
    for (const file of samples) {
      const source = await readFile(join(folder, file), "utf8");
      const options = { signal: never, emit: () => {} };
      const result = await sandbox.run({ language: "java", source, preset: "smoke" }, options);
      console.error(`${basename(file)}: ${result.status}, ${result.cases.length} cases`);
      const reason = (result.diagnostics.find(({ severity }) => severity === "error") ?? result).message;
      if (result.status !== "ok")
        misses.push([basename(file), result.status, reason?.replace(/\s+/g, " ") ?? ""]);
    }
    const summary = `${samples.length - misses.length} of ${samples.length} files run, with every case.`;
    return misses.length === 0 ? summary : `${summary}\n\n${table(["File", "Status", "Why"], misses)}`;
  } finally {
    await sandbox.close();
    await rm(folder, { recursive: true });
  }
}
