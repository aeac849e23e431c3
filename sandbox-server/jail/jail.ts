import { spawn, type ChildProcess } from "node:child_process";
import { once } from "node:events";
import { constants } from "node:os";
import type { Duplex, Readable } from "node:stream";
import { text } from "node:stream/consumers";
import type { Limits } from "../limits";
import { jailDropsRoot } from "../toolchains/permissions";
import type { Toolchain } from "../toolchains/toolchain";
import { bubblewrapArguments, descriptors, FIRST_OPTIONS, guestDescriptors, SCRATCH } from "./bubblewrap";
import type { Exit, JailedProcess, Launcher, MemoryKill } from "./launcher";
import { MemoryWatchdog, type Watched } from "./memory-watchdog";
import { OwnedChild } from "./owned-child";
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
      return new Jailed(child, filter, watchdog);
    },
  };
}

class Jailed implements JailedProcess, Watched {
  readonly channel: Promise<Duplex>;
  readonly printed: Readable[];
  readonly ended: JailedProcess["ended"];
  isFrozen = false;
  memoryKill?: MemoryKill;
  /** The jail's init, then the guest's processes, as last seen. */
  private seen: number[] = [];
  private roster = "";
  private readonly owned: OwnedChild;
  private isKilled = false;

  constructor(
    private readonly bubblewrap: ChildProcess,
    filter: Buffer,
    watchdog: MemoryWatchdog,
  ) {
    this.owned = new OwnedChild(bubblewrap);
    const channel = this.pipe("channel");
    this.channel = Promise.resolve(channel);
    this.printed = [bubblewrap.stdout!, bubblewrap.stderr!];
    this.ended = this.owned.ended.then((exit) => ({ ...guestExit(exit), memoryKill: this.memoryKill }));
    watchdog.watch(this);
    bubblewrap.once("exit", () => watchdog.forget(this));
    // The guest has ended. A bubblewrap or an init that someone has suspended would never tell us.
    channel.once("close", () => signalAll(this.pids().slice(0, 2), "SIGCONT"));
    void this.start(filter);
  }

  freeze(): void {
    this.isFrozen = true;
    signalAll(this.haveSameProcesses() ? this.seen.slice(1) : this.guestPids(), "SIGSTOP");
  }

  thaw(): void {
    if (this.isFrozen && !this.owned.hasExited) signalAll(this.seen.slice(1), "SIGCONT");
    this.isFrozen = false;
  }

  /** The kernel ends a jail with its init. */
  kill(): void {
    this.isKilled = true;
    this.owned.signal("SIGKILL");
  }

  pids(): number[] {
    return this.owned.hasExited ? [] : [this.bubblewrap.pid!, ...this.livePids()];
  }

  cpuMilliseconds(): number {
    return this.seen.reduce((sum, pid) => sum + cpuMilliseconds(pid), 0);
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

  /**
   * Each step waits until what it creates has an owner. Bubblewrap forks the jail's init only when it has its first
   * options, and init leaves bubblewrap's process group for one of its own only when it has the filter.
   */
  private async start(filter: Buffer): Promise<void> {
    this.pipe("firstOptions").end(FIRST_OPTIONS);
    const init = /"child-pid": (\d+)/.exec(await text(this.pipe("info")).catch(() => ""))?.[1];
    if (!init || this.isKilled || this.owned.hasExited) return void this.pipe("filter").destroy();
    this.owned.adopt(Number(init));
    this.pipe("filter").end(filter);
  }

  /** A bubblewrap that ends without reading a pipe says why on its own. */
  private pipe(name: keyof typeof descriptors): Duplex {
    return (this.bubblewrap.stdio.at(descriptors[name]) as Duplex).on("error", () => {});
  }

  /** A freeze follows every turn, and reading the tree of a runtime's many threads takes a quarter of one. */
  private haveSameProcesses(): boolean {
    const [init] = this.seen;
    const earlier = this.roster;
    this.roster = init === undefined || this.owned.hasExited ? "" : rosterOf(init);
    return this.roster !== "" && this.roster === earlier && earlier.split(",").length === this.seen.length;
  }

  private livePids(): number[] {
    // Once bubblewrap has been reaped, its id may belong to a stranger.
    if (this.owned.hasExited) return [];
    this.seen = descendantsOf(this.bubblewrap.pid!);
    return this.seen;
  }

  private guestPids(): number[] {
    return this.livePids().slice(1);
  }
}

/** Bubblewrap reports a guest's fatal signal as a shell does. */
function guestExit({ code, signal }: Exit): Exit {
  const fatal = Object.entries(constants.signals).find(([, number]) => code === 128 + number);
  return fatal ? { code: null, signal: fatal[0] } : { code, signal };
}
