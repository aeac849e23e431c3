import { endResult, initialRunState } from "../../../src/core/reducer";
import type { Result } from "../../../src/core/result";

/** Results for runs that the queue itself ends. They hold no samples. */
export const cancelled = (message: string): Result =>
  endResult(initialRunState.result, { status: "cancelled", message });

export const serverFault = (message: string): Result =>
  endResult(initialRunState.result, { status: "failed", fault: "server", message });

export const WORKER_LOST = "The worker that was measuring this run was lost. Run it again.";
export const QUEUE_RESTARTED = "The queue was restarted while this run was in it. Run it again.";
