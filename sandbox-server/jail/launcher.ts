import type { Duplex, Readable } from "node:stream";
import type { Command, Exit } from "./command";

/** A started process with all that it starts in turn. */
export interface Confined {
  /** Carries commands and results, apart from what the process prints. */
  channel: Promise<Duplex>;
  printed: Readable[];
  /** Settles when no process is left and all output has been read. */
  ended: Promise<Exit & { outOfMemory: boolean }>;
  /** Stops every thread until `thaw`, so that it cannot use the CPU. */
  freeze(): void;
  thaw(): void;
  kill(): void;
  /** Undefined where it cannot be known. */
  cpuMilliseconds(): number | undefined;
}

export interface Launcher {
  isolated: boolean;
  launch(command: Command): Promise<Confined>;
}
