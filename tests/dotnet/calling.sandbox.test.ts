import { expect, it } from "vitest";
import { allRuntimes, linesOf, useCSharp } from "./support";

const csharp = useCSharp();

it.each(allRuntimes)(
  "on %s, benchmarks are never inlined, and other methods still may be",
  async (runtime) => {
    const result = await csharp.succeed(
      `public abstract class Base { [Benchmark] public virtual int Inherited() => 1; }
    public class Marked : Base {
      public override int Inherited() => 2;
      [Benchmark, MethodImpl(MethodImplOptions.AggressiveInlining)] public int Eager() => Eager(3);
      public int Eager(int helper) => helper;
      [GlobalCleanup] public void Report() {
        foreach (var method in typeof(Marked).GetMethods().Where(each => each.ReturnType == typeof(int) && each.DeclaringType == typeof(Marked)))
          WriteLine($"{method.Name}/{method.GetParameters().Length} {(int)method.MethodImplementationFlags}");
      }
    }`,
      { runtime },
    );
    // 8 is NoInlining.
    expect(new Set(linesOf(result))).toEqual(new Set(["Inherited/0 8", "Eager/0 8", "Eager/1 0"]));
  },
);
