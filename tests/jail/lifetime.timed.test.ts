import { describe, expect, test } from "vitest";
import { descendantsOf, readProc, signalAll } from "../../sandbox-server/jail/process-tree";
import { javaBenchmark, javaProgram } from "../support/java";
import { useSandbox } from "../support/sandbox";
import { never } from "../support/signal";

const stateOf = (pid: number) => /^State:\s+(\w)/m.exec(readProc(`${pid}/status`))?.[1] ?? "gone";
const isAlive = (pid: number) => !["gone", "Z", "X"].includes(stateOf(pid));
const jvms = (jar: string) =>
  descendantsOf(process.pid).filter(
    (pid) =>
      readProc(`${pid}/comm`) === "java\n" &&
      readProc(`${pid}/cmdline`).split("\0-jar\0")[1]?.split("\0")[0]?.endsWith(jar),
  );

const tenShortIterations =
  "@Fork(1) @Warmup(iterations = 1, time = 25, timeUnit = TimeUnit.MILLISECONDS) " +
  "@Measurement(iterations = 10, time = 25, timeUnit = TimeUnit.MILLISECONDS)";

describe("a run's processes", () => {
  const { run } = useSandbox();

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
          const states = [...jvms("harness.jar"), ...jvms("compiler.jar")].map(stateOf);
          seen.add(`${event.case}: ${states.filter((state) => state === "T").length} of ${states.length}`);
        },
      },
    );
    const order = events.flatMap((event) => (event.type === "sample" ? event.case.at(-1) : []));
    expect(order.join("")).toBe("ab".repeat(11));
    // A signal takes effect only when its process next gets the CPU, so a single look may come too early.
    expect([...seen]).toEqual(expect.arrayContaining(["Sample.a: 2 of 3", "Sample.b: 2 of 3"]));
  });

  test("a compiler that dies is replaced", async () => {
    const [compiler] = jvms("compiler.jar");
    process.kill(compiler!, "SIGKILL");
    await expect.poll(() => jvms("compiler.jar")).toEqual([]);
    expect((await run(javaProgram(`System.out.print("again");`))).result.output).toBe("again");
  });
});

describe("a compiler that hangs", () => {
  const { run } = useSandbox({ compileSeconds: 6 });

  test("is stopped and replaced", async () => {
    const others = jvms("compiler.jar");
    await run(javaProgram(""));
    const compiler = jvms("compiler.jar").find((pid) => !others.includes(pid));
    const keepStopped = setInterval(() => signalAll([compiler!], "SIGSTOP"), 1);
    const { result } = await run(javaBenchmark("@Benchmark public void f() {}"));
    clearInterval(keepStopped);
    expect(result).toMatchObject({ status: "limit", limit: "time" });
    expect(result.message).toContain("compiler did not finish within 6 s");
    expect((await run(javaProgram(`System.out.print("again");`))).result.output).toBe("again");
  });
});

describe("spare processes", () => {
  const context = useSandbox();

  test("serve one run each", async () => {
    await context.sandbox.warm("jdk-25", never);
    const [spare] = jvms("harness.jar");
    const mark = javaProgram(`System.out.print(System.setProperty("mark", "left behind"));`);
    expect((await context.run(mark)).result.output).toBe("null");
    expect(spare).toBeDefined();
    expect(isAlive(spare!)).toBe(false);
    expect((await context.run(mark)).result.output).toBe("null");
  });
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
