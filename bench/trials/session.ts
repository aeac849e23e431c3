import { randomUUID } from "node:crypto";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { defaultLimits } from "../../sandbox-server/limits";
import { packageRoot } from "../../sandbox-server/package-root";
import { createSandbox, type Sandbox } from "../../sandbox-server/sandbox";
import { ensureToolchain } from "../../sandbox-server/toolchains/install";
import { languageFacts } from "../../src/core/languages";
import type { RunRequest } from "../../src/core/request";
import { never } from "../../tests/support/signal";
import type { TrialLanguage, TrialOptions } from "./options";
import { runOf, type Arrival, type Run } from "./run";

export interface Session {
  /** For what the references build. It goes with the session. */
  folder: string;
  /** From the request to its result, on a sandbox whose compiler and spare processes are ready. */
  measure(request: RunRequest): Promise<Run>;
  /** Gives the tasks one by one, until the session's time is up. */
  inTime<Task>(tasks: Task[]): Iterable<Task>;
}

export const progress = (message: string): void => void process.stderr.write(`${message}\n`);

export function sourcePath(file: string, language: TrialLanguage): string {
  return join(packageRoot, "bench", file + languageFacts[language].extension);
}

/** Lends a sandbox to a trial, unless that has nothing to run. */
export async function inSession(
  tasks: { language: TrialLanguage }[],
  { minutes = Infinity }: TrialOptions,
  trial: (session: Session) => Promise<void>,
): Promise<void> {
  if (tasks.length === 0) return;
  const end = performance.now() + minutes * 60_000;
  await ensureToolchain("bubblewrap", progress, never);
  const sandbox = await createSandbox({ limits: defaultLimits, isolation: "jail" });
  const folder = await mkdtemp(join(tmpdir(), "benchbook-trial-"));
  try {
    for (const runtime of new Set(tasks.map(({ language }) => languageFacts[language].defaultRuntime))) {
      await ensureToolchain(runtime, progress, never);
      await sandbox.build(runtime, progress, never);
      await sandbox.warm(runtime, never);
    }
    await trial({
      folder,
      measure: (request) => measure(sandbox, request),
      *inTime(all) {
        for (const task of all) if (performance.now() < end) yield task;
      },
    });
  } finally {
    await sandbox.close();
    await rm(folder, { recursive: true, force: true });
  }
}

async function measure(sandbox: Sandbox, request: RunRequest): Promise<Run> {
  // New each time, so that no cache can answer for a compiler.
  const source = `${request.source}// ${randomUUID()}\n`;
  const arrivals: Arrival[] = [];
  const start = performance.now();
  const result = await sandbox.run(
    { ...request, source },
    {
      signal: never,
      emit(event) {
        if (event.type === "sample") arrivals.push({ ...event, at: performance.now() - start });
      },
    },
  );
  const seconds = (performance.now() - start) / 1000;
  if (result.cases.length === 0) throw new Error(`${result.message} ${JSON.stringify(result.diagnostics)}`);
  // Spare processes start now, and not during whatever is measured next.
  await sandbox.warm(languageFacts[request.language].defaultRuntime, never);
  return runOf(result, seconds, arrivals);
}
