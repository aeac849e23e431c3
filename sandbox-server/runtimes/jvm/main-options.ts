/** A main method that starts JMH has options, which win over the annotations. */
import { z } from "zod";
import { failingEarly } from "../../runner/guest-messages";
import { failed } from "../../runner/run-error";
import { benchmarkEntrySchema, type BenchmarkEntry } from "./compiler-output";

const MAX_QUOTED_LENGTH = 300;
const names = z.array(z.string().max(MAX_QUOTED_LENGTH)).max(32);

/** What MainMethod.java answers. It comes out of a jail in which the reader's code ran. */
export const mainOutcomeSchema = failingEarly(
  z.object({
    runs: z
      .array(
        z.object({
          benchmarks: z.array(benchmarkEntrySchema).max(20_000),
          /** Its `include` and `exclude` leave nothing, so `benchmarks` has them all. */
          matchesNone: z.boolean(),
          collectsGarbage: z.boolean(),
          profilers: names,
          refused: names,
        }),
      )
      .max(100),
    stopped: z.string().optional(),
  }),
);
export type MainOutcome = z.infer<typeof mainOutcomeSchema>;

export interface Benchmark extends BenchmarkEntry {
  /** Set when the main method runs it several times with different options. */
  series?: string;
  /** A collection comes before each iteration. */
  collectsGarbage?: true;
}

export const NOT_RUN_NOTE = "The main method does not start JMH, so the benchmarks follow their annotations.";

/** The benchmarks as the main method would have JMH run them. */
export function benchmarksOfMain(
  { runs, stopped }: MainOutcome,
  annotated: BenchmarkEntry[],
): { benchmarks: Benchmark[]; notes: string[] } {
  const reason = stopped?.slice(0, MAX_QUOTED_LENGTH);
  if (runs.length === 0) {
    if (reason === undefined) return { benchmarks: annotated, notes: [NOT_RUN_NOTE] };
    throw failed(
      `The options that the main method gives JMH are not known: with no arguments, it ${reason}. Mend it, or remove it.`,
    );
  }
  const refused = new Set(runs.flatMap((run) => run.refused));
  if (refused.size > 0) {
    throw failed(
      `The main method asks JMH for ${[...refused].join(" and ")}, which Benchbook cannot do. That changes what is measured, so remove it.`,
    );
  }

  const notes = ["The benchmarks follow the options that the main method gives JMH."];
  if (reason !== undefined)
    notes.push(
      `The main method gets no results from JMH here, and then it ${reason}. What it does later is left out.`,
    );
  if (runs.some((run) => run.matchesNone))
    notes.push("The main method's include and exclude leave no benchmark, so all were measured.");
  // Allocation and collections are always counted.
  const profilers = new Set(
    runs.flatMap((run) => run.profilers).filter((name) => !/^gc$|\.GCProfiler$/.test(name)),
  );
  if (profilers.size > 0) notes.push(`JMH's profilers do not run here: ${[...profilers].join(", ")}.`);
  return { benchmarks: distinctBenchmarks(runs), notes };
}

function distinctBenchmarks(runs: MainOutcome["runs"]): Benchmark[] {
  const distinct = new Map<string, { benchmark: Benchmark; run: number }>();
  for (const [run, { benchmarks, collectsGarbage }] of runs.entries()) {
    for (const entry of benchmarks) {
      const key = `${collectsGarbage} ${entry.entry}`;
      const benchmark = { ...entry, ...(collectsGarbage && { collectsGarbage }) };
      if (!distinct.has(key)) distinct.set(key, { benchmark, run });
    }
  }
  // Runs that differ in their methods, modes or parameters need no other name.
  const all = [...distinct.values()];
  const identities = all.map(({ benchmark: { className, name, modes, params } }) =>
    JSON.stringify([className, name, modes, params]),
  );
  const needsSeries = new Set(identities).size < all.length;
  return all.map(({ benchmark, run }) => ({
    ...benchmark,
    ...(needsSeries && { series: `run ${run + 1}` }),
  }));
}
