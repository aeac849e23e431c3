import { describe, expect, test } from "vitest";
import { useSandbox } from "../support/sandbox";
import { never } from "../support/signal";

const jvm = useSandbox();

describe("checking Java", () => {
  const check = (source: string) => jvm.sandbox.check({ language: "java", source }, never);

  test("places errors and warnings in the text as typed", async () => {
    expect(await check(`class A { int f() { return "one"; } }`)).toMatchObject([
      { line: 1, column: 28, severity: "error", message: expect.stringContaining("incompatible types") },
    ]);
    expect(await check(`class A {\n\tint f() { return 1 / 0; }\n}`)).toMatchObject([
      { line: 2, column: 23, severity: "warning" },
    ]);
  });

  test("gives JMH's own complaints", async () => {
    expect(await check(`public class A {\n  @Benchmark void hidden() {}\n}`)).toMatchObject([
      { line: 2, severity: "error", message: expect.stringContaining("should be public") },
    ]);
  });

  test("runs none of the code", async () => {
    const source = `
      @State(Scope.Thread) public class A {
        public enum Kind { ONE; static { if (true) Runtime.getRuntime().halt(3); } }
        @Param Kind kind;
        @Benchmark public void f() {}
      }`;
    expect(await check(source)).toEqual([]);
  });
});

describe("completion", () => {
  /** The cursor is at the bar. */
  async function offered(marked: string, language: "java" | "scala" = "java") {
    const before = marked.slice(0, marked.indexOf("|")).split("\n");
    const place = { line: before.length, column: before.at(-1)!.length + 1 };
    const completions = await jvm.sandbox.complete({ language, source: marked.replace("|", ""), ...place }, never);
    return completions.map(({ label }) => label);
  }

  test.each(["java", "scala"] as const)("offers JMH's annotations in %s", async (language) => {
    const labels = await offered("class A {\n  @Ben|\n}", language);
    expect(labels).toEqual(expect.arrayContaining(["Benchmark", "State", "Param", "CompilerControl"]));
    expect(labels).not.toContain("Scope");
  });

  test.each([
    ["@State(Scope.|)", ["Benchmark", "Group", "Thread"]],
    ["@State(|)", ["Scope.Benchmark", "Scope.Group", "Scope.Thread", "value"]],
    ["@Warmup(iterations = 1,\n  ti|)", ["batchSize", "iterations", "time", "timeUnit"]],
    ["@CompilerControl(CompilerControl.|", ["Mode"]],
    ["Chart.a|", ["add"]],
    ["int x = list.|", []],
    ["@Benchmark public void f(|", []],
  ])("at %j", async (marked, labels) => {
    expect(await offered(marked)).toEqual(labels);
  });

  test("knows the type of an attribute", async () => {
    expect(await offered("@Warmup(time = 1, timeUnit = |)")).toContain("TimeUnit.SECONDS");
    expect(await offered("@BenchmarkMode(Array(|", "scala")).toContain("Mode.AverageTime");
    expect(await offered("@CompilerControl(CompilerControl.Mode.|")).toContain("DONT_INLINE");
  });

  test("knows a Blackhole by its declaration", async () => {
    expect(await offered("void f(Blackhole sink) {\n  sink.|")).toContain("consume");
    expect(await offered("def f(sink: Blackhole) =\n  sink.c|", "scala")).toContain("consumeCPU");
  });

  test("offers nothing past the end of the source", async () => {
    expect(
      await jvm.sandbox.complete({ language: "java", source: "class A {}", line: 99, column: 99 }, never),
    ).toEqual([]);
  });
});
