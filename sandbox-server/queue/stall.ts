import { inspect } from "node:util";
import { log } from "../log";
import type { Change } from "./scheduler/change";
import { labelOf } from "./scheduler/positions";
import { canTake, isFree, type Timer } from "./scheduler/state";

/** Why a queue makes no progress. */
export interface Stall {
  /** For health, which anyone may read. */
  sentence: string;
  /** For the log: who or what holds the queue up. */
  holder: string;
}

export const OUT_OF_REACH = "The queue is out of reach.";

/** It has no `holder` where this process is shutting down. */
export class QueueUnavailable extends Error {
  constructor(
    message: string,
    readonly holder?: string,
  ) {
    super(message);
  }
}

/** `due` are the timers that are about to fire. */
export function stallOn({ board, now, settings }: Change, due: Timer[]): Stall | undefined {
  for (const { id, name, busy } of board.workers) {
    if (busy && due.includes(`worker:${id}`))
      return { sentence: "A worker has stopped answering.", holder: name };
    if (busy?.stall) return { sentence: "A run is held up on the server.", holder: `${name}: ${busy.stall}` };
  }
  for (const { needs, neglectedSince = now } of Object.values(board.lanes)) {
    if (now - neglectedSince < settings.stallMs) continue;
    const idle = board.workers.filter((worker) => isFree(worker) && canTake(worker, needs));
    const holder = idle.map(({ name }) => name).join(", ") || "no such worker is connected";
    return { sentence: `Runs on ${labelOf(needs)} wait, and no worker takes them.`, holder };
  }
  return undefined;
}

function stallBy(error: unknown): Stall | undefined {
  if (!(error instanceof QueueUnavailable))
    return { sentence: "The queue has failed.", holder: inspect(error) };
  return error.holder ? { sentence: OUT_OF_REACH, holder: error.holder } : undefined;
}

/** Logs each stall once, and its end. */
export class StallLog {
  sentence?: string;

  /** `look` is one tick's work. That it cannot reach the queue is a stall too. */
  async check(look: () => Promise<Stall | undefined>): Promise<void> {
    const stall = await look().catch(stallBy);
    if (stall?.sentence === this.sentence) return;
    if (stall) log.error({ reason: stall.sentence, holder: stall.holder }, "the queue makes no progress");
    else log.info("the queue makes progress again");
    this.sentence = stall?.sentence;
  }
}

/** For work that a later tick repeats. That tick also reports an outage. */
export function untilNextTick(err: unknown): void {
  if (!(err instanceof QueueUnavailable)) log.error({ err }, "the queue failed");
}
