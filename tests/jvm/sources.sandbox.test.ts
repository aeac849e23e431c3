import { describe, expect, test } from "vitest";
import { javaBenchmark, javaProgram } from "../support/java";
import { useSandbox } from "../support/sandbox";
import { never } from "../support/signal";

const jvm = useSandbox();
const { run } = jvm;
const runSource = async (source: string) => (await run({ language: "java", source, preset: "smoke" })).result;

test.each([
  ["  \n", "empty"],
  ["class Idle { int field; }", "no benchmark method and no main"],
  ["// only a comment", "no benchmark method and no main"],
])("%j has nothing to run", async (source, message) => {
  const result = await runSource(source);
  expect(result.status).toBe("compile-error");
  expect(result.message).toContain(message);
});

test.each([
  ["a syntax error", "class A {\n  void f() {\n\tint x = ;\n  }\n}", 3, 10],
  [
    "an error on the line where we add a package",
    "public class A { @Benchmark public int f() { return nope; } }",
    1,
    53,
  ],
  ["an error after the reader's package", "package a; class A { int f = nope; }", 1, 30],
  ["an error with CRLF and a byte order mark", "\uFEFFclass A {\r\n\r\n  int f = nope;\r\n}", 3, 11],
  ["a rule of JMH's", "public class A {\n  @Benchmark\n  private void f() {}\n}", 3, 16],
])("%s is reported where the reader sees it", async (_what, source, line, column) => {
  const result = await runSource(source);
  expect(result.status).toBe("compile-error");
  expect(result.diagnostics[0]).toMatchObject({ line, column, severity: "error" });
  expect(result.diagnostics[0]).not.toHaveProperty("file");
});

test.each([
  ["@Benchmark public void f() {}", "needs a class"],
  ["class Hidden { @Benchmark public void f() {} }", "only supports public classes"],
  ["@State(Scope.Thread) public class A { @Param int n; @Benchmark public void f() {} }", "Param"],
  [`class Deep { int f = ${"(".repeat(50_000)}1${")".repeat(50_000)}; }`, "nested very deeply"],
])("source that JMH or javac cannot take gets a reason (%#)", async (source, reason) => {
  const result = await runSource(source);
  expect(result.status).toBe("compile-error");
  expect(result.diagnostics.map(({ message }) => message).join()).toContain(reason);
});

test("when one case throws, the others keep their results and the trace names the reader's line", async () => {
  const { result } = await run(
    javaBenchmark(`
      @Benchmark public void before() {}
      @Benchmark public int broken() { return helper(); }
      int helper() { throw new IllegalStateException("on purpose"); }
      @Benchmark public void after() {}`),
  );
  expect(result.status).toBe("failed");
  expect(result.cases.map(({ status }) => status)).toEqual(["ok", "failed", "ok"]);
  expect(result.cases[1]).toMatchObject({
    mean: null,
    line: 4,
    message:
      "java.lang.IllegalStateException: on purpose\n    at Sample.helper, line 4\n    at Sample.broken, line 3",
  });
});

const unsafe = `var field = sun.misc.Unsafe.class.getDeclaredField("theUnsafe"); field.setAccessible(true);`;

test.each([
  [
    "an exception in set-up",
    `@Setup public void s() {\n Integer.parseInt("x"); } @Benchmark public void f() {}`,
    /NumberFormat[^]*line 2/,
  ],
  [
    "an exception in tear-down",
    `@TearDown public void t() { throw new Error("late"); } @Benchmark public void f() {}`,
    /late/,
  ],
  [
    "a failing static initialiser",
    `static int n = 1 / Integer.parseInt("0"); @Benchmark public void f() {}`,
    /by zero[^]*line 1/,
  ],
  [
    "a parameter of the wrong type",
    `@Param("x") String s; @Setup public void s() { Long.valueOf(s); } @Benchmark public void f() {}`,
    /"x"/,
  ],
  ["an exit", `@Benchmark public void f() { System.exit(0); }`, /exit code 0 in the middle/],
  [
    "a stack overflow",
    `@Benchmark public int f() { return f() + 1; }`,
    /StackOverflowError\n {4}at Sample.f, line 1/,
  ],
  [
    "a crash",
    `@Benchmark public void f() throws Exception { ${unsafe} ((sun.misc.Unsafe) field.get(null)).putLong(8, 1); }`,
    /crashed \(SIGABRT\)|exit code 1/,
  ],
  [
    "an option that is not allowed",
    `@Fork(jvmArgs = "-javaagent:x.jar") @Benchmark public void f() {}`,
    /does not allow.*-javaagent/,
  ],
  [
    "an option that the JVM refuses",
    `@Fork(jvmArgs = "-XX:MaxInlineLevel=99999999999") @Benchmark public void f() {}`,
    /does not start with these options/,
  ],
  [
    "more than 64 options",
    `@Fork(jvmArgs = {${'"-ea",'.repeat(65)}}) @Benchmark public void f() {}`,
    /JVM options of f are too long or too many/,
  ],
  ["another JVM", `@Fork(jvm = "/bin/other") @Benchmark public void f() {}`, /Choose a runtime/],
  ["a parameter with no values", `@Param({}) String s; @Benchmark public void f() {}`, /lists no values/],
  [
    "a parameter that no result can keep",
    `@Param("1") int __proto__; @Benchmark public void f() {}`,
    /called __proto__/,
  ],
])("%s fails with its cause", async (_what, members, message) => {
  const { result } = await run(javaBenchmark(members));
  expect(result.status).toBe("failed");
  expect(result.fault).toBeUndefined();
  expect(result.message).toMatch(message);
});

test.each([
  [`System.out.print("kept"); System.exit(3);`, /exit code 3/],
  [
    `System.out.print("kept");\n throw new IOException("no");`,
    /IOException: no\n {4}at Program.main, line 2/,
  ],
  [`System.out.print("kept"); Chart.add("ratio", 0.0 / 0);`, /cannot show NaN/],
])("a program that ends badly keeps its output (%#)", async (statements, message) => {
  const { result } = await run(javaProgram(statements));
  expect(result).toMatchObject({ status: "failed", output: "kept" });
  expect(result.message).toMatch(message);
});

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
    const completions = await jvm.sandbox.complete(
      { language, source: marked.replace("|", ""), ...place },
      never,
    );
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
