import { mkdir, readFile, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { defaultLimits } from "../../sandbox-server/limits";
import { packageRoot } from "../../sandbox-server/package-root";
import { createSandbox } from "../../sandbox-server/sandbox";
import { ensureToolchain } from "../../sandbox-server/toolchains/install";
import type { Preset } from "../../src/core/presets";
import type { Result } from "../../src/core/result";
import { languageFacts } from "../../src/core/languages";
import { conditionsOf } from "./markdown";
import { never } from "../../tests/support/signal";

export const trialLanguages = ["java", "csharp"] as const;
export type TrialLanguage = (typeof trialLanguages)[number];

/** Anything but the defaults is for checking that a trial works. */
export interface TrialOptions {
  rounds?: number;
  preset?: Preset;
  languages?: readonly TrialLanguage[];
}

export interface Session {
  languages: readonly TrialLanguage[];
  /** Runs a source file, named from bench/ and without its extension. */
  measure(file: string, language: TrialLanguage): Promise<Result>;
  /** Adds to the attempt's raw record. */
  keep(entry: unknown): void;
}

export const progress = (message: string): void => void process.stderr.write(`${message}\n`);

export function sourcePath(file: string, language: TrialLanguage): string {
  return join(packageRoot, "bench", file + languageFacts[language].extension);
}

/** Lends a sandbox to a trial. Every attempt leaves its raw results in a file of its own, even if it fails. */
export async function inSession(
  name: string,
  { preset = "quick", languages = trialLanguages }: TrialOptions,
  trial: (session: Session) => Promise<string[]>,
): Promise<string> {
  const record = join(
    packageRoot,
    "test-results",
    `${name}-${new Date().toISOString().replaceAll(":", "")}.json`,
  );
  const results: Result[] = [];
  const others: unknown[] = [];
  await ensureToolchain("bubblewrap", progress, never);
  const sandbox = await createSandbox({ limits: defaultLimits, isolation: "jail" });

  async function measure(file: string, language: TrialLanguage): Promise<Result> {
    progress(`${name}: ${file} in ${languageFacts[language].label}`);
    const source = await readFile(sourcePath(file, language), "utf8");
    const result = await sandbox.run({ language, source, preset }, { signal: never, emit() {} });
    results.push(result);
    if (result.cases.length === 0)
      throw new Error(`${file}: ${result.message} ${JSON.stringify(result.diagnostics)}`);
    // Spare processes start now, and not during whatever is measured next.
    await sandbox.warm(languageFacts[language].defaultRuntime, never);
    return result;
  }

  try {
    for (const runtime of languages.map((language) => languageFacts[language].defaultRuntime)) {
      await ensureToolchain(runtime, progress, never);
      await sandbox.build(runtime, progress, never);
      await sandbox.warm(runtime, never);
    }
    const blocks = await trial({ languages, measure, keep: (entry) => others.push(entry) });
    return `${[...blocks, ...conditionsOf(results)].join("\n\n")}\n`;
  } finally {
    await sandbox.close();
    await mkdir(dirname(record), { recursive: true });
    await writeFile(record, JSON.stringify({ results, others }));
    progress(`Raw results: ${record}`);
  }
}

/** Runs a file in each language, round after round, so that neither language gets the quieter minutes. */
export async function inRounds(session: Session, file: string, rounds: number): Promise<Result[]> {
  const results: Result[] = [];
  for (let round = 1; round <= rounds; round++) {
    progress(`Round ${round} of ${rounds}`);
    for (const language of session.languages) results.push(await session.measure(file, language));
  }
  return results;
}
