import type { RunEvent } from "../../src/core/events";
import type { RunRequest } from "../../src/core/request";
import type { Result } from "../../src/core/result";
import { log } from "../log";
import { EventBatcher } from "./event-batcher";
import { serverFault } from "./scheduler/scheduler";

/** What a queue calls to execute a run. */
export type Execute = (
  request: RunRequest,
  options: {
    signal: AbortSignal;
    emit(event: RunEvent): void;
    othersWait(): boolean;
    onFault(error: unknown): void;
  },
) => Promise<Result>;

/** What ties a run to its queue. */
interface QueueHooks {
  signal: AbortSignal;
  othersWait: () => boolean;
  send: (events: RunEvent[]) => void;
}

/** Runs a request and logs how it went. It never rejects, and leaves `done` to the scheduler. */
export async function executeAndLog(
  execute: Execute,
  request: RunRequest,
  { signal, othersWait, send }: QueueHooks,
): Promise<Result> {
  const start = performance.now();
  const batcher = new EventBatcher(send);
  const emit = (event: RunEvent): void => void (event.type === "done" || batcher.add(event));
  const onFault = (err: unknown): void => log.error({ err }, "the sandbox failed");
  let result: Result;
  try {
    result = await execute(request, {
      signal,
      emit,
      onFault,
      othersWait,
    });
  } catch (error) {
    onFault(error);
    result = serverFault("The server could not carry out this run.");
  }
  batcher.end();
  const { runtime, preset, status, limit, fault, cases } = result;
  const milliseconds = Math.round(performance.now() - start);
  const { language } = request;
  log.info(
    { language, runtime, preset, status, limit, fault, cases: cases.length, milliseconds },
    "run ended",
  );
  return result;
}
