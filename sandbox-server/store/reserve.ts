import { rmSync, statSync, writeFileSync } from "node:fs";
import path from "node:path";

/** Enough for the journal of a deletion, unless the link is unusually large. */
const RESERVE_BYTES = 2 ** 20;

/** A file that holds disk space for the store. Even a deletion needs some, for its journal. */
export class Reserve {
  private readonly file: string;

  constructor(folder: string) {
    this.file = path.join(folder, "benchbook.reserve");
  }

  /** Takes as much as the disk gives, and the rest at a later call. */
  take(): void {
    try {
      const missing = RESERVE_BYTES - (statSync(this.file, { throwIfNoEntry: false })?.size ?? 0);
      if (missing > 0) writeFileSync(this.file, Buffer.alloc(missing), { flag: "a", mode: 0o600 });
    } catch {
      // The store works without it.
    }
  }

  /** Frees the space while `task` runs. */
  lend<Value>(task: () => Value): Value {
    try {
      rmSync(this.file);
    } catch {
      // Then the task fails as it did before, with its own error.
    }
    try {
      return task();
    } finally {
      this.take();
    }
  }
}
