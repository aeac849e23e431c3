import type { Ending } from "../../src/core/result";
import type { Limits } from "../limits";

/** Ends a case or a run for a reason that the reader should see. Any other error is the server's fault. */
export class RunError extends Error {
  constructor(
    readonly ending: Ending & { message: string },
    /** The reader's line at which it happened. */
    readonly line?: number,
  ) {
    super(ending.message);
  }
}

export function failed(message: string, line?: number): RunError {
  return new RunError({ status: "failed", message }, line);
}

export function tooManyCases(count: number, limits: Limits): RunError {
  const message = `This run has ${count} cases, and the limit is ${limits.cases}. Use fewer methods or parameter values.`;
  return new RunError({ status: "limit", limit: "cases", message });
}
