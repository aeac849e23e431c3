import { greatest } from "d3-array";
import type { RunEvent } from "../../../src/core/events";
import { counted } from "../../../src/core/format";
import type { RunState } from "../../../src/core/reducer";
import { verdictsOf } from "../../../src/core/verdicts";

/** Where the cases stand that have an answer, and go on with fresh processes. */
export interface Standing {
  batch?: number;
  /** How many each has finished. */
  processes: number;
  /** The comparison that is furthest from settled, as a sentence. */
  text?: string;
}

/** `state` includes `event`. Verdicts take a pass over all samples, so they are made once for each round of processes. */
export function standingAfter(event: RunEvent, state: RunState, earlier?: Standing): Standing | undefined {
  if (event.type !== "sample" || event.index > 0) return earlier;
  const { result } = state;
  const { goesOn, batch } = result.cases.find(({ id }) => id === event.case) ?? {};
  if (!goesOn) return undefined;
  if (earlier && earlier.batch === batch && earlier.processes >= event.launch) return earlier;

  const ids = new Set(result.cases.filter((item) => item.batch === batch).map(({ id }) => id));
  const verdicts = verdictsOf(result).filter(({ subject }) => ids.has(subject));
  const close = verdicts.filter(({ outcome }) => outcome === "indistinguishable");
  const widest = greatest(close.length > 0 ? close : verdicts, ({ ratio }) =>
    ratio ? ratio.high / ratio.low : 0,
  );
  const text = widest && `After ${counted(event.launch, "process", "processes")}: ${widest.text}.`;
  return { batch, processes: event.launch, text };
}
