import { beforeAll, describe, expect, test } from "vitest";
import type { RunRequest } from "../../src/core/request";
import type { Case } from "../../src/core/result";
import { agreementOf } from "../../src/core/verdicts/answers";
import { javaBenchmark } from "../support/java";
import { useSandbox } from "../support/sandbox";

const { run } = useSandbox({ compileSeconds: 90 });

async function casesOf(request: RunRequest): Promise<Case[]> {
  const { result } = await run(request);
  expect(result.status, `${result.message} ${JSON.stringify(result.diagnostics)}`).toBe("ok");
  return result.cases;
}

// Each case is a process, so the values come many to a case.
describe("Java", () => {
  let returned: Record<string, Case["returned"]>;
  beforeAll(async () => {
    const cases = await casesOf(
      javaBenchmark(`
        static int calls;
        record Point(int x, int y) {}
        static class Place { long x = 1; }
        static class Ring { Ring next = this; }
        @State(Scope.Benchmark) public static class Input {
          @Param("1000") int base;
          int sum;
          @Setup(Level.Trial) public void trial() { sum += base; }
          @Setup(Level.Iteration) public void iteration() { sum += 200; }
          @Setup(Level.Invocation) public void invocation() { sum += 30; }
          @TearDown(Level.Invocation) public void clear() { sum = 0; }
        }
        static int[] large(int last) { int[] all = new int[100_000]; all[99_999] = last; return all; }
        @Benchmark public int fresh(Input input, Blackhole sink) { sink.consume(7); return input.sum + ++calls; }
        @Benchmark public double real() { return 1231.0; }
        @Benchmark public Object[] one() {
          return new Object[] {5, new int[] {1, 2}, "ab", new HashSet<>(List.of(17, 1)), Map.of("a", 1, "b", 2), new Point(1, 2), Optional.of(3), large(1), new Place()};
        }
        @Benchmark public List<Object> same() {
          return List.of(5L, List.of(1L, 2L), new StringBuilder("ab"), new TreeSet<>(List.of(1, 17)).descendingSet(),
            new TreeMap<>(Map.of("a", 1L, "b", 2L)).descendingMap(), new Point(1, 2), BigInteger.valueOf(3), large(1), new Place());
        }
        @Benchmark public Object[] otherAtItsEnd() { Object[] all = one(); all[7] = large(2); return all; }
        @Benchmark public String text() { return "a\\"\\n" + "x".repeat(500); }
        @Benchmark public float small() { return 1e-7f; }
        @Benchmark public double[] rounded() { return new double[] {0.1 + 0.2}; }
        @Benchmark public Object bare() { return new Object(); }
        @Benchmark public Ring ring() { return new Ring(); }
        @Benchmark public long clock() { return System.nanoTime(); }
        @Benchmark public void nothing() {}`),
    );
    returned = Object.fromEntries(cases.map((item) => [item.name, item.returned]));
  });

  test("the first call has fresh statics, its parameters and every level of set-up", () => {
    expect(returned.fresh).toEqual({ text: "1231", digest: expect.any(String) });
    expect(returned.real).toEqual(returned.fresh);
  });

  test("equal answers of different types have one digest, which covers the whole value", () => {
    expect(returned.one?.text).toMatch(/^\[5, \[1, 2\], "ab", \{.*Point\(1, 2\), 3, \[0, 0, .*…$/);
    expect(returned.one?.digest).toEqual(expect.any(String));
    expect(returned.same?.digest).toBe(returned.one?.digest);
    expect(returned.otherAtItsEnd?.digest).toEqual(expect.any(String));
    expect(returned.otherAtItsEnd?.digest).not.toBe(returned.one?.digest);
  });

  test("text is quoted and cut, and a number has plain digits", () => {
    expect(returned.text?.text).toMatch(/^"a\\"\\nx+…$/);
    expect(returned.small?.text).toBe("0.0000001");
  });

  test("what cannot be compared has no digest", () => {
    expect(returned.rounded).toEqual({ text: "[0.30000000000000004]" });
    expect(returned.bare).toEqual({ text: "<Object>" });
    expect(returned.ring).toEqual({ text: expect.stringMatching(/^Ring\(Ring\(/) });
    expect(returned.clock).toMatchObject({ varies: true });
    expect(returned.nothing).toBeUndefined();
  });
});

type Pair = [one: string, other: string, agreement: string];

/** Gives each value's case. `requestOf` gets the values, and the parameter that picks one. */
async function expectAgreements(pairs: Pair[], requestOf: (values: string, rows: string) => RunRequest) {
  const values = [...new Set(pairs.flatMap(([one, other]) => [one, other]))];
  const cases = await casesOf(requestOf(values.join(), values.map((_, row) => `"${row}"`).join()));
  const caseOf = (value: string) => cases[values.indexOf(value)]!;
  expect(pairs.map(([one, other]) => [one, other, agreementOf(caseOf(one), caseOf(other))])).toEqual(pairs);
  return caseOf;
}

test("a Java value's type is part of its answer, and an exact number is never taken for a rounded one", async () => {
  const caseOf = await expectAgreements(
    [
      ["new Add(2, 3)", "new Mul(2, 3)", "different"],
      ["new Neg(new Add(2, 3))", "new Add(2, 3)", "different"],
      ["new Add(2, 3)", "new Point(2, 3)", "unknown"],
      ['"1"', "49", "unknown"],
      ["Color.RED", "Light.RED", "unknown"],
      ["List.of(Set.of(1))", "List.of(List.of(1))", "unknown"],
      ['new BigDecimal("1000000.01")', 'new BigDecimal("1000000.02")', "different"],
      ["huge", "huge.add(BigInteger.ONE)", "different"],
    ],
    (values, rows) =>
      javaBenchmark(`sealed interface Expr {}
        record Add(int a, int b) implements Expr {} record Mul(int a, int b) implements Expr {}
        record Neg(Expr of) implements Expr {} record Point(int x, int y) {}
        enum Color { RED } enum Light { RED }
        BigInteger huge = BigInteger.TEN.pow(150);
        Object[] values = {${values}};
        @Param({${rows}}) int row;
        @Benchmark public Object get() { return values[row]; }`),
  );
  expect(caseOf("Color.RED").returned?.text).toBe("Color.RED");
  expect(caseOf("huge.add(BigInteger.ONE)").returned?.text).toMatch(/^10+…0+1 \(151 digits\)$/);
});

test("Java values are not compared where a part of them may or may not count", async () => {
  const moment = (type: string, time: string) => `java.time.${type}.parse("2020-01-01T${time}")`;
  await expectAgreements(
    [
      ["new Page(List.of(1), 10)", "new Page(List.of(1), 99)", "unknown"],
      ["new Counted(10)", "new Counted(99)", "unknown"],
      ["new Total(1)", "new Total(2)", "unknown"],
      ["new Key(0)", "new Key(7)", "unknown"],
      ["new Key(0)", "new Key(1 - 1)", "same"],
      [moment("Instant", "10:00:00Z"), moment("OffsetDateTime", "10:00:00Z"), "unknown"],
      [moment("OffsetDateTime", "12:00:00+02:00"), moment("OffsetDateTime", "10:00:00Z"), "unknown"],
      [moment("Instant", "10:00:00Z"), moment("Instant", "11:00:00Z"), "different"],
    ],
    (values, rows) =>
      javaBenchmark(`record Page(List<Integer> items, int total) implements Iterable<Integer> {
          public Iterator<Integer> iterator() { return items.iterator(); }
        }
        static class Counted extends ArrayList<Integer> { int total; Counted(int total) { this.total = total; } }
        static class Total { String name = "x"; transient int sum; Total(int sum) { this.sum = sum; } }
        static class Key {
          String name = "x"; int hash; Key(int hash) { this.hash = hash; }
          public boolean equals(Object other) { return other instanceof Key key && key.name.equals(name); }
        }
        Object[] values = {${values}};
        @Param({${rows}}) int row;
        @Benchmark public Object get() { return values[row]; }`),
  );
});

test("Scala's cases of one type are different answers", async () => {
  await expectAgreements(
    [
      ['Right("12")', 'Left("12")', "different"],
      ["Color.Red", "Color.Mixed(1)", "different"],
      ["Some(None)", "None", "unknown"],
      ["Page(1)(10)", "Page(1)(99)", "unknown"],
    ],
    (values, rows) => ({
      language: "scala",
      preset: "smoke",
      source: `enum Color { case Red; case Mixed(part: Int) }
case class Page(first: Int)(val total: Int)
@State(Scope.Thread) class Values:
  val values = Vector[Any](${values})
  @Param(Array(${rows})) var row: Int = 0
  @Benchmark def get(): Any = values(row)`,
    }),
  );
});

test("Scala's collections equal Java's, and its futures are waited for", async () => {
  const source = `import scala.concurrent.{Future, ExecutionContext}
case class Point(x: Int, y: Int)
@State(Scope.Thread) @BenchmarkMode(Array(Mode.AverageTime))
class Values:
  @Param(Array("2")) var two: Int = 0
  @Benchmark def own(): Seq[Any] = List(Vector(1, two), Set("b", "a"), Map(1 -> 2), Point(1, 2), Some(BigInt(3)))
  @Benchmark def ofJava(): Array[Any] =
    Array(Array(1L, 2L), java.util.Set.of("a", "b"), java.util.Map.of(1, 2), Point(1, 2), 3)
  @Benchmark def later(): Future[Int] = Future { Thread.sleep(30); two }(using ExecutionContext.global)`;
  const [own, ofJava, later] = await casesOf({ language: "scala", source, preset: "smoke" });
  expect(own?.returned).toEqual({
    text: '[[1, 2], {"b", "a"}, {(1, 2)}, Point(1, 2), 3]',
    digest: expect.any(String),
  });
  expect(ofJava?.returned?.digest).toBe(own?.returned?.digest);
  expect(later?.returned?.text).toBe("2");
  expect(later?.mean).toBeGreaterThan(29e6);
});
