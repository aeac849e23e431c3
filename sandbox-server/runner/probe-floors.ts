/** The probe's floor is its time on an undisturbed core. Each `kind` of process, by its command, has its own. */
import { quantile, sort } from "d3-array";

/** Not the very fastest reading: a processor may boost its clock for a moment. */
const FLOOR_QUANTILE = 0.02;
const REMEMBERED_PROCESSES = 16;
const REMEMBERED_KINDS = 50;

/** What the latest processes read as they started. A whole run may pass without a quiet moment of its own. */
export class ProbeMemory {
  private readonly readings = new Map<string, number[]>();

  add(kind: string, reading: number): void {
    const latest = [...(this.readings.get(kind) ?? []), reading].slice(-REMEMBERED_PROCESSES);
    this.readings.delete(kind);
    this.readings.set(kind, latest);
    if (this.readings.size > REMEMBERED_KINDS) this.readings.delete(this.readings.keys().next().value!);
  }

  /** The second best, for the same reason as the quantile. */
  floorOf(kind: string): number {
    return sort(this.readings.get(kind) ?? [])[1] ?? Infinity;
  }
}

/** One run's readings. They come from the reader's processes, so no other run learns from them. */
export class ProbeFloors {
  private readonly kinds = new Map<string, { readings: number[]; floor: number; knownFor: number }>();

  constructor(private readonly memory: ProbeMemory) {}

  add(kind: string, ...readings: number[]): void {
    this.entryOf(kind).readings.push(...readings.filter((reading) => reading > 0));
  }

  /** Infinity while nothing is known. */
  floorOf(kind: string): number {
    const entry = this.entryOf(kind);
    // It is asked for after every turn, and moves little.
    if (entry.readings.length > entry.knownFor * 1.05) {
      entry.knownFor = entry.readings.length;
      entry.floor = Math.min(quantile(entry.readings, FLOOR_QUANTILE)!, this.memory.floorOf(kind));
    }
    return entry.floor;
  }

  private entryOf(kind: string) {
    if (!this.kinds.has(kind)) this.kinds.set(kind, { readings: [], floor: Infinity, knownFor: 0 });
    return this.kinds.get(kind)!;
  }
}
