import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { languageFacts } from "../../src/core/languages";
import {
  inRounds,
  inSession,
  progress,
  type Session,
  type TrialLanguage,
  type TrialOptions,
} from "../trials/session";
import { handTimed } from "./hand-timed";
import { knownAnswerTable } from "./known-answers";
import { ratioReport, type Round } from "./ratios";
import { stockJmh } from "./stock-jmh";

const KNOWN_ANSWER_ROUNDS = 3;

const references = { java: stockJmh, csharp: handTimed };

/** Sets quick runs beside long ones made without Benchbook, and beside answers known in advance. */
export async function run(options: TrialOptions & { iterationSeconds?: number } = {}): Promise<string> {
  const { rounds = 5, iterationSeconds = 1 } = options;
  return inSession("accuracy", options, async (session) => {
    const blocks: string[] = [];
    for (const language of session.languages)
      blocks.push(...(await againstReference(session, language, rounds, iterationSeconds)));
    const known = await inRounds(session, "accuracy/Known", Math.min(rounds, KNOWN_ANSWER_ROUNDS));
    return [...blocks, "### Known answers", knownAnswerTable(known, session.languages)];
  });
}

async function againstReference(
  session: Session,
  language: TrialLanguage,
  count: number,
  iterationSeconds: number,
): Promise<string[]> {
  const buildFolder = await mkdtemp(join(tmpdir(), "benchbook-accuracy-"));
  const scratchFolder = await mkdtemp("/dev/shm/benchbook-accuracy-");
  try {
    const reference = await references[language]({ buildFolder, scratchFolder, iterationSeconds });
    const rounds: Round[] = [];
    while (rounds.length < count) {
      const quick = await session.measure("accuracy/Varied", language);
      progress(`accuracy: its reference, round ${rounds.length + 1} of ${count}`);
      const times = await reference.measure(quick);
      session.keep({ language, reference: Object.fromEntries(times) });
      rounds.push({
        quick: new Map(quick.cases.map(({ name, mean }) => [name, mean ?? NaN])),
        reference: times,
      });
    }
    return [
      `### ${languageFacts[language].label}`,
      `Medians of ${count} quick runs, alternated with ${reference.description}.`,
      ...ratioReport(rounds),
    ];
  } finally {
    for (const folder of [buildFolder, scratchFolder]) await rm(folder, { recursive: true, force: true });
  }
}
