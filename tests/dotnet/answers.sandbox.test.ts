import { describe, expect, it } from "vitest";
import { agreementOf } from "../../src/core/verdicts/answers";
import { allRuntimes, caseNamed, useCSharp } from "./support";

const csharp = useCSharp();

/** Each method returns one value for each row, so that a few processes cover many values. */
const returning = (values: string[], members = "") => `
  public record Point(int X, long Y);
  public class Node { public Node Next; public double Weight; }
  public class Values {
    ${members}
    [Params(${values.map((_, row) => row).join()})] public int Row;
    [Benchmark] public object Get() {
      switch (Row) { ${values.map((value, row) => `case ${row}: return ${value};`).join("\n")} }
      return null;
    }
  }`;

const equalGroups = [
  ["5", "5L", "5.0", "5.00m", "new BigInteger(5)"],
  ["new[] { 1, -2 }", "new List<long> { 1, -2 }", "new Memory<short>(new short[] { 1, -2 })"],
  ["new[] { -2, 1 }"],
  [`"a\\"b"`, `new StringBuilder("a\\"b")`, `"a\\"b".ToList()`],
  ["new HashSet<int> { 2, 1 }", "new SortedSet<long> { 1, 2 }"],
  [
    `new Dictionary<string, int> { ["b"] = 2, ["a"] = 1 }`,
    `new SortedList<string, long> { ["a"] = 1, ["b"] = 2 }`,
  ],
  [`new Dictionary<string, int> { ["b"] = 1, ["a"] = 2 }`],
  ["new Point(1, 2)"],
  ["new[,] { { 1, 2 }, { 3, 4 } }", "new[] { new[] { 1, 2 }, new[] { 3, 4 } }"],
  ["new int[100_000]"],
  ["new int[99_999].Append(1).ToArray()"],
  ["0.25"],
];
const withoutDigest = ["new object()", "new[] { 0.1, 0.2 }", "Ring()"];

describe.each(allRuntimes)("on %s", (runtime) => {
  it("gives equal answers one digest, and others another or none", async () => {
    const values = [...equalGroups.flat(), ...withoutDigest];
    const ring = "static Node Ring() { var node = new Node(); return node.Next = node; }";
    const { cases } = await csharp.succeed(returning(values, ring), { runtime });
    const returned = (value: string) => cases[values.indexOf(value)]!.returned!;

    const digests = equalGroups.map((group) => [...new Set(group.map((value) => returned(value).digest))]);
    expect(digests).toEqual(equalGroups.map(() => [expect.any(String)]));
    expect(new Set(digests.flat()).size).toBe(equalGroups.length);
    expect(withoutDigest.map(returned)).toEqual(withoutDigest.map(() => ({ text: expect.any(String) })));
    expect(equalGroups.map(([first]) => returned(first!).text)).toEqual([
      "5",
      "[1, -2]",
      "[-2, 1]",
      `"a\\"b"`,
      "{2, 1}",
      `{"b": 2, "a": 1}`,
      `{"b": 1, "a": 2}`,
      "Point(X: 1, Y: 2)",
      "[[1, 2], [3, 4]]",
      expect.stringMatching(/^\[0, 0, .*… 100000 in all\]$/),
      expect.stringMatching(/^\[0, 0, /),
      "0.25",
    ]);
  });

  it("takes the answer from a first call after all set-up, and waits for it", async () => {
    const result = await csharp.succeed(
      `public class First {
        static int calls;
        int[] data;
        [Params(7)] public int Seed;
        [GlobalSetup] public async Task Fill() { await Task.Yield(); data = new[] { Seed, 0 }; }
        [IterationSetup] public void Mark() => data[1] = 9;
        [IterationCleanup] public void Clear() => data[1] = 0;
        [Benchmark] public int Counts() => ++calls;
        [Benchmark, Arguments(1)] public ReadOnlySpan<int> Span(int from) => data.AsSpan(from);
        [Benchmark] public ref int Reference() => ref data[0];
        [Benchmark] public async ValueTask<int[]> Later() { await Task.Delay(1); return data; }
        [Benchmark] public Guid Random() => Guid.NewGuid();
        [Benchmark] public Task Nothing() => Task.CompletedTask;
      }`,
      { runtime },
    );
    expect(result.cases.map(({ returned }) => (returned?.varies ? "varies" : returned?.text))).toEqual([
      "1",
      "[9]",
      "7",
      "[7, 9]",
      "varies",
      undefined,
    ]);
    expect(caseNamed(result, "Counts").returned!.digest).toBeDefined();
  });
});

const outcomes =
  "public abstract record Outcome; public record Ok(string Text) : Outcome; public record Error(string Text) : Outcome;";

it("takes a value's type as part of its answer, and no exact number for a rounded one", async () => {
  const pairs = [
    ['new Ok("12")', 'new Error("12")', "different"],
    ["new Point(1, 2)", "new Size(1, 2)", "unknown"],
    ["Color.Red", "Way.Up", "unknown"],
    ["1000000.01m", "1000000.02m", "different"],
    ["Color.Red", "Color.Green", "different"],
    ['"1"', "new[] { 49 }", "unknown"],
    ["BigInteger.Pow(10, 150)", "BigInteger.Pow(10, 150) + 1", "different"],
  ] as const;
  const values = [...new Set<string>(pairs.flatMap(([one, other]) => [one, other]))];
  const types = `${outcomes} record Size(int X, long Y); enum Color { Red, Green } enum Way { Up }`;
  const { cases } = await csharp.succeed(returning(values, types));
  const caseOf = (value: string) => cases[values.indexOf(value)]!;
  expect(pairs.map(([one, other]) => [one, other, agreementOf(caseOf(one), caseOf(other))])).toEqual(pairs);
  expect(caseOf("Color.Red").returned?.text).toBe("Color.Red");
});

it("does not compare what may or may not count, and allows for rounding in a large float", async () => {
  const moment = (time: string) => `DateTimeOffset.Parse("2020-01-01T${time}")`;
  const pairs = [
    ['"a".GroupBy(_ => 1).ToList()', '"a".GroupBy(_ => 2).ToList()', "unknown"],
    ["new Page { Total = 10 }", "new Page { Total = 99 }", "unknown"],
    ["new Key()", "new Key { Hash = 7 }", "unknown"],
    ["new Key()", "new Key { Hash = 0 }", "same"],
    ["new Point(1, 2)", "new Point(1, 3)", "different"],
    ["(IReadOnlyList<int>)[1, 2]", "new[] { 1, 2 }", "same"],
    ["9_000_001f", "9_000_004f", "rounding"],
    [moment("12:00+02:00"), moment("10:00Z"), "unknown"],
    [moment("12:00+02:00"), "new DateTime(2020, 1, 1, 12, 0, 0)", "unknown"],
  ] as const;
  const values = [...new Set<string>(pairs.flatMap(([one, other]) => [one, other]))];
  const types = `class Page : List<int> { public int Total; }
    class Key { public string Name = "x"; public int Hash; public override bool Equals(object other) => (other as Key)?.Name == Name; }`;
  const { cases } = await csharp.succeed(returning(values, types));
  const caseOf = (value: string) => cases[values.indexOf(value)]!;
  expect(pairs.map(([one, other]) => [one, other, agreementOf(caseOf(one), caseOf(other))])).toEqual(pairs);
  expect(caseOf(moment("12:00+02:00")).returned?.text).toBe("2020-01-01 12:00:00 +02:00");
});

describe("ReturnValueValidator", () => {
  it("refuses sibling records with equal fields", async () => {
    const { message } = await csharp.run(`${outcomes} [ReturnValueValidator] public class Parse {
      [Benchmark] public Outcome Good() => new Ok("12");
      [Benchmark] public Outcome Bad() => new Error("12");
    }`);
    expect(message).toContain('returns Ok(Text: "12"), and Parse.Bad returns Error(Text: "12")');
  });

  const methods = `[Benchmark] public long All() => data.Sum();
    [Benchmark] public int Some() => data.Skip(Skipped).Sum();
    [Benchmark] public void Neither() { }`;
  const fixed = `int[] data = { 1, 2, 3 }; [Params(0, 1)] public int Skipped; ${methods}`;

  it.each([
    "[ReturnValueValidator]",
    `class Strict : ManualConfig { public Strict() => AddValidator(BenchmarkDotNet.Validators.ReturnValueValidator.FailOnError); }
    [Config(typeof(Strict))]`,
  ])("refuses different answers before measuring: %s", async (asked) => {
    expect(await csharp.run(`${asked} public class Sums { ${fixed} }`)).toMatchObject({
      status: "failed",
      cases: [],
      message: expect.stringMatching(/Skipped=1.*Sums.All returns 6, and Sums.Some returns 5/),
    });
  });

  it("only notes them when it is told not to fail", async () => {
    const { notes } = await csharp.succeed(`[ReturnValueValidator(false)] public class Sums { ${fixed} }`);
    expect(notes).toEqual([expect.stringContaining("different values")]);
  });

  it("accepts methods that agree on random input, or that change their instance", async () => {
    const { notes } = await csharp.succeed(`[ReturnValueValidator] public class Sums {
      int[] data; const int Skipped = 0;
      [GlobalSetup] public void Fill() => data = new[] { new Random().Next() };
      ${methods}
    }
    [ReturnValueValidator] public class Counts {
      int count;
      [Benchmark] public int One() => ++count;
      [Benchmark] public int Other() => count += 1;
    }`);
    expect(notes).toEqual([]);
  });
});
