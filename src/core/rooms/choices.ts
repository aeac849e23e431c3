import { codeOf } from "../code-text";
import { languageFacts, type Language } from "../languages";

export const NO_DIFFERENCE = "No difference";

/** An annotation with its arguments, or a list of attributes. */
const DECORATIONS = {
  maven: /@([\w.]+)(?:\s*\((?:[^()]|\([^()]*\))*\))?/g,
  dotnet: /\[((?:[^[\]]|\[[^[\]]*\])*)\]/g,
};
const BENCHMARK = /(^|[,.])\s*Benchmark(Attribute)?\s*($|[,(])/;
const MARK = "\0";

/** A name after `def`, or else before its parameters. A tuple, which follows a modifier, is a return type. */
const METHOD_NAME = /(?<=\bdef\s+)[\p{L}\d_$]+|[\p{L}\d_$]+(?<!public|static|async)(?=\s*\()/u;

/** The names of a source's benchmark methods, read from its text so that no compiler is needed. */
export function benchmarkMethods(language: Language, source: string): string[] {
  const names = codeOf(source)
    .replace(DECORATIONS[languageFacts[language].project], (_all, name: string) =>
      BENCHMARK.test(name) ? MARK : " ",
    )
    .replace(/\s+/g, " ")
    .split(MARK)
    .slice(1)
    .flatMap((rest) => METHOD_NAME.exec(rest.slice(0, 500))?.[0] ?? []);
  return [...new Set(names)];
}
