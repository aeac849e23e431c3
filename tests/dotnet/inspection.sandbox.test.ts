import { expect, it } from "vitest";
import type { Result } from "../../src/core/result";
import { useCSharp } from "./support";

const csharp = useCSharp();

const source = `namespace Demo;
  [GenericTypeArguments(typeof(int))] public class Größe<T> {
    [Params(2, 3)] public double X;
    static readonly Random Shared = new();
    [Benchmark] public void Dead() => Math.Sqrt(X);
    [Benchmark] public double Kept() => Small() + Apart(1);
    double Small() => Math.Sqrt(X);
    [MethodImpl(MethodImplOptions.NoInlining)] static int Apart(int n) {
      try { switch (n) { case 0: return 5; case 1: return Shared.Next(); case 2: return 9; default: return "a\\n".Length; } }
      catch (IOException) { return -1; }
    }
  }`;

function view(result: Result, name: string, kind: "il" | "assembly") {
  const found = result.inspections!.find((inspection) => inspection.name === name)!.views[kind]!;
  return "text" in found ? found.text : `unavailable: ${found.unavailable}`;
}

it.each(["dotnet-10", "dotnet-8"] as const)("shows the final machine code on %s", async (runtime) => {
  const result = await csharp.succeed(source, { runtime, goal: "inspect" });
  expect(result.inspections).toMatchObject([
    { name: "Dead", runtime, params: { X: "2" } },
    { name: "Kept", runtime, params: { X: "2" } },
  ]);
  expect(view(result, "Dead", "assembly")).toMatch(/Dead\(\).* \(Tier1\)/);
  expect(view(result, "Dead", "assembly")).not.toMatch(/sqrt/);

  const kept = view(result, "Kept", "assembly");
  expect(kept).toMatch(/sqrt/);
  expect(kept.match(/^; Demo.*/gm)).toEqual([
    expect.stringMatching(/Kept.*\(Tier1\)/),
    expect.stringMatching(/Apart.*\(Tier1\)/),
  ]);
  expect(kept).not.toMatch(/0x[\da-f]{10,}/i);
});

it("shows IL with its names resolved, and says that Mono has no machine code to show", async () => {
  const result = await csharp.succeed(source, { runtime: "mono-6", goal: "inspect" });
  expect(view(result, "Dead", "il")).toMatch(
    /call +Double Math::Sqrt\(Double\)\nIL_000b: pop\nIL_000c: ret$/,
  );
  const kept = view(result, "Kept", "il");
  expect(kept).toMatch(/switch +IL_\w{4}, IL_\w{4}, IL_\w{4}\n/);
  expect(kept).toContain(String.raw`"a\n"`);
  expect(kept).toContain("catch IOException");
  expect(view(result, "Kept", "assembly")).toMatch(/^unavailable: Mono/);
});

it("inspects only the chosen methods", async () => {
  const result = await csharp.succeed(source, { runtime: "mono-6", goal: "inspect", methods: ["Kept"] });
  expect(result.inspections).toMatchObject([{ name: "Kept" }]);
});

it("follows an async method into its body, and keeps the IL of one that throws", async () => {
  const result = await csharp.succeed(
    `[Benchmark] public async Task Waits() => await Task.Yield();
    [Benchmark] public void Throws() => throw new Exception("never");`,
    { goal: "inspect" },
  );
  expect(view(result, "Waits", "il")).toContain("::MoveNext()");
  expect(view(result, "Waits", "assembly")).toMatch(/^; .*:MoveNext\(\)/m);
  expect(view(result, "Throws", "il")).toContain("throw");
  expect(view(result, "Throws", "assembly")).toMatch(/^unavailable: .*never/);
});
