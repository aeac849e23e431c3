import { useMemo, useState } from "react";
import type { Findings } from "../../core/findings";
import { answerKeyOf, hasFirstAnswer } from "../../core/going-on";
import type { Result } from "../../core/result";
import type * as Analysis from "./analysis";

interface FindingsOptions {
  result?: Result;
  previous?: Result;
  isRunning: boolean;
  /** Worked out at build time, which spares a chapter the weight of the statistics. */
  recorded?: Findings;
}

/** Undefined until there are any. */
export function useFindings(
  analysis: typeof Analysis | undefined,
  { result, previous, isRunning, recorded }: FindingsOptions,
): Findings | undefined {
  const answer = useLastAnswer(isRunning ? result : undefined, previous);
  const [judged, before] = isRunning ? [answer?.result, answer?.previous] : [result, previous];
  return useMemo(
    () =>
      recorded ?? (judged && (isRunning ? analysis?.findingsSoFar : analysis?.findingsOf)?.(judged, before)),
    [recorded, analysis, judged, before, isRunning],
  );
}

interface Answer {
  key: string;
  result: Result;
  previous?: Result;
}

/** A run under way as it stood at its last answer. Verdicts take a pass over all samples, so they must not follow each redraw. */
function useLastAnswer(result?: Result, previous?: Result): Answer | undefined {
  const [answer, setAnswer] = useState<Answer>();
  if (!result || !hasFirstAnswer(result)) return undefined;
  const key = answerKeyOf(result);
  if (key !== undefined && (key !== answer?.key || previous?.time !== answer.previous?.time))
    setAnswer({ key, result, previous });
  return answer?.result.time === result.time ? answer : undefined;
}
