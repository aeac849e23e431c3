import { z } from "zod";
import { runtimeIdSchema } from "./request";

export const viewKinds = ["bytecode", "inlining", "il", "assembly"] as const;
export type ViewKind = (typeof viewKinds)[number];

/** A listing with its addresses normalised, so that two can be diffed; or why it cannot exist. */
const viewSchema = z.union([z.object({ text: z.string() }), z.object({ unavailable: z.string() })]);
export type View = z.infer<typeof viewSchema>;

/** What lies under the hood of one benchmark method on one runtime. */
export const inspectionSchema = z.object({
  class: z.string(),
  name: z.string(),
  series: z.string().optional(),
  runtime: runtimeIdSchema,
  /** The parameter values that the JIT saw, since it shapes code to its profile. */
  params: z.record(z.string(), z.string()),
  views: z.partialRecord(z.enum(viewKinds), viewSchema),
});
export type Inspection = z.infer<typeof inspectionSchema>;
