/** Benchmarks of everyday library calls, whose work can be set to the percent. */
import type { TrialLanguage } from "../trials/options";
import type { Call, CallSet, Work } from "./call";
import { csharpCalls, csharpSource } from "./csharp";
import { javaCalls, javaSource } from "./java";

const libraries = { java: javaCalls, csharp: csharpCalls };
const writers = { java: javaSource, csharp: csharpSource };

export const callsIn = (language: TrialLanguage, set: CallSet): string[] =>
  Object.keys(libraries[language][set]);

/** Sources with other work get other names, so that they can be compiled together. */
export const classNameOf = (works: Work[]): string =>
  ["Calls", ...works.map(({ call, count }) => call + count)].join("_");

/** One method for each piece of work, named `case1`, `case2` and so on. Each has a loop of its own. */
export function sourceOf(language: TrialLanguage, works: Work[]): string {
  const callNamed = (name: string): Call => {
    const call = libraries[language].tuning[name] ?? libraries[language]["held-out"][name];
    if (!call) throw new Error(`There is no call named ${name} in ${language}.`);
    return call;
  };
  return writers[language]({
    className: classNameOf(works),
    calls: [...new Set(works.map(({ call }) => call))].map((name) => ({ ...callNamed(name), name })),
    methods: works.map((work, index) => ({ ...callNamed(work.call), ...work, name: `case${index + 1}` })),
  });
}
