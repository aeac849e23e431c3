import { spawn, type ChildProcess } from "node:child_process";
import { once } from "node:events";
import { constants } from "node:os";
import type { Duplex, Readable } from "node:stream";
import { text } from "node:stream/consumers";
import type { Limits } from "../limits";
import { jailDropsRoot } from "../toolchains/permissions";
import type { Toolchain } from "../toolchains/toolchain";
import { bubblewrapArguments, descriptors, FIRST_OPTIONS, guestDescriptors } from "./bubblewrap";
import type { Command, Exit, JailedProcess, Launcher, MemoryKill } from "./launcher";
import { memoryUsageOf, type MemoryUsage } from "./memory-usage";
import { MemoryWatchdog, type Watched } from "./memory-watchdog";
import { OwnedChild } from "./owned-child";
import { cpuMilliseconds, descendantsOf, rosterOf, signalAll } from "./process-tree";
import { systemCallFilter } from "./system-call-filter";
import { findWrapper } from "./util-linux";

const NOBODY = 65534;

/** `budgetBytes` is the memory that all of its jails may hold together. */
export async function createJail(
  bubblewrap: Toolchain,
  limits: Limits,
  budgetBytes = Infinity,
): Promise<Launcher> {
  const prlimit = await findWrapper("prlimit");
  const watchdog = new MemoryWatchdog(limits.memoryBytes, budgetBytes);
  const stdio = guestDescriptors();
  // RLIMIT_NPROC does not bind root, even inside a user namespace.
  const user = jailDropsRoot() ? { uid: NOBODY, gid: NOBODY } : {};
  return {
    isolated: true,
    async launch(command) {
      const filter = systemCallFilter(process.arch, command.needsSharedMappings);
      const child = spawn(bubblewrap.program, bubblewrapArguments(command, limits, prlimit), {
        ...user,
        cwd: "/",
        env: {},
        stdio,
        // Ctrl+C is for us, so that the run ends as cancelled and not as crashed.
        detached: true,
      });
      await once(child, "spawn");
      return new Jailed(child, command, filter, watchdog);
    },
  };
}

class Jailed implements JailedProcess, Watched {
  readonly channel: Promise<Duplex>;
  readonly printed: Readable[];
  readonly ended: JailedProcess["ended"];
  isFrozen = false;
  awakeMilliseconds = 0;
  givesWay = false;
  memoryKill?: MemoryKill;
  private thawedAt = performance.now();
  /** The jail's init, then the guest's processes, as last seen. */
  private seen: number[] = [];
  private roster = "";
  private readonly owned: OwnedChild;
  private isKilled = false;

  constructor(
    private readonly bubblewrap: ChildProcess,
    private readonly command: Command,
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
    if (!this.isFrozen) this.awakeMilliseconds += performance.now() - this.thawedAt;
    this.isFrozen = true;
    signalAll(this.currentPids().slice(1), "SIGSTOP");
  }

  thaw(): void {
    if (!this.isFrozen) return;
    this.isFrozen = false;
    this.thawedAt = performance.now();
    if (!this.owned.hasExited) signalAll(this.seen.slice(1), "SIGCONT");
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

  usage(): MemoryUsage {
    return memoryUsageOf(this.currentPids(), this.command.needsSharedMappings);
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
  private currentPids(): number[] {
    const [init] = this.seen;
    const earlier = this.roster;
    this.roster = init === undefined || this.owned.hasExited ? "" : rosterOf(init);
    const isSame =
      earlier !== "" && this.roster === earlier && earlier.split(",").length === this.seen.length;
    return isSame ? this.seen : this.livePids();
  }

  private livePids(): number[] {
    // Once bubblewrap has been reaped, its id may belong to a stranger.
    if (this.owned.hasExited) return [];
    this.seen = descendantsOf(this.bubblewrap.pid!);
    return this.seen;
  }
}

/** Bubblewrap reports a guest's fatal signal as a shell does. */
function guestExit({ code, signal }: Exit): Exit {
  const fatal = Object.entries(constants.signals).find(([, number]) => code === 128 + number);
  return fatal ? { code: null, signal: fatal[0] } : { code, signal };
}
