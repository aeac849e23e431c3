import { readFileSync } from "node:fs";
import { descendantsOf } from "../../sandbox-server/jail/process-tree";
import type { RunEvent } from "../../src/core/events";
import type { RunRequest } from "../../src/core/request";

export const javaMain = (body: string): RunRequest => ({
  language: "java",
  source: `public class Main {\n  public static void main(String[] args) throws Exception {\n    ${body}\n  }\n}\n`,
});

export const greeting = javaMain('System.out.println("hello");');

/** Prints once, then runs until it is stopped. */
export const endless = javaMain('System.out.println("started"); Thread.sleep(Long.MAX_VALUE);');

/** Like `endless`, with a child process of its own: a copy of its JVM that pauses as it starts. */
export const endlessWithChild = javaMain(`
    String java = System.getProperty("java.home") + "/bin/java";
    new ProcessBuilder(java, "-Xmx16m", "-Dchild-of-endless", "-XX:+UnlockDiagnosticVMOptions", "-XX:+PauseAtStartup", "-version").start();
    System.out.println("started");
    Thread.sleep(Long.MAX_VALUE);`);

export const isOutput = (event: RunEvent): boolean => event.type === "output";

/** The pids of the child that `endlessWithChild` started below `root`, and of the guest that started it. */
export function endlessProcesses(root: number): number[] {
  const read = (pid: number, file: string) =>
    isAlive(pid) ? readFileSync(`/proc/${pid}/${file}`, "utf8") : "";
  const child = descendantsOf(root).find((pid) => read(pid, "cmdline").includes("-Dchild-of-endless"));
  return child ? [child, Number(/^PPid:\s+(\d+)/m.exec(read(child, "status"))?.[1])] : [];
}

export function isAlive(pid: number): boolean {
  try {
    return !/^State:\s+Z/m.test(readFileSync(`/proc/${pid}/status`, "utf8"));
  } catch {
    return false;
  }
}

export const twoSums: RunRequest = {
  language: "csharp",
  source: `public class Sums {
    int[] numbers = new int[4000];
    int Sum(int count) { int sum = 0; for (int i = 0; i < count; i++) sum += numbers[i]; return sum; }
    [Benchmark(Baseline = true)] public int Few() => Sum(200);
    [Benchmark] public int Many() => Sum(4000);
}
`,
};

/** Both wait for the clock, so they are equal however they are compiled, and one process cannot settle that. */
export const equalWaits: RunRequest = {
  language: "csharp",
  source: `using System.Diagnostics;
public class Waits {
    void Spin() { long end = Stopwatch.GetTimestamp() + Stopwatch.Frequency / 50_000; while (Stopwatch.GetTimestamp() < end) { } }
    [Benchmark(Baseline = true)] public void One() => Spin();
    [Benchmark] public void Other() => Spin();
}
`,
};
