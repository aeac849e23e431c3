/** How long an exported project measures. */
import type { Preset } from "../../presets";
import type { Schedule } from "../../result";
import { schedule, stage } from "../../schedules";

/** A project has no probe and never goes on, so it needs longer iterations than the sandbox's short turns. */
const schedules: Record<Exclude<Preset, "as-written">, Schedule> = {
  quick: schedule(1, stage(5, 24, 50), stage(20, 20, 25)),
  thorough: schedule(3, stage(5, 15, 200), stage(10, 10, 200)),
  smoke: schedule(1, stage(0, 0, 25), stage(1, 1, 25)),
};

/** Undefined where the source decides. */
export function scheduleOf(preset: Preset): Schedule | undefined {
  return preset === "as-written" ? undefined : schedules[preset];
}

/** For JMH and BenchmarkDotNet, whose options apply to all benchmarks alike. */
export function harnessSchedule(
  preset: Preset,
  hasFixedWork: boolean,
): { schedule?: Schedule; notes: string[] } {
  if (!hasFixedWork || preset === "smoke" || preset === "as-written")
    return { schedule: scheduleOf(preset), notes: [] };
  return {
    notes: ["The source counts its own calls, so the project follows its schedule and not the preset's."],
  };
}
