import { z } from "zod";
import { knobProblem } from "./knobs";
import { capacitySchema } from "./machine";
import { presetIds } from "./presets";
import { languages, runtimesOf } from "./languages";
import { runtimeIds } from "./runtimes";
import { MAX_SERIES, requestedSetups, setupOf } from "./setup";

const oneOf = <const T extends readonly [string, ...string[]]>(what: string, valid: T) =>
  z.enum(valid, {
    error: ({ input }) =>
      `${input === undefined ? `The ${what} is missing` : `Unknown ${what} ${JSON.stringify(input).slice(0, 60)}`}. ` +
      `Use one of: ${valid.join(", ")}.`,
  });

export const languageSchema = oneOf("language", languages);
export const runtimeIdSchema = oneOf("runtime", runtimeIds);
export const presetSchema = oneOf("preset", presetIds);

/** Values may be written as numbers, as YAML and JSON invite. */
export const knobsSchema = z.record(
  z.string().max(60),
  z.union([z.string().max(60), z.number().transform(String)], {
    error: "A knob's value must be text or a number.",
  }),
);

/** One series of a comparison: what it changes about the request. */
export const seriesRequestSchema = z.object({
  label: z.string().min(1).max(60).optional(),
  runtime: runtimeIdSchema.optional(),
  knobs: knobsSchema.optional(),
  source: z.string().optional(),
});
export type SeriesRequest = z.infer<typeof seriesRequestSchema>;

/** Each runtime must run the language, and have the knobs that are asked of it. */
function checkSetups(request: Parameters<typeof requestedSetups>[0], context: z.RefinementCtx): void {
  const valid = runtimesOf(request.language);
  for (const { runtime, knobs } of [setupOf(request), ...requestedSetups(request)]) {
    const problem = valid.includes(runtime)
      ? knobProblem(runtime, knobs)
      : `${runtime} does not run ${request.language}. Use one of: ${valid.join(", ")}.`;
    if (problem) return context.addIssue(problem);
  }
}

export const runRequestSchema = z
  .object({
    language: languageSchema,
    source: z.string({ error: "The source is missing, or is not text." }),
    runtime: runtimeIdSchema.optional(),
    preset: presetSchema.optional(),
    knobs: knobsSchema.optional(),
    /** Measures these together, taking turns, in place of the request alone. */
    compare: z.array(seriesRequestSchema).min(2).max(MAX_SERIES, { abort: true }).optional(),
    /** `inspect` measures nothing: it gathers bytecode, inlining and machine code. */
    goal: oneOf("goal", ["measure", "inspect"]).optional(),
    /** Measures only the benchmark methods with these names. */
    methods: z.array(z.string().min(1).max(200)).min(1).max(100).optional(),
    /** Says that the methods are meant to return different answers. */
    answersDiffer: z.boolean().optional(),
    /** Goes on until its answer is settled even while others wait, and so gives way in the queue as a long run does. */
    patient: z.boolean().optional(),
    /** Ends at its first answer, as if others waited. */
    firstAnswer: z.boolean().optional(),
    /** Never shares a run with an equal request. */
    own: z.boolean().optional(),
  })
  .refine(
    ({ patient, firstAnswer }) => !(patient && firstAnswer),
    'A run cannot both go on and end at its first answer: give "patient" or "firstAnswer".',
  )
  .superRefine(checkSetups);
export type RunRequest = z.infer<typeof runRequestSchema>;

/** What the editor asks of a compiler while the reader types. */
export const editorRequestSchema = z
  .object({ language: languageSchema, source: z.string(), runtime: runtimeIdSchema.optional() })
  .superRefine(checkSetups);
export type EditorRequest = z.infer<typeof editorRequestSchema>;

export const completionRequestSchema = editorRequestSchema.safeExtend({
  line: z.int().min(1),
  column: z.int().min(1),
});
export type CompletionRequest = z.infer<typeof completionRequestSchema>;

export const completionSchema = z.object({
  label: z.string(),
  kind: z.enum(["annotation", "type", "method", "property", "field", "variable", "namespace", "keyword"]),
  detail: z.string().optional(),
});
export type Completion = z.infer<typeof completionSchema>;

/** An entry of `GET /api/runtimes`. */
export const readyRuntimeSchema = z.object({
  id: runtimeIdSchema,
  label: z.string(),
  version: z.string(),
  /** The languages that can run on it now: some need a set-up of their own. */
  languages: z.array(languageSchema),
  /** What a run on it gets. Absent where workers differ. */
  machine: capacitySchema.optional(),
});
export type ReadyRuntime = z.infer<typeof readyRuntimeSchema>;

/** The body of `GET /api/health`, with status 503 or 200. */
export const healthSchema = z.object({
  status: z.enum(["setting-up", "ready"]),
  /** `none`: the operator chose to run without a jail. `unavailable`: no code can run here. */
  isolation: z.enum(["jail", "none", "unavailable"]),
  /** What set-up is doing, or why no code can run and what to do about it. */
  message: z.string().optional(),
  /** Present while the queue makes no progress, and says why. The status stays `ready`, since runs are still accepted. */
  stalled: z.string().optional(),
  /** Present where the operator has turned `thorough` and `as-written` off. */
  longPresets: z.boolean().optional(),
  /** Present where running code needs the access key. */
  needsKey: z.boolean().optional(),
});
export type Health = z.infer<typeof healthSchema>;
