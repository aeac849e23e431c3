import { spawn, type ChildProcess } from "node:child_process";
import { once } from "node:events";
import { constants } from "node:os";
import type { Duplex, Readable } from "node:stream";
import type { Limits } from "../limits";
import { jailDropsRoot } from "../toolchains/permissions";
import type { Toolchain } from "../toolchains/toolchain";
import { bubblewrapArguments, FILTER_DESCRIPTOR, guestDescriptors, SCRATCH } from "./bubblewrap";
import type { Exit, JailedProcess, Launcher, MemoryKill } from "./launcher";
import { MemoryWatchdog, type Watched } from "./memory-watchdog";
import { cpuMilliseconds, descendantsOf, heldBytes, rosterOf, signalAll, usedBytes } from "./process-tree";
import { systemCallFilter } from "./system-call-filter";
import { findWrapper } from "./util-linux";

const NOBODY = 65534;

export async function createJail(bubblewrap: Toolchain, limits: Limits): Promise<Launcher> {
  const prlimit = await findWrapper("prlimit");
  const watchdog = new MemoryWatchdog(limits);
  const stdio = guestDescriptors();
  const filter = systemCallFilter();
  // RLIMIT_NPROC does not bind root, even inside a user namespace.
  const user = jailDropsRoot() ? { uid: NOBODY, gid: NOBODY } : {};
  return {
    isolated: true,
    async launch(command) {
      const child = spawn(bubblewrap.program, bubblewrapArguments(command, limits, prlimit), {
        ...user,
        cwd: "/",
        env: {},
        stdio,
        // Ctrl+C is for us, so that the run ends as cancelled and not as crashed.
        detached: true,
      });
      await once(child, "spawn");
      // A bubblewrap that ends without reading this says why on its own.
      (child.stdio[FILTER_DESCRIPTOR] as Duplex).on("error", () => {}).end(filter);
      return new Jailed(child, watchdog);
    },
  };
}

class Jailed implements JailedProcess, Watched {
  readonly channel: Promise<Duplex>;
  readonly printed: Readable[];
  readonly ended: JailedProcess["ended"];
  isFrozen = false;
  /** The jail's init, then the guest's processes, as last seen. */
  private pids: number[] = [];
  private roster = "";
  private exited = false;
  memoryKill?: MemoryKill;

  constructor(
    private readonly bubblewrap: ChildProcess,
    watchdog: MemoryWatchdog,
  ) {
    const [, stdout, stderr, channel] = bubblewrap.stdio;
    this.channel = Promise.resolve(channel as Duplex);
    this.printed = [stdout as Readable, stderr as Readable];
    watchdog.watch(this);
    bubblewrap.once("exit", () => {
      this.exited = true;
      watchdog.forget(this);
      // The kernel ends a jail with its init. We do not rely on --die-with-parent alone for that.
      signalAll(this.pids.slice(0, 1), "SIGKILL");
    });
    this.ended = new Promise((resolve) =>
      bubblewrap.once("close", (code, signal) =>
        resolve({ ...guestExit(code, signal), memoryKill: this.memoryKill }),
      ),
    );
  }

  freeze(): void {
    this.isFrozen = true;
    signalAll(this.haveSameProcesses() ? this.pids.slice(1) : this.guestPids(), "SIGSTOP");
  }

  thaw(): void {
    if (this.isFrozen && !this.exited) signalAll(this.pids.slice(1), "SIGCONT");
    this.isFrozen = false;
  }

  kill(): void {
    signalAll(this.livePids(), "SIGKILL");
    // Its group also holds a child that it has forked since the list was read.
    if (!this.exited) signalAll([-this.bubblewrap.pid!], "SIGKILL");
  }

  cpuMilliseconds(): number {
    return this.pids.reduce((sum, pid) => sum + cpuMilliseconds(pid), 0);
  }

  usage(): ReturnType<Watched["usage"]> {
    const pids = this.guestPids();
    const processBytes = pids.reduce((sum, pid) => sum + heldBytes(pid), 0);
    return { processBytes, scratchBytes: pids[0] === undefined ? 0 : usedBytes(pids[0], SCRATCH) };
  }

  killForMemory(cause: MemoryKill): void {
    this.memoryKill ??= cause;
    this.kill();
  }

  /** A freeze follows every turn, and reading the tree of a runtime's many threads takes a quarter of one. */
  private haveSameProcesses(): boolean {
    const [init] = this.pids;
    const earlier = this.roster;
    this.roster = init === undefined || this.exited ? "" : rosterOf(init);
    return this.roster !== "" && this.roster === earlier && earlier.split(",").length === this.pids.length;
  }

  private livePids(): number[] {
    // Once bubblewrap has been reaped, its id may belong to a stranger.
    if (this.exited || this.bubblewrap.pid === undefined) return [];
    this.pids = descendantsOf(this.bubblewrap.pid);
    return this.pids;
  }

  private guestPids(): number[] {
    return this.livePids().slice(1);
  }
}

/** Bubblewrap reports a guest's fatal signal as a shell does. */
function guestExit(code: number | null, signal: string | null): Exit {
  const fatal = Object.entries(constants.signals).find(([, number]) => code === 128 + number);
  return fatal ? { code: null, signal: fatal[0] } : { code, signal };
}
