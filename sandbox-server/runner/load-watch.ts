import { sum } from "d3-array";
import type { Stopwatch } from "../stopwatch";
import type { CaseRun } from "./case-run";
import type { Cpu } from "./cpu";
import { currentLaunch } from "./pacing";

/** The kernel counts in steps of 10 ms, which says nothing about a shorter time. */
const SHORTEST_MILLISECONDS = 100;

/** Work in a gap or a suspension meets no iteration, so a period that has more of those than this is left out. */
const MOST_AWAY = { milliseconds: 50, share: 0.1 };

/** A JVM with one thread at work keeps up to 1.4 cores busy, with its harness and its JIT. */
const PARALLEL_CORES = 1.7;

/** Tells the cases that are being measured how much else the machine does, and how much they do. Their processes must stay alive for it. */
export class LoadWatch {
  private watched: CaseRun[] = [];
  private last = { at: 0, spent: 0, otherCpu: NaN };
  private readonly total = { milliseconds: 0, otherCpu: 0 };

  private readonly cpuAtStart: Map<CaseRun, number>;

  constructor(
    private readonly cpu: Cpu,
    private readonly stopwatch: Stopwatch,
    runs: CaseRun[],
  ) {
    this.cpuAtStart = new Map(runs.map((run) => [run, run.cpuMilliseconds]));
    this.watch(runs);
  }

  watch(runs: CaseRun[]): void {
    this.watched = runs;
    this.last = { at: performance.now(), spent: this.stopwatch.read(), otherCpu: this.otherCpu() };
  }

  /** Call it after each round, with `isDue` before any of the processes ends. */
  update(isDue: boolean): void {
    const { last, total } = this;
    if (!isDue && performance.now() - last.at < SHORTEST_MILLISECONDS) return;
    this.watch(this.watched);
    if (Number.isNaN(this.last.otherCpu - last.otherCpu)) return;
    const period = this.last.at - last.at;
    const away = period - (this.last.spent - last.spent);
    if (away <= Math.max(MOST_AWAY.milliseconds, period * MOST_AWAY.share)) {
      total.otherCpu += this.last.otherCpu - last.otherCpu;
      total.milliseconds += period;
    }
    if (total.milliseconds < SHORTEST_MILLISECONDS) return;
    for (const run of this.watched) {
      const launch = currentLaunch(run.history);
      launch.otherLoad = Math.max(0, total.otherCpu / total.milliseconds);
      const awake = sum(launch.measure, ({ milliseconds }) => milliseconds);
      if (run.history.launches.length === 1 && awake >= SHORTEST_MILLISECONDS * 2)
        run.history.isParallel ||= run.cpuMilliseconds - this.cpuAtStart.get(run)! > awake * PARALLEL_CORES;
    }
  }

  private otherCpu(): number {
    const { user, system } = process.cpuUsage();
    const ofCases = this.watched.map((run) => run.cpuMilliseconds);
    return ofCases.some(Number.isNaN)
      ? NaN
      : this.cpu.busyMilliseconds() - sum(ofCases) - (user + system) / 1000;
  }
}
