/** What a page leaves in sessionStorage for the next page in its tab. The numbers are the formats' versions. */
import type { RunRequest } from "../../core/request";

const RUN = "benchbook:queued:1:";
const SHOWN = "benchbook:shown:1:";

/** A run, with all that another page needs to go on following it. */
export interface SubmittedRun {
  address?: string;
  request: RunRequest;
  /** The page that it was started from. */
  page: string;
  /** Known once the sandbox has taken the run. */
  id?: string;
  /** Its id in the history, so that two pages that follow it save it once. */
  ownId?: string;
}

/** Where storage is refused, nothing is left and nothing is found. */
function orNothing<Value>(access: () => Value): Value | undefined {
  try {
    return access();
  } catch {
    return undefined;
  }
}

export const handover = {
  /** Gives true if the browser took it. */
  leaveRun: (exampleId: string, run: SubmittedRun): true | undefined =>
    orNothing(() => {
      sessionStorage.setItem(RUN + exampleId, JSON.stringify(run));
      return true;
    }),

  takeRun: (exampleId: string): SubmittedRun | undefined =>
    orNothing(() => {
      const saved = sessionStorage.getItem(RUN + exampleId);
      sessionStorage.removeItem(RUN + exampleId);
      return saved ? (JSON.parse(saved) as SubmittedRun) : undefined;
    }),

  examplesWithRun: (): string[] =>
    (orNothing(() => Object.keys(sessionStorage)) ?? [])
      .filter((key) => key.startsWith(RUN))
      .map((key) => key.slice(RUN.length)),

  leaveShown: (exampleId: string, id: string): void =>
    orNothing(() => sessionStorage.setItem(SHOWN + exampleId, id)),

  shown: (exampleId: string): string | undefined =>
    orNothing(() => sessionStorage.getItem(SHOWN + exampleId) ?? undefined),
};
