import { stringify } from "yaml";
import type { Language } from "../../../../src/core/languages";

/** What `benchbook new` writes: an example that runs, with a claim that holds, for the author to change. */
export const starterSettings = (title: string): string => `${stringify({ title })}\
question: How much longer do a hundred times as many numbers take?
claims:
  - text: They take at least ten times as long
    of: size=10000
    over: size=100
    atLeast: 10
`;

export const starterSource: Record<Language, (className: string) => string> = {
  java: (className) => `\
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
public class ${className} {
    @Param({"100", "10000"})
    int size;

    int[] numbers;

    @Setup
    public void fill() {
        numbers = new java.util.Random(1).ints(size).toArray();
    }

    @Benchmark
    public long sum() {
        long total = 0;
        for (int number : numbers) total += number;
        return total;
    }
}
`,
  scala: (className) => `\
import org.openjdk.jmh.annotations.*

@State(Scope.Thread)
@BenchmarkMode(Array(Mode.AverageTime))
class ${className}:
  @Param(Array("100", "10000"))
  var size: Int = 0

  var numbers: Array[Int] = Array.empty

  @Setup
  def fill(): Unit = numbers = Array.range(0, size)

  @Benchmark
  def sum(): Int = numbers.sum
`,
  csharp: (className) => `\
public class ${className}
{
    [Params(100, 10000)]
    public int size;

    int[] numbers = [];

    [GlobalSetup]
    public void Fill() => numbers = [.. Enumerable.Range(0, size)];

    [Benchmark]
    public long Sum()
    {
        long total = 0;
        foreach (var number in numbers) total += number;
        return total;
    }
}
`,
};
