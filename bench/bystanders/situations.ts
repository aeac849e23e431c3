import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { descendantsOf, readProc, signalAll } from "../../sandbox-server/jail/process-tree";
import { languageFacts, type Language } from "../../src/core/languages";
import type { RunRequest } from "../../src/core/request";
import { post, readUntil, submit, watch } from "../../tests/support/api";
import { javaBenchmark, javaProgram } from "../../tests/support/java";
import { benchbook, type Server } from "../../tests/support/server";
import { slowToCheck } from "../../tests/support/slow-to-check";

export interface Situation {
  name: string;
  /** The bystander's. */
  language: Language;
  /** Somebody's run has the queue, so only a check is timed. */
  hasRun?: boolean;
  /** Sets it up, and gives what ends it. */
  begin(server: Server): Promise<() => unknown>;
}

/** Each text differs, as a typist's does. */
function slowChecks(slow: keyof typeof slowToCheck, language: Language, count: number): Situation {
  const name = `${count > 1 ? "Slow checks, every 300 ms," : "A slow check, just sent,"} in ${languageFacts[slow].label}`;
  async function begin({ url }: Server) {
    let editor = new AbortController();
    let sent = 0;
    const send = (): void => {
      editor.abort();
      editor = new AbortController();
      const source = `${slowToCheck[slow].source}\n// ${++sent}`;
      post(`${url}/api/diagnostics`, { language: slow, source }, { signal: editor.signal }).catch(() => {});
    };
    send();
    const typing = setInterval(() => sent < count && send(), 300);
    await sleep(count > 1 ? 2000 : 50);
    return () => (clearInterval(typing), editor.abort());
  }
  return { name, language, begin };
}

function running(name: string, request: RunRequest): Situation {
  async function begin({ url }: Server) {
    const run = await submit(url, request);
    const isUnderWay = ["running", "warming-up", "measuring"];
    await readUntil(watch(run), (event) => event.type === "phase" && isUnderWay.includes(event.phase));
    await sleep(1000);
    return () => fetch(run, { method: "DELETE" });
  }
  return { name, language: "java", hasRun: true, begin };
}

function suspendedRun(signal: NodeJS.Signals): Situation {
  async function begin() {
    const cwd = mkdtempSync(path.join(tmpdir(), "benchbook-bench-"));
    writeFileSync(path.join(cwd, "Endless.cs"), "while (true) { }");
    const { child, printed, exit } = benchbook(["run", "Endless.cs"], { cwd });
    while (!printed.stderr.includes("Running") && child.exitCode === null) await sleep(50);
    child.kill(signal);
    return () => (child.kill("SIGKILL"), exit.then(() => rmSync(cwd, { recursive: true })));
  }
  return { name: `\`benchbook run\` of an endless loop, after ${signal}`, language: "java", begin };
}

const stoppedAgain: Situation = {
  name: "Every compiler and spare gets SIGSTOP each second",
  language: "java",
  async begin({ child }) {
    const isJailed = (pid: number): boolean => /^(java|bwrap)\n/.test(readProc(`${pid}/comm`));
    const stopAll = (): void => signalAll(descendantsOf(child.pid!).filter(isJailed), "SIGSTOP");
    const timers = [setTimeout(stopAll, 20), setInterval(stopAll, 1000)];
    return () => timers.forEach(clearTimeout);
  },
};

const asWritten = (body: string): RunRequest =>
  javaBenchmark(`@Benchmark @Warmup(iterations = 0) @Measurement(time = 10) public ${body}`, {
    preset: "as-written",
  });

export const situations = {
  idle: (["java", "csharp"] as const).map((language) => ({
    name: "Nothing",
    language,
    begin: async () => () => {},
  })),
  "slow-checks": [
    ...(["java", "csharp"] as const).flatMap((language) =>
      [1, Infinity].map((count) => slowChecks(language, language, count)),
    ),
  ],
  scala: [slowChecks("scala", "java", 1), slowChecks("scala", "scala", 1)],
  runs: [
    running("A plain program that sleeps", javaProgram("Thread.sleep(20_000);")),
    running("A plain program on one core", javaProgram("while (true) {}")),
    running("A method that sleeps", asWritten("void f() throws Exception { Thread.sleep(20_000); }")),
    running(
      "A set-up that sleeps",
      javaBenchmark(
        "@Setup public void s() throws Exception { Thread.sleep(20_000); } @Benchmark public void f() {}",
        { preset: "quick" },
      ),
    ),
    running("A busy iteration of 10 s", asWritten("long f() { return System.nanoTime(); }")),
    running(
      "A thorough run",
      javaBenchmark("@Benchmark public long f() { return System.nanoTime(); }", { preset: "thorough" }),
    ),
  ],
  suspended: [suspendedRun("SIGSTOP"), stoppedAgain],
} satisfies Record<string, Situation[]>;
