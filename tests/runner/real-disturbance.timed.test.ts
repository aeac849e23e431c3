import { spawn } from "node:child_process";
import { expect, onTestFinished, test } from "vitest";
import { allowedCores } from "../../sandbox-server/runner/cores";
import type { RunRequest } from "../../src/core/request";
import { countedSamples } from "../../src/core/statistics/counted";
import { javaBenchmark } from "../support/java";
import { useSandbox } from "../support/sandbox";

const { run } = useSandbox();

/** A call takes some milliseconds, or the kernel could let a guest that has just woken finish each turn undisturbed. */
const CHAIN = "long x = seed; for (int i = 0; i < 6000000; i++) x = x * x + i; return x;";
const SPIN = ["sh", "-c", "while :; do :; done"];
const requests: Record<string, RunRequest> = {
  Java: javaBenchmark(`long seed = 1; @Benchmark public long chain() { ${CHAIN} }`, { preset: "quick" }),
  "C#": { language: "csharp", source: `long seed = 1; [Benchmark] public long Chain() { ${CHAIN} }` },
};

test.each(Object.keys(requests))(
  "in %s, other programs that take the core do not reach the mean",
  async (name) => {
    const [alone] = (await run(requests[name])).result.cases;
    const spinners = [];
    const stop = () => spinners.forEach((spinner) => spinner.kill());
    onTestFinished(stop);
    let slowSamples = 0;
    const { result } = await run(requests[name], {
      onEvent(event) {
        if (event.type !== "sample" || event.stage !== "measure") return;
        if (event.value > alone.mean * 2 && ++slowSamples >= 2) stop();
        if (event.index > 0) return;
        // Pinned, since the kernel would at first leave them all on one core.
        for (const core of allowedCores().flatMap((core) => Array(6).fill(String(core))))
          spinners.push(spawn("taskset", ["-c", core, ...SPIN], { detached: true, stdio: "ignore" }));
      },
    });
    const [beside] = result.cases;
    expect(beside.probe).toBeGreaterThan(1000);
    expect(Math.max(...beside.samples)).toBeGreaterThan(alone.mean * 2);
    expect(Math.max(...countedSamples(beside))).toBeLessThan(Math.max(...beside.samples));
    expect(Math.abs(beside.mean / alone.mean - 1)).toBeLessThan(0.15);
  },
);
