import { z } from "zod";

/** As Linux names them. A result lists which of these its machine has. */
export const instructionSets = ["sse4_1", "popcnt", "bmi2", "avx", "avx2", "avx512f", "sha_ni"] as const;

export const machineSchema = z.object({
  cpu: z.string(),
  cores: z.int(),
  memoryBytes: z.number(),
  os: z.string(),
  arch: z.string(),
  /** Those that an example may need. Absent where the system does not say. */
  instructions: z.array(z.string()).optional(),
});
export type Machine = z.infer<typeof machineSchema>;

/** The part of a machine that an example's `needs` are about. */
export const capacitySchema = machineSchema.pick({ cores: true, arch: true, instructions: true });
export type Capacity = z.infer<typeof capacitySchema>;
