import type { Duplex, Readable } from "node:stream";
import type { Command, Exit } from "./command";

/** Why the watchdog ended a jail: it passed its own limit, or it was the largest when all together held too much. */
export type MemoryKill = "own" | "shared";

/** A started process with all that it starts in turn. */
export interface JailedProcess {
  /** Carries commands and results, apart from what the process prints. */
  channel: Promise<Duplex>;
  printed: Readable[];
  /** Settles when no process is left and all output has been read. */
  ended: Promise<Exit & { memoryKill?: MemoryKill }>;
  /** Stops every thread until `thaw`, so that it cannot use the CPU. */
  freeze(): void;
  thaw(): void;
  kill(): void;
  /** Undefined where it cannot be known. */
  cpuMilliseconds(): number | undefined;
}

export interface Launcher {
  isolated: boolean;
  launch(command: Command): Promise<JailedProcess>;
}
