import { expect, test } from "vitest";
import { javaBenchmark } from "../support/java";
import { useSandbox } from "../support/sandbox";
import { never } from "../support/signal";

const jvm = useSandbox({ compileSeconds: 90 });
const { run } = jvm;

test("a lazy value that nothing reads is refused on its line, and one that is read is not", async () => {
  const lines: [code: string, refusal?: string][] = [
    ["List<Integer> all = List.of(1, 2); Object hidden() { return all.stream(); }"],
    ["@Benchmark public Stream<Integer> a() { return all.stream().sorted(); }", "a returns a lazy Stream"],
    ["@Benchmark public IntStream b() { return IntStream.range(0, 9); }", "b returns a lazy Stream"],
    ["@Benchmark public ListIterator<Integer> c() { return all.listIterator(); }", "lazy Iterator"],
    ["@Benchmark public Object d() { var parts = all.spliterator(); return parts; }", "lazy Spliterator"],
    ["@Benchmark public Object e() { return hidden(); }", "e returns a lazy Stream"],
    ["@Benchmark public Iterable<Integer> f() { return all.stream()::iterator; }", "lazy Iterable"],
    ["@Benchmark public void g(Blackhole b) { b.consume(all.stream().map(n -> n)); }", "given a lazy Stream"],
    [
      "@Benchmark public void h(Blackhole b) { b.consume(CompletableFuture.runAsync(() -> {})); }",
      "not wait",
    ],
    ['@Benchmark @Group("alone") public Object member() { return all.iterator(); }', "member returns a lazy"],
    ["@Benchmark public void i(Blackhole b) { var it = all.iterator(); it.next(); b.consume(it); }"],
    ["@Benchmark public void j(Blackhole b) { all.stream().forEach(b::consume); b.consume(all); }"],
    ["@Benchmark public Iterable<Integer> k() { return all.stream().toList(); }"],
  ];
  const source = `@State(Scope.Benchmark) public class Lazy { ${lines.map(([code]) => code).join("\n")} }`;
  const { result } = await run({ language: "java", source, preset: "smoke" });
  expect(result.status).toBe("compile-error");
  const expected = lines.flatMap(([, refusal], index) =>
    refusal ? [{ line: index + 1, message: expect.stringContaining(refusal) }] : [],
  );
  expect(result.diagnostics.toSorted((a, b) => a.line - b.line)).toMatchObject(expected);
  expect(result.diagnostics[0]?.message).toContain("toList()");
  const checked = await jvm.sandbox.check({ language: "java", source }, never);
  expect(checked).toHaveLength(expected.length);
});

test("Scala's views, lazy lists and iterators are refused too", async () => {
  const source = `class Lazy:
  @Benchmark def a() = List(1).view.map(_ + 1)
  @Benchmark def b(): Seq[Int] = LazyList.range(0, 9).map(_ + 1)
  @Benchmark def c(): Any = List(1).iterator.map(_ + 1)
  @Benchmark def d(sink: Blackhole): Unit = sink.consume(Vector(1).view.filter(_ > 0))
  @Benchmark def e(sink: Blackhole): Unit = sink.consume(Vector(1).view.filter(_ > 0).sum)
  @Benchmark def f(): Seq[Int] = List(1).view.map(_ + 1).toList`;
  const { result } = await run({ language: "scala", source, preset: "smoke" });
  expect(result.diagnostics.toSorted((a, b) => a.line - b.line)).toMatchObject(
    ["View", "LazyList", "Iterator", "View"].map((type, index) => ({
      line: index + 2,
      message: expect.stringContaining(`lazy ${type}`),
    })),
  );
});

test("a future is waited for in each call, and what only the running code shows is refused then", async () => {
  const { result } = await run(
    javaBenchmark(`
      ExecutorService pool = Executors.newCachedThreadPool();
      Supplier<Object> stream = () -> Stream.of(1), future = () -> pool.submit(Sample::nap), plain = () -> 1;
      static int nap() { LockSupport.parkNanos(30_000_000); return 5; }
      @Benchmark public Future<Integer> submitted() { return pool.submit(Sample::nap); }
      @Benchmark public Object behindObject() { return CompletableFuture.supplyAsync(Sample::nap).minimalCompletionStage(); }
      @Benchmark public Future<?> throwing() { return pool.submit(() -> Integer.parseInt("x")); }
      @Benchmark public Future<Object> ofStream() { return pool.submit(stream::get); }
      @Benchmark public Object hiddenStream() { return stream.get(); }
      @Benchmark @BenchmarkMode(Mode.SingleShotTime) public Object hiddenOnce() { return stream.get(); }
      @Benchmark public Object hiddenFuture() { return future.get(); }
      @Benchmark public Object hiddenNumber() { return plain.get(); }`),
  );
  const failure = (message: string) => ({ mean: null, message: expect.stringContaining(message) });
  expect(result.cases, result.message).toMatchObject([
    { status: "ok", returned: { text: "5" } },
    { status: "ok", returned: { text: "5" } },
    failure("NumberFormatException"),
    failure("lazy Stream"),
    failure("lazy Stream"),
    failure("lazy Stream"),
    failure("Declare that it returns a Future"),
    { status: "ok", returned: { text: "1" } },
  ]);
  for (const { mean } of result.cases.slice(0, 2)) expect(mean).toBeGreaterThan(29e6);
});
