import type { RunRequest } from "../../src/core/request";

export const soakLanguages = ["java", "csharp"] as const;
export type SoakLanguage = (typeof soakLanguages)[number];

/** Two methods, as briefly as they can run. Requests with the same number may share a run. */
export function benchmarkOf(language: SoakLanguage, number: number): RunRequest {
  const source =
    language === "java"
      ? `@State(Scope.Thread) public class Soak { int x = ${number};
           @Benchmark public int one() { return x + 1; } @Benchmark public int other() { return 1 + x; } }`
      : `public class Soak { int x = ${number};
           [Benchmark] public int One() => x + 1; [Benchmark] public int Other() => 1 + x; }`;
  return { language, source, preset: "smoke" };
}
