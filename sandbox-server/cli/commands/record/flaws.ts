import type { Judgement } from "../../../../src/core/claims/judge";
import { warningsOf } from "../../../../src/core/coach";
import type { Recording } from "../../../../src/core/example";

/** A reason why a recording should not take the place of another. */
export interface Flaw {
  kind: "false" | "undecided" | "busy";
  text: string;
}

/** An undecided claim counts too: the page's text relies on it, and the recording would not bear it out. */
export function flawsOf(recording: Recording, judgements: Judgement[]): Flaw[] {
  const claims = judgements
    .filter(({ holds }) => !holds)
    .map(({ text, holds }): Flaw =>
      holds === null
        ? { kind: "undecided", text: `A claim is undecided: ${text}` }
        : { kind: "false", text: `A claim fails: ${text}` },
    );
  const runs = [["", recording.result] as const, ...Object.entries(recording.comparisons)];
  const busy = runs.flatMap(([comparison, result]) =>
    warningsOf(result)
      .filter(({ kind }) => kind === "busy")
      .map(({ text }): Flaw => ({
        kind: "busy",
        text: comparison ? `Comparison ${comparison}: ${text}` : text,
      })),
  );
  return [...claims, ...busy];
}
