import type { Diagnostic } from "../../../src/core/result";
import type { RunServices } from "../../runner/adapter";
import type { CompilerOutput } from "./compiler-output";

/** What turns one language into classes for one JDK. From there on, Java and Scala are the same. */
export interface FrontEnd {
  compile(source: string, run: RunServices): Promise<CompilerOutput>;
  check(source: string, signal: AbortSignal): Promise<Diagnostic[]>;
  /** Jars that its code needs beside JMH. */
  libraries: string[];
}
