import type { JailedProcess } from "../jail/launcher";
import { signalAll } from "../jail/process-tree";
import { MachineLock } from "./machine-lock";
import { activityOf, isSuspended, type Activity } from "./process-state";

/** Bubblewrap, the jail's init and the runtime. What the reader's code does with its own children is its affair. */
const OWN_PROCESSES = 3;

export interface SuspensionListener {
  /** Not called for SIGSTOP, which no process can handle. */
  suspending(): void;
  resumed(): void;
}

/** What sharing the CPU needs of the operating system. Tests script it. */
export interface System {
  locks: { run: MachineLock; turn: MachineLock };
  activityOf(guest: JailedProcess): Activity | undefined;
  /** Lets a guest go on if a signal has stopped it, and then gives the id of the stopped process. */
  wake(guest: JailedProcess): number | undefined;
  /** Tells of this process's own suspension, until the function that it gives is called. */
  watchSuspension(listener: SuspensionListener): () => void;
}

export function realSystem(cores: number[]): System {
  return {
    locks: { run: new MachineLock("run", cores), turn: new MachineLock("turn", cores) },
    activityOf: (guest) => activityOf(guest.pids()),
    wake(guest) {
      const pids = guest.pids();
      const stopped = pids.slice(0, OWN_PROCESSES).findLast(isSuspended);
      if (stopped !== undefined) signalAll(pids, "SIGCONT");
      return stopped;
    },
    watchSuspension(listener) {
      if (listeners.size === 0) process.on("SIGTSTP", suspend).on("SIGCONT", resume);
      listeners.add(listener);
      return () => {
        listeners.delete(listener);
        if (listeners.size === 0) process.off("SIGTSTP", suspend).off("SIGCONT", resume);
      };
    },
  };
}

const listeners = new Set<SuspensionListener>();

const resume = (): void => listeners.forEach((listener) => listener.resumed());

/** Ctrl+Z does not reach the guests, which have sessions of their own. */
function suspend(): void {
  for (const listener of listeners) listener.suspending();
  process.off("SIGTSTP", suspend).kill(process.pid, "SIGTSTP");
  process.on("SIGTSTP", suspend);
  // With no shell to resume it, a process is not stopped, and gets no SIGCONT.
  resume();
}
