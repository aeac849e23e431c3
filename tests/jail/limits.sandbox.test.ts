import { describe, expect, test } from "vitest";
import { javaBenchmark, javaProgram } from "../support/java";
import { useSandbox } from "../support/sandbox";

const MB = 2 ** 20;

describe("with small limits", () => {
  const { run } = useSandbox({
    memoryBytes: 512 * MB,
    diskBytes: 16 * MB,
    processes: 64,
    outputBytes: 64 * 1024,
    cases: 4,
  });

  const hoard = "static List<Object> hoard = new LinkedList<>();";
  const sleeper = "new Thread(() -> { while (true) LockSupport.park(); }).start();";
  const fill = `try (var out = new FileOutputStream("big")) { while (true) out.write(new byte[1 << 20]); }`;

  test.each([
    ["memory", "a full heap", javaProgram("while (true) hoard.add(new long[1000]);", hoard), "512 MB"],
    [
      "memory",
      "a heap that stays full",
      javaBenchmark(
        `${hoard} @Benchmark @Fork(jvmArgs = "-Xmx64m") public void f() { while (true) hoard.add(new int[20]); }`,
      ),
      "512 MB",
    ],
    [
      "memory",
      "direct buffers",
      javaProgram("while (true) hoard.add(ByteBuffer.allocateDirect(1 << 24));", hoard),
      "512 MB",
    ],
    ["processes", "threads", javaProgram(`while (true) ${sleeper}`), "64"],
    [
      "processes",
      "threads in a benchmark",
      javaBenchmark(`@Benchmark public void f() { while (true) ${sleeper} }`),
      "64",
    ],
    ["disk", "a large file", javaProgram(fill), "16 MB"],
    [
      "disk",
      "a large file in set-up",
      javaBenchmark(`@Setup public void s() throws Exception { ${fill} } @Benchmark public void f() {}`),
      "16 MB",
    ],
    ["output", "printing", javaProgram(`while (true) System.out.println("é".repeat(99));`), "64 KB"],
    [
      "output",
      "charting",
      javaProgram(`while (true) Chart.add("n" + new Random().nextInt(20), 1);`),
      "20000",
    ],
    [
      "cases",
      "parameters",
      javaBenchmark(`@Param({"1", "2", "3", "4", "5"}) int n; @Benchmark public void f() {}`),
      "5 cases",
    ],
  ])("the %s limit stops %s", async (limit, _what, request, figure) => {
    const { result } = await run(request);
    expect(result).toMatchObject({ status: "limit", limit });
    expect(result.message).toContain(figure);
    expect(Buffer.byteLength(result.output)).toBeLessThanOrEqual(64 * 1024);
    expect(result.source).toBe(request.source);
  });

  test("an out-of-memory error that the code catches is no limit", async () => {
    const { result } = await run(
      javaProgram(
        `try { var all = new long[1 << 30]; } catch (OutOfMemoryError e) { System.out.print("caught"); }`,
      ),
    );
    expect(result).toMatchObject({ status: "ok", output: "caught" });
  });

  test.each([
    javaBenchmark(`
      @State(Scope.Thread) public static class Sizes { @Param({"1", "2", "3", "4", "5"}) int n; }
      @Benchmark public void many(Sizes sizes) {} @Benchmark public void one() {}`),
    {
      language: "csharp",
      preset: "smoke",
      source: `public IEnumerable<int> Sizes => Enumerable.Range(1, 5);
        [Benchmark, ArgumentsSource(nameof(Sizes))] public void many(int n) { } [Benchmark] public void one() { }`,
    } as const,
  ])("the cases limit counts only the chosen methods in $language", async (request) => {
    expect((await run(request)).result.limit).toBe("cases");
    const { result } = await run({ ...request, methods: ["one"] });
    expect(result).toMatchObject({ status: "ok", cases: [{ name: "one" }] });
  });

  test("a program that only prints the words of a limit has hit none", async () => {
    const words = "Terminating due to java.lang.OutOfMemoryError";
    expect((await run(javaProgram(`System.out.print("${words}");`))).result.status).toBe("ok");
  });

  test("after all that, the next run works", async () => {
    expect((await run(javaProgram(`System.out.print("fine");`))).result.output).toBe("fine");
  });
});
