import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { errorsOf, useCSharp } from "./support";

const csharp = useCSharp();

describe("check", () => {
  it("gives errors and warnings where the reader sees them, though their methods have no class", async () => {
    expect(
      await csharp.check(
        `[Benchmark] public int A() => missing;\n[Benchmark] public void C() { int unused; }`,
      ),
    ).toMatchObject([
      {
        line: 1,
        column: 31,
        severity: "error",
        message: expect.stringContaining("'missing' does not exist"),
      },
      { line: 2, column: 35, severity: "warning" },
    ]);
  });

  const work = "[Benchmark] public void Work() { }";
  const within = (members: string) => `public class B {\n${members}\n${work} }`;
  it.each([
    [`\npublic sealed class B { ${work} }`, "neither sealed nor static"],
    [`\nclass Outer { public class B { ${work} } }`, "must be public"],
    [`\npublic class B { public B(int x) { } ${work} }`, "public constructor"],
    [`\npublic class B<T> { ${work} }`, "needs [GenericTypeArguments]"],
    [`class H { }\n[GenericTypeArguments(typeof(H))] public class B<T> { ${work} }`, "H must be public"],
    [within("[Benchmark] public static void A() { }"), "not be static"],
    [within("[Benchmark] void A() { }"), "must be public"],
    [within("[Benchmark] public void A<T>() { }"), "not be generic"],
    [within("[Benchmark] public async void A() => await Task.Yield();"), "async void"],
    [within("[Benchmark] public IEnumerable<int> A() => new List<int>();"), "Declare the list's own type"],
    [within("[Benchmark] public Task<(int, IEnumerable<int>)> A() => null;"), "Declare the list's own type"],
    ...[
      "IOrderedEnumerable<int>",
      "IAsyncEnumerable<int>",
      "ParallelQuery<int>",
      "IEnumerator<int>",
      "MatchCollection",
      "SpanLineEnumerator",
      "(int, IQueryable<int>)",
      "Task<Lazy<int>>",
      "ConfiguredTaskAwaitable<IOrderedQueryable<int>>",
    ].map((type) => [within(`[Benchmark] public ${type} A() => default;`), "put off"]),
    [
      within(
        `public struct Query { public Func<int, bool> Test; public IEnumerator GetEnumerator() => null; } [Benchmark] public Query A() => default;`,
      ),
      "put off",
    ],
    [within("[Benchmark(OperationsPerInvoke = 0)] public void A() { }"), "at least 1"],
    [within("[Benchmark] public void A(int x) { }"), "needs [Arguments]"],
    [within("[Benchmark, Arguments(1, 2)] public void A(int x) { }"), "gives it 2"],
    [within("[GlobalSetup] public void A(int x) { }"), "no parameters"],
    [within("[GlobalSetup] public void A() { } [GlobalSetup] public void C() { }"), "only one"],
    [within("[Params(1)] int a;"), "must be public"],
    [within("[Params(1)] public readonly int A;"), "neither readonly nor const"],
    [within("[Params(1)] public int A { get; init; }"), "public setter"],
    [within("[Params(true), ParamsAllValues] public bool A;"), "only one of"],
    [within("[ParamsAllValues] public int A;"), "suits only"],
    [within(`[ParamsSource("Hidden")] public int A; int[] Hidden => null;`), "must be a public property"],
    [within(`[ParamsSource("One")] public int A; public int One => 1;`), "sequence of values"],
  ])("refuses %s", async (source, reason) => {
    const diagnostics = await csharp.check(source);
    expect(errorsOf({ diagnostics })).toMatchObject([{ line: 2, message: expect.stringContaining(reason) }]);
  });
});

describe("complete", () => {
  const labels = async (marked: string) => (await csharp.complete(marked)).map(({ label }) => label);
  const inMethod = (body: string) =>
    `public class B { List<int> items; [Benchmark] public void Work(){ int local = 0;\n${body} } }`;

  it("offers the engine's attributes, and no other types, in brackets", async () => {
    const offered = await csharp.complete("public class B { [Ben|] public void Work() { } }");
    expect(offered).toContainEqual(expect.objectContaining({ label: "Benchmark", kind: "annotation" }));
    expect(offered.map(({ label }) => label)).not.toContain("String");
    expect(await labels("public class B {\n  [|\n}")).toContain("GlobalSetup");
    expect(await labels("public class B { [Benchmark(|)] public void Work() { } }")).toContain("Baseline");
  });

  it("offers an instance's members and extension methods after a dot", async () => {
    for (const body of [
      "items.|",
      "items.Ad|",
      "items?.|",
      "items.|\nlocal = 1;",
      "items.|\nvar next = 1;",
    ]) {
      const offered = await labels(inMethod(body));
      expect(offered, body).toEqual(expect.arrayContaining(["Add", "Count", "Select"]));
      expect(offered).not.toContain("ReferenceEquals");
      expect(offered).not.toContain("_size");
    }
  });

  it("offers the static members of a type, and the contents of a namespace", async () => {
    expect(await labels("[Benchmark] public double Work() => Math.|")).toContain("Sqrt");
    expect(await labels("using System.|")).toContain("Collections");
  });

  it("offers what is in scope elsewhere, and nothing in a comment or a string", async () => {
    expect(await labels(inMethod("lo|"))).toEqual(
      expect.arrayContaining(["local", "items", "Stopwatch", "return"]),
    );
    expect(await labels(inMethod("// items.|\n"))).toEqual([]);
    expect(await labels(inMethod(`var text = "items.|";`))).toEqual([]);
  });
});

it("answers for any damage to a source, within the text", async () => {
  const whole = `using System.Timers;\r\n[Params(1, 2)] public int N;\nstruct S { }\n[ParamsSource(nameof(V))] public int M; public int[] V => [1];
    [GlobalSetup(Targets = new[] { "A" })] public void Up() => new Timer().Stop(); /// é\n[Benchmark, Arguments("x")] public int A(string s) => s?.Length ?? N;`;
  const place = fc.nat(whole.length);
  await fc.assert(
    fc.asyncProperty(place, fc.nat(12), place, async (start, length, caret) => {
      const source = whole.slice(0, start) + whole.slice(start + length);
      const lines = source.split(/\r\n|\r|\n/);
      for (const { line, column } of await csharp.check(source))
        expect(column).toBeLessThanOrEqual(lines[line - 1]!.length + 1);
      await csharp.complete(`${source.slice(0, caret)}|${source.slice(caret)}`);
    }),
    { seed: 1, numRuns: 60 },
  );
});
