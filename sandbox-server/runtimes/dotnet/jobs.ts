/** What a BenchmarkDotNet job means here: a schedule, and the name of a series. */
import type { Schedule } from "../../../src/core/result";
import { runtimes } from "../../../src/core/runtimes";
import { schedule, stage } from "../../../src/core/schedules";
import { unusedName } from "../../../src/core/case-names";
import type { ListedJob } from "./listing";

/** What the name of a preset job, such as ShortRun, stands for. */
const PRESET_SETTINGS = ["strategy", "launchCount", "warmupCount", "iterationCount"];

/** The job's schedule, with BenchmarkDotNet's defaults where it is silent. */
export function scheduleOf(job: ListedJob): Schedule {
  const milliseconds = job.iterationMilliseconds ?? 500;
  const between = (min: number | undefined, max: number | undefined, usual: [number, number]) => {
    const least = min ?? Math.min(usual[0], max ?? Infinity);
    return stage(least, Math.max(least, max ?? usual[1]), milliseconds);
  };

  const isMonitoring = job.strategy === "Monitoring";
  const warmups = job.strategy === "ColdStart" ? 0 : (job.warmupCount ?? (isMonitoring ? 0 : undefined));
  const iterations = job.iterationCount ?? (isMonitoring ? 10 : undefined);
  return schedule(
    job.launchCount ?? 1,
    between(warmups ?? job.minWarmupCount, warmups ?? job.maxWarmupCount, [6, 50]),
    between(iterations ?? job.minIterationCount, iterations ?? job.maxIterationCount, [15, 100]),
  );
}

export function asksForSchedule(job: ListedJob): boolean {
  const silent = { runtime: job.runtime, strategy: job.strategy, variables: [] };
  return JSON.stringify(scheduleOf(job)) !== JSON.stringify(scheduleOf(silent));
}

/**
 * Names a job by its id, or else by what sets it apart from the others.
 * A lone job is no series at all.
 */
export function seriesOf(asked: ListedJob, jobs: ListedJob[]): string | undefined {
  const distinct = new Map(jobs.map((job) => [JSON.stringify(job), job]));
  if (distinct.size === 1) return undefined;

  const traits = [...distinct.values()].map(traitsOf);
  const isShared = (trait: string): boolean => traits.every((others) => others.includes(trait));
  const taken = new Set<string>();
  const names = new Map<string, string>();
  for (const [key, job] of distinct) {
    const own = traitsOf(job).filter((trait) => !isShared(trait));
    names.set(key, unusedName(job.id ?? (own.join(", ") || "default"), taken));
  }
  return names.get(JSON.stringify(asked));
}

function traitsOf({ id: _id, runtime, preset, variables, ...others }: ListedJob): string[] {
  const settings = Object.entries(others)
    .filter(([name]) => !preset || !PRESET_SETTINGS.includes(name))
    .map(([name, value]) => `${name}=${value}`);
  const environment = variables.map(([name, value]) => `${name.replace(/^(DOTNET|COMPlus)_/, "")}=${value}`);
  return [runtimes[runtime].label, ...(preset ? [preset] : []), ...settings, ...environment];
}
