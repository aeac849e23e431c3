/** What a BenchmarkDotNet job means here: a schedule, and the name of a series. */
import type { Schedule, StageSchedule } from "../../../src/core/result";
import { runtimes, type RuntimeId } from "../../../src/core/runtimes";
import { unusedName } from "../../../src/core/case-names";
import type { ListedJob } from "./listing";

/** The job's schedule, with BenchmarkDotNet's defaults where it is silent. */
export function scheduleOf(job: ListedJob): Schedule {
  const milliseconds = job.iterationMilliseconds ?? 500;
  const exactly = (count: number): StageSchedule => ({ min: count, max: count, milliseconds });
  const between = (
    min: number | undefined,
    max: number | undefined,
    usual: [number, number],
  ): StageSchedule => {
    const least = min ?? Math.min(usual[0], max ?? Infinity);
    return { min: least, max: Math.max(least, max ?? usual[1]), milliseconds };
  };

  const isMonitoring = job.strategy === "Monitoring";
  const warmups = job.strategy === "ColdStart" ? 0 : (job.warmupCount ?? (isMonitoring ? 0 : undefined));
  const iterations = job.iterationCount ?? (isMonitoring ? 10 : undefined);
  return {
    launches: job.launchCount ?? 1,
    discardedLaunches: 0,
    warmup:
      warmups === undefined ? between(job.minWarmupCount, job.maxWarmupCount, [6, 50]) : exactly(warmups),
    measure:
      iterations === undefined
        ? between(job.minIterationCount, job.maxIterationCount, [15, 100])
        : exactly(iterations),
  };
}

export function asksForSchedule(job: ListedJob): boolean {
  const silent = { runtime: job.runtime, strategy: job.strategy, variables: [] };
  return JSON.stringify(scheduleOf(job)) !== JSON.stringify(scheduleOf(silent));
}

/**
 * Names each job by its id, or else by what sets it apart from the others.
 * A lone job on the chosen runtime is no series at all.
 */
export function seriesNamer(jobs: ListedJob[], chosen: RuntimeId): (job: ListedJob) => string | undefined {
  const distinct = new Map(jobs.map((job) => [JSON.stringify(job), job]));
  if (distinct.size === 1)
    return ({ id, runtime }) => (runtime === chosen ? undefined : (id ?? runtimes[runtime].label));

  const traits = [...distinct.values()].map(traitsOf);
  const isShared = (trait: string): boolean => traits.every((others) => others.includes(trait));
  const taken = new Set<string>();
  const names = new Map<string, string>();
  for (const [key, job] of distinct) {
    const own = traitsOf(job).filter((trait) => !isShared(trait));
    names.set(key, unusedName(job.id ?? (own.join(", ") || "default"), taken));
  }
  return (job) => names.get(JSON.stringify(job));
}

function traitsOf({ id: _id, runtime, preset, variables, ...counts }: ListedJob): string[] {
  const settings = preset ? [preset] : Object.entries(counts).map(([name, value]) => `${name}=${value}`);
  const environment = variables.map(([name, value]) => `${name.replace(/^(DOTNET|COMPlus)_/, "")}=${value}`);
  return [runtimes[runtime].label, ...settings, ...environment];
}
