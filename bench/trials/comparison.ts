import type { Preset } from "../../src/core/presets";
import { sourceOf } from "../calls";
import type { Work } from "../calls/call";
import { verdictText } from "./markdown";
import type { TrialLanguage, TrialOptions } from "./options";
import type { Run, Timed } from "./run";
import { progress, type Session } from "./session";
import { stockJmh } from "./stock-jmh";

export interface Compared {
  run: Run;
  /** Stock JMH on the same source, straight after, with the same wall time. */
  jmh?: Timed;
}

interface TwoCases {
  language: TrialLanguage;
  works: Work[];
}

/** Prepares for all these comparisons, and gives the function that makes one. */
export async function comparer(
  session: Session,
  all: TwoCases[],
  options: TrialOptions,
): Promise<(cases: TwoCases, preset: Preset) => Promise<Compared>> {
  const inJava = all.filter(({ language }) => language === "java").map(({ works }) => works);
  const runJmh = options.jmh && inJava.length > 0 ? await stockJmh(inJava, session.folder) : undefined;

  return async ({ language, works }, preset) => {
    const run = await session.measure({ language, source: sourceOf(language, works), preset });
    const jmh = language === "java" ? await runJmh?.(works, run) : undefined;
    const names = works.map(({ call, count }) => `${count} ${call}`).join(", ");
    progress(
      `${language}, ${preset}, ${names}: ${verdictText(run)}${jmh ? `; JMH: ${verdictText(jmh)}` : ""}`,
    );
    return { run, jmh };
  };
}
