import type { Result } from "../../src/core/result";

/** A slow, ordinary way to time the methods of Varied, which shares no code with Benchbook's harnesses. */
export interface Reference {
  description: string;
  /** The ns/op of each method that the quick run has, by name, each in a new process. */
  measure(quick: Result): Promise<Map<string, number>>;
}

export interface ReferenceSettings {
  buildFolder: string;
  /** In RAM, like the jail's scratch folder. */
  scratchFolder: string;
  /** The length of the one warm-up iteration, and of each measured one. */
  iterationSeconds: number;
}

export const MEASURED_ITERATIONS = 2;
