import { runsOf } from "../../core/links/link";
import { languageFacts, runtimesOf } from "../../core/languages";
import type { ExampleData } from "../../core/example-data";
import type { Opening } from "../workbench/opening";
import { differences, originalSetup } from "../workbench/requests";
import type { Opened } from "./use-link";

/**
 * A link as a workbench takes it; undefined if it has no source. It is an example with an id
 * of its own, so that editing it touches no draft or pin that the reader has.
 */
export function linkedBench(
  { key, link }: Opened,
  book?: ExampleData,
): { data: ExampleData; opening: Opening } | undefined {
  const { language, source } = link;
  if (language === undefined || source === undefined) return undefined;
  const { label, extension, defaultRuntime } = languageFacts[language];
  const runtime = runtimesOf(language).find((id) => id === (link.runtime ?? defaultRuntime));
  const ofBook = book?.example.language === language ? book : undefined;
  // An unknown runtime's knobs mean nothing to its stand-in.
  const setup = { source, runtime: runtime ?? defaultRuntime, knobs: (runtime && link.knobs) ?? {} };
  const isTheBooks = ofBook && differences(setup, originalSetup(ofBook.example)).length === 0;
  const example = {
    title: `${label} benchmark`,
    question: "",
    fileName: (/\b(?:class|object)\s+(\w+)/.exec(source)?.[1] ?? "Source") + extension,
    ...ofBook?.example,
    id: `link:${key}`,
    language,
    ...setup,
    // What the book claims is about its own version.
    ...(!isTheBooks && { claims: undefined, then: undefined }),
    ...(!(isTheBooks && link.covered) && { guess: undefined }),
  };
  return { data: { ...ofBook, example }, opening: { link, runs: runsOf(link) } };
}
