const nested = (depth: number, wrap: (inner: string, level: number) => string, innermost: string): string =>
  depth === 0 ? innermost : wrap(nested(depth - 1, wrap, innermost), depth);

const entries = Array.from({ length: 800 }, (_, key) => `Map.entry(${key}, List.of(${key}))`);

/** Sources that keep a compiler busy for long: with every overload, many types to infer together, or inlining. */
export const slowToCheck = {
  csharp: {
    language: "csharp",
    source: `var l = new List<int> { 1 };
      Console.Write(${nested(7, (inner, level) => `l.Sum(a${level} => ${inner})`, "1")});`,
  },
  java: {
    language: "java",
    source: `public class Entries {
      public static void main(String[] args) { System.out.print(Map.ofEntries(${entries.join()})); }
    }`,
  },
  scala: {
    language: "scala",
    source: `inline def twice(inline n: Int): Int = inline if n == 0 then 1 else twice(n - 1) + twice(n - 1)
      @main def nested(): Unit = print(twice(24))`.replace(/^ +/gm, ""),
  },
} as const;
