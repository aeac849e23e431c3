import { once } from "node:events";
import { describe, expect, onTestFinished, test } from "vitest";
import { descendantsOf, readProc } from "../../sandbox-server/jail/process-tree";
import { javaBenchmark, javaProgram } from "../support/java";
import { useSandbox } from "../support/sandbox";
import { never } from "../support/signal";
import { isAlive, jvms, stateOf } from "./processes";
import { launchScript, openJail } from "./shell";

const tenShortIterations =
  "@Fork(1) @Warmup(iterations = 1, time = 25, timeUnit = TimeUnit.MILLISECONDS) " +
  "@Measurement(iterations = 10, time = 25, timeUnit = TimeUnit.MILLISECONDS)";

describe("a run's processes", () => {
  const context = useSandbox();
  const { run } = context;

  test("Stop ends the whole tree, children included", async () => {
    const stop = new AbortController();
    let started: number[] = [];
    const { result, events } = await run(
      javaProgram(`
        Files.writeString(Path.of("Child.java"),
            "class Child { public static void main(String[] a) { System.out.println(1); while (true) {} } }");
        new ProcessBuilder(System.getProperty("java.home") + "/bin/java", "-Xmx64m", "Child.java").inheritIO().start().waitFor();`),
      {
        signal: stop.signal,
        onEvent(event) {
          if (event.type !== "output") return;
          started = jvms("harness.jar").flatMap((pid) => [pid, ...descendantsOf(pid)]);
          stop.abort();
        },
      },
    );
    expect(result.status).toBe("cancelled");
    expect(events.filter(({ type }) => type === "done")).toEqual([events.at(-1)]);
    expect(started).toHaveLength(2);
    await expect.poll(() => started.filter(isAlive)).toEqual([]);
  });

  test("cases take turns in processes of their own, and those that wait are frozen", async () => {
    const seen = new Set<string>();
    const { events } = await run(
      javaBenchmark(
        ["a", "b"].map((name) => `@Benchmark ${tenShortIterations} public void ${name}() {}`).join(" "),
        { preset: "as-written" },
      ),
      {
        onEvent(event) {
          if (event.type !== "sample" || event.index === 9) return;
          // By then the next case has its turn.
          setTimeout(() => {
            const states = [...jvms("harness.jar"), ...jvms("compiler.jar")].map(stateOf);
            seen.add(`${states.filter((state) => state === "T").length} of ${states.length} frozen`);
          }, 10);
        },
      },
    );
    const order = events.flatMap((event) => (event.type === "sample" ? event.case.at(-1) : []));
    expect(order.join("")).toMatch(/^(ab|ba){11}$/);
    // A signal takes effect only when its process next gets the CPU, so a single look may come too early.
    expect([...seen]).toContain("2 of 3 frozen");
  });

  test("a compiler that dies is replaced", async () => {
    const [compiler] = jvms("compiler.jar");
    process.kill(compiler!, "SIGKILL");
    await expect.poll(() => jvms("compiler.jar")).toEqual([]);
    expect((await run(javaProgram(`System.out.print("again");`))).result.output).toBe("again");
  });

  test("a spare serves one run", async () => {
    await context.sandbox.warm("jdk-25", never);
    const [spare] = jvms("harness.jar");
    const mark = javaProgram(`System.out.print(System.setProperty("mark", "left behind"));`);
    expect((await run(mark)).result.output).toBe("null");
    expect(spare).toBeDefined();
    expect(isAlive(spare!)).toBe(false);
    expect((await run(mark)).result.output).toBe("null");
  });
});

test("a freeze also stops a process that the guest has started since the last one", async () => {
  const script = "echo ready; read line <&3; while :; do :; done & wait";
  const started = await launchScript(await openJail(), script);
  onTestFinished(() => started.kill());
  await once(started.printed[0], "data");
  for (let turn = 0; turn < 3; turn++) {
    started.freeze();
    started.thaw();
  }
  (await started.channel).write("go\n");
  const shells = () =>
    descendantsOf(process.pid).filter((pid) => readProc(`${pid}/cmdline`) === `/bin/sh\0-c\0${script}\0`);
  await expect.poll(shells).toHaveLength(2);
  started.freeze();
  await expect.poll(() => shells().map(stateOf)).toEqual(["T", "T"]);
});

describe("without isolation", () => {
  const { run } = useSandbox({}, "none");

  test("a benchmark runs, and its result says that it was not isolated", async () => {
    const { result } = await run(
      javaBenchmark(`@Setup public void s() { System.out.print("hi"); } @Benchmark public void f() {}`),
    );
    expect(result).toMatchObject({ status: "ok", isolated: false, output: "hi" });
  });

  test("a program's last points arrive though it ends at once", async () => {
    const { result } = await run(
      javaProgram(`for (int i = 0; i < 500; i++) Chart.add("i", i); Runtime.getRuntime().halt(0);`),
    );
    expect(result.cases[0]?.samples).toHaveLength(500);
  });
});
