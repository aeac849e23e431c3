/** JMH as it comes, forked and with no jail. It shares no code with Benchbook's harness. */
import { readFile, writeFile } from "node:fs/promises";
import { delimiter, dirname, join } from "node:path";
import { z } from "zod";
import { packageRoot } from "../../sandbox-server/package-root";
import { ensureToolchain } from "../../sandbox-server/toolchains/install";
import { fetchJars } from "../../sandbox-server/toolchains/maven";
import { runTool } from "../../sandbox-server/toolchains/run-tool";
import { never } from "../../tests/support/signal";
import { classNameOf, sourceOf } from "../calls";
import type { Work } from "../calls/call";
import type { Run, Timed } from "./run";
import { progress } from "./session";

const HEAP_FLAG = /^-(Xm[snx]|XX:(\+Use\w+GC$|\+AlwaysPreTouch|GCTimeRatio))/;

/** About what JMH's own JVM, and each fork, take beyond the iterations. */
const HOST_SECONDS = 0.3;
const FORK_SECONDS = 0.4;

/** `scoreError` is half of the 99.9% interval. */
const scoreSchema = z.object({ score: z.number(), scoreError: z.number() });
const scoresSchema = z.array(z.object({ primaryMetric: scoreSchema }));
type Score = z.infer<typeof scoreSchema>;

export interface JmhSchedule {
  forks: number;
  warmups: number;
  iterations: number;
  milliseconds: number;
}

export type JmhRun = Timed & { scores: Score[] };

/** Runs one of the compiled sources, with the heap and collector of Benchbook's run. */
export type StockJmh = (works: Work[], beside: Run, schedule?: JmhSchedule) => Promise<JmhRun>;

/** Fills a time with two cases: up to five forks of at least 2.5 s, and a third of each for warming up. */
export function scheduleFor(seconds: number): JmhSchedule {
  const forCase = (seconds - HOST_SECONDS) / 2;
  const forks = Math.min(5, Math.max(1, Math.floor(forCase / 2.5)));
  const [warmups, iterations] = [5, 10];
  const milliseconds = Math.round(((forCase / forks - FORK_SECONDS) * 1000) / (warmups + iterations));
  return { forks, warmups, iterations, milliseconds: Math.max(10, milliseconds) };
}

/** As its users judge: two cases differ if their intervals do not overlap. The ratio's errors are independent. */
export function judgeScores(first: Score, second: Score): Omit<Timed, "seconds"> {
  const value = second.score / first.score;
  const margin = value * Math.hypot(first.scoreError / first.score, second.scoreError / second.score);
  const isApart = Math.abs(second.score - first.score) > first.scoreError + second.scoreError;
  return {
    outcome: !isApart ? "indistinguishable" : value > 1 ? "slower" : "faster",
    ratio: { value, low: value - margin, high: value + margin },
  };
}

/** Compiles all the sources at once. */
export async function stockJmh(sources: Work[][], folder: string): Promise<StockJmh> {
  const jdk = await ensureToolchain("jdk-25", progress, never);
  const jars = await fetchJars(
    join(packageRoot, "sandbox-server/runtimes/jvm/pom.xml"),
    jdk,
    progress,
    never,
  );
  const classPath = ["-cp", ["classes", join(jars, "*")].join(delimiter)];
  const files = new Map(sources.map((works) => [`${classNameOf(works)}.java`, sourceOf("java", works)]));
  for (const [name, source] of files) await writeFile(join(folder, name), source);
  const javac = join(dirname(jdk.program), "javac");
  await runTool(javac, [...classPath, "-proc:full", "-Werror", "-d", "classes", ...files.keys()], {
    cwd: folder,
  });

  return async (works, beside, schedule = scheduleFor(beside.seconds)) => {
    const heap = (beside.flags ?? []).filter((flag) => HEAP_FLAG.test(flag));
    if (heap.length === 0) throw new Error("The run's flags name no heap for stock JMH to copy.");
    const length = `${schedule.milliseconds}ms`;
    const args = [
      ...[...classPath, "org.openjdk.jmh.Main", `\\.${classNameOf(works)}\\.`],
      ...[
        "-f",
        schedule.forks,
        "-wi",
        schedule.warmups,
        "-w",
        length,
        "-i",
        schedule.iterations,
        "-r",
        length,
      ],
      ...["-jvmArgs", heap.join(" "), "-foe", "true", "-rf", "json", "-rff", "scores.json"],
    ];
    const start = performance.now();
    await runTool(jdk.program, args.map(String), { cwd: folder });
    const seconds = (performance.now() - start) / 1000;

    const rows = scoresSchema.parse(JSON.parse(await readFile(join(folder, "scores.json"), "utf8")));
    const scores = rows.map(({ primaryMetric }) => primaryMetric);
    const [first, second] = scores;
    return { seconds, scores, ...(first && second && judgeScores(first, second)) };
  };
}
