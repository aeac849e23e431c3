import type { JailedProcess } from "../jail/launcher";
import type { Claim } from "./claim";
import type { Cpu } from "./cpu";

const LOOK_MILLISECONDS = 250;
/** Within one wait. Whoever stops a process more often than this means it to stay stopped. */
const MOST_WAKINGS = 3;
/** A process that has work, and asks for less CPU time than this, is stuck. */
const LEAST_PROGRESS = { cpuMilliseconds: 10, seconds: 2 };

/** A process was stopped, killed or stuck, and the reader's code is not the cause. */
export class Stalled extends Error {}

export interface Watched {
  cpu: Cpu;
  process: JailedProcess;
  claim: Claim;
  /** False once it runs the reader's code, which may sleep. */
  mustWork: boolean;
  fail(error: Stalled): void;
}

/** Watches a process while its answer is awaited, until the function that it gives is called. */
export function watchGuest({ cpu, process, claim, mustWork, fail }: Watched): () => void {
  let wakings = 0;
  let progress = { at: claim.awake.read(), cpuMilliseconds: NaN };
  let cancel = claim.awake.after(LOOK_MILLISECONDS, look);

  function look(): void {
    cancel = claim.awake.after(LOOK_MILLISECONDS, look);
    const stopped = cpu.system.wake(process);
    if (stopped !== undefined) {
      claim.suspensions++;
      if (++wakings > MOST_WAKINGS) giveUp(`Process ${stopped} was suspended from outside again and again.`);
      else cpu.notice(`Process ${stopped} was suspended from outside, and has been resumed.`);
    } else if (mustWork && !hasProgressed()) {
      giveUp(`Process ${process.pids().at(-1)} did no work for ${LEAST_PROGRESS.seconds} s.`);
    }
  }

  function hasProgressed(): boolean {
    const activity = cpu.system.activityOf(process);
    const cpuMilliseconds = activity ? activity.runningMilliseconds + activity.waitingMilliseconds : NaN;
    const at = claim.awake.read();
    // What is not known counts as progress.
    const isSame = Math.abs(cpuMilliseconds - progress.cpuMilliseconds) < LEAST_PROGRESS.cpuMilliseconds;
    if (!isSame) progress = { at, cpuMilliseconds };
    return at - progress.at < LEAST_PROGRESS.seconds * 1000;
  }

  function giveUp(sentence: string): void {
    cpu.notice(`${sentence} It has been ended.`);
    fail(new Stalled(sentence));
  }

  return () => cancel();
}
