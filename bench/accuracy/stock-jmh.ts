import { readFile } from "node:fs/promises";
import { delimiter, dirname, join } from "node:path";
import { z } from "zod";
import { packageRoot } from "../../sandbox-server/package-root";
import { ensureToolchain } from "../../sandbox-server/toolchains/install";
import { fetchJars } from "../../sandbox-server/toolchains/maven";
import { runTool } from "../../sandbox-server/toolchains/run-tool";
import { progress, sourcePath } from "../trials/session";
import { MEASURED_ITERATIONS, type Reference, type ReferenceSettings } from "./reference";
import { never } from "../../tests/support/signal";

const HEAP_FLAG = /^-(Xm[snx]|XX:(\+Use\w+GC$|\+AlwaysPreTouch|GCTimeRatio))/;

const scoresSchema = z.array(
  z.object({ benchmark: z.string(), primaryMetric: z.object({ score: z.number() }) }),
);

export async function stockJmh({
  buildFolder,
  scratchFolder,
  iterationSeconds,
}: ReferenceSettings): Promise<Reference> {
  const jdk = await ensureToolchain("jdk-25", progress, never);
  const jars = await fetchJars(
    join(packageRoot, "sandbox-server/runtimes/jvm/pom.xml"),
    jdk,
    progress,
    never,
  );
  const [classes, scores] = [join(buildFolder, "classes"), join(buildFolder, "scores.json")];
  const classPath = ["-cp", [classes, join(jars, "*")].join(delimiter)];
  const javac = join(dirname(jdk.program), "javac");
  await runTool(javac, [
    ...classPath,
    "-proc:full",
    "-Werror",
    "-d",
    classes,
    sourcePath("accuracy/Varied", "java"),
  ]);

  const length = `${iterationSeconds * 1000}ms`;
  const schedule = ["-f", "1", "-wi", "1", "-w", length, "-i", String(MEASURED_ITERATIONS), "-r", length];
  return {
    description:
      "stock forked JMH with the same heap and collector " +
      `(in each round, one warm-up and ${MEASURED_ITERATIONS} measured iterations of ${iterationSeconds} s)`,

    async measure(quick) {
      const heap = (quick.flags ?? []).filter((flag) => HEAP_FLAG.test(flag));
      if (heap.length === 0) throw new Error("The quick run's flags name no heap for the reference to copy.");
      const fork = ["-jvmArgs", [...heap, `-Djava.io.tmpdir=${scratchFolder}`].join(" ")];
      const output = ["-foe", "true", "-rf", "json", "-rff", scores];
      await runTool(jdk.program, [...classPath, "org.openjdk.jmh.Main", ...schedule, ...fork, ...output]);

      const rows = scoresSchema.parse(JSON.parse(await readFile(scores, "utf8")));
      return new Map(
        rows.map(({ benchmark, primaryMetric }) => [benchmark.replace(/.*\./, ""), primaryMetric.score]),
      );
    },
  };
}
