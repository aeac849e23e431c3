import { setTimeout as sleep } from "node:timers/promises";
import { aborted } from "../../sandbox-server/cli/interrupt";
import type { Execute } from "../../sandbox-server/queue/execute";
import type { Caller } from "../../sandbox-server/queue/scheduler/state";
import { defaultQueueSettings, type QueueSettings } from "../../sandbox-server/queue/settings";
import { QueueWorker } from "../../sandbox-server/queue/valkey/queue-worker";
import { emptyResult } from "../../src/core/reducer";
import type { ReadyRuntime, RunRequest } from "../../src/core/request";
import { never } from "../../sandbox-server/within";

/** A real run sends samples at up to 400 a second. */
const EVENT_MS = 5;
const jdk: ReadyRuntime = { id: "jdk-25", label: "JDK 25", version: "25", languages: ["java"] };

export const roomy = { capacity: { ...defaultQueueSettings.capacity, all: 2000, address: 2000 } };

export const pupil = (number: number): Caller => ({ address: "hall", browser: String(number) });

export const requestOf = (number: number): RunRequest => ({ language: "java", source: `// ${number}` });

/** A real worker whose runs measure nothing: they send events for `runMs`, or without it wait to be stopped. */
export function startScriptedWorker(
  url: string,
  runMs: number | undefined,
  settings: QueueSettings,
): Promise<QueueWorker> {
  const execute: Execute = async (_request, { signal, emit }) => {
    if (runMs === undefined) await aborted(signal);
    for (const end = performance.now() + (runMs ?? 0); performance.now() < end;) {
      emit({
        type: "sample",
        case: "a",
        launch: 0,
        stage: "measure",
        index: 0,
        value: 1,
        operations: 1,
        nanoseconds: 1,
      });
      await sleep(Math.min(EVENT_MS, end - performance.now()));
    }
    return { ...emptyResult, status: signal.aborted ? "cancelled" : "ok" };
  };
  return QueueWorker.start(url, { runtimes: [jdk], execute }, settings, never());
}
