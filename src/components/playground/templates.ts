import type { Example } from "../../core/example";
import { isCompiler, languageFacts, languages, type Language } from "../../core/languages";

const starters = import.meta.webpackContext("../../../sandbox-server/languages", {
  regExp: /^\.\/\w+\/starters\/(benchmark|program)\/\w+\.\w+$/,
});

/** A language has one starter of a kind, or none. The id names the reader's stored draft, so it must not change. */
function template(language: Language, kind: string): Example | undefined {
  const folder = `./${language}/starters/${kind}/`;
  const path = starters.keys().find((each) => each.startsWith(folder));
  if (!path) return undefined;
  return {
    id: `playground/${language}-${kind}`,
    title: `${languageFacts[language].label} ${kind}`,
    question: "",
    fileName: path.slice(folder.length),
    language,
    source: starters(path).replaceAll("\r\n", "\n"),
  };
}

/** Those whose compiler a server may lack come last. */
const ordered = [...languages.filter((id) => !isCompiler(id)), ...languages.filter(isCompiler)];

export const templates = ["benchmark", "program"].flatMap((kind) =>
  ordered.flatMap((language) => template(language, kind) ?? []),
) as [Example, ...Example[]];
