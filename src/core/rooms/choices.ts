import type { Language } from "../languages";

export const NO_DIFFERENCE = "No difference";

/** Comments and strings, which may speak of `@Benchmark` without being one. */
const NOT_CODE = /\/\/[^\n]*|\/\*[^]*?(?:\*\/|$)|"(?:\\.|[^"\\\n])*"?|'(?:\\.|[^'\\\n])'/g;

const JVM_ANNOTATION = /@([\w.]+)(?:\s*\((?:[^()]|\([^()]*\))*\))?/g;
const CSHARP_ATTRIBUTES = /\[((?:[^[\]]|\[[^[\]]*\])*)\]/g;
const MARK = "\0";

/** The names of a source's benchmark methods, read from its text so that no compiler is needed. */
export function benchmarkMethods(language: Language, source: string): string[] {
  const code = source.replace(NOT_CODE, " ");
  const isBenchmark = /(^|[,.])\s*Benchmark(Attribute)?\s*($|[,(])/;
  const marked = code.replace(
    language === "csharp" ? CSHARP_ATTRIBUTES : JVM_ANNOTATION,
    (_all, name: string) => (isBenchmark.test(name) ? MARK : " "),
  );
  const declaration =
    language === "scala" ? /\bdef\s+([\p{L}\d_$]+)/u : /([\p{L}\d_$]+)(?<!public|static|async)\s*\(/u;
  const names = marked
    .split(MARK)
    .slice(1)
    .flatMap((rest) => declaration.exec(rest.slice(0, 500))?.[1] ?? []);
  return [...new Set(names)];
}
