import type { Example } from "../../../core/example";
import { languageFacts, type Language } from "../../../core/languages";
import csharpBenchmark from "./Joining.cs";
import javaBenchmark from "./Joining.java";
import csharpProgram from "./Sorting.cs";
import javaProgram from "./Sorting.java";
import scalaBenchmark from "./Summing.scala";

/** The id names the reader's stored draft, so it must not change. */
function template(language: Language, kind: "benchmark" | "program", name: string, source: string): Example {
  const { label, extension } = languageFacts[language];
  return {
    id: `playground/${language}-${kind}`,
    title: `${label} ${kind}`,
    question: "",
    fileName: name + extension,
    language,
    source: source.replaceAll("\r\n", "\n"),
  };
}

export const templates = [
  template("java", "benchmark", "Joining", javaBenchmark),
  template("csharp", "benchmark", "Joining", csharpBenchmark),
  template("scala", "benchmark", "Summing", scalaBenchmark),
  template("java", "program", "Sorting", javaProgram),
  template("csharp", "program", "Sorting", csharpProgram),
] as const;
