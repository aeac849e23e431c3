import { hasRow, type TrialOptions } from "../trials/options";
import { againstJmh } from "./against-jmh";
import { knownAnswers } from "./known-answers";
import { nanoseconds } from "./nanoseconds";

const rows = { jmh: againstJmh, nanoseconds, known: knownAnswers };

/** Sets default runs beside times that were taken without Benchbook, and beside answers known in advance. */
export async function run(options: TrialOptions): Promise<string> {
  const blocks: string[] = [];
  for (const [name, row] of Object.entries(rows)) if (hasRow(options, name)) blocks.push(await row(options));
  return blocks.join("\n\n");
}
