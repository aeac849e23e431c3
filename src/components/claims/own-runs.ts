import { isRunOf } from "../../core/recorded-runs";
import type { Result } from "../../core/result";
import type { Bench } from "../workbench/use-workbench";

/** The reader's latest finished run of the example as the book has it, or of one of its comparisons. */
export function ownRunOf({ example, session }: Bench, comparison?: string): Result | undefined {
  const latest = session.latest?.run.phase === "done" ? [session.latest.run.result] : [];
  return [...session.measured, ...latest].findLast(
    (result) => result.status !== "cancelled" && isRunOf(result, example, comparison),
  );
}

/** Whether the source, runtime or knobs are no longer the book's. */
export const isChanged = ({ draft }: Bench): boolean => draft.changes.length > 0;
