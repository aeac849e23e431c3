import type { ChildProcess } from "node:child_process";
import type { Exit } from "./launcher";
import { signalAll } from "./process-tree";
import { reapOnDeath, stopReaping } from "./reaper";

/** How long a pipe may stay open after the child's end, held by a process that we could not kill. */
export const DRAIN_SECONDS = 5;

const hasGroups = process.platform !== "win32";

/** A child that leads a process group. Its groups are killed when it ends, and when we do. */
export class OwnedChild {
  /** Settles once the child has ended and its output has been read. */
  readonly ended: Promise<Exit>;
  /** In the order in which a process can move through them, so that none escapes between two signals. */
  private readonly groups: number[] = [];

  constructor(private readonly child: ChildProcess) {
    this.adopt(child.pid!);
    child.once("exit", () => {
      this.signal("SIGKILL");
      // From now on, their ids may go to strangers.
      for (const group of this.groups.splice(0)) stopReaping(group);
    });
    this.ended = new Promise((resolve) => {
      child.once("close", (code, signal) => resolve({ code, signal }));
      child.once("exit", () => {
        const closePipes = (): void => child.stdio.forEach((pipe) => pipe?.destroy());
        // If we were held up, the timer comes before the output that is waiting to be read.
        const timer = setTimeout(() => setImmediate(closePipes), DRAIN_SECONDS * 1000);
        void this.ended.then(() => clearTimeout(timer));
      });
    });
  }

  /** Adds a group that one of the child's descendants is about to start. */
  adopt(group: number): void {
    if (!hasGroups) return;
    this.groups.push(group);
    reapOnDeath(group);
  }

  get hasExited(): boolean {
    return this.child.exitCode !== null || this.child.signalCode !== null;
  }

  signal(signal: NodeJS.Signals): void {
    // Windows has neither process groups nor a way to freeze.
    if (!hasGroups && signal === "SIGKILL") this.child.kill();
    const targets = this.groups.map((group) => -group);
    signalAll(targets, signal);
  }
}
