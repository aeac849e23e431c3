import { readFile } from "node:fs/promises";
import { range } from "d3-array";
import { formatValue } from "../../src/core/format";
import { languageFacts } from "../../src/core/languages";
import { holdsOrMiss, table } from "../trials/markdown";
import { chosenLanguages, trialLanguages, type TrialLanguage, type TrialOptions } from "../trials/options";
import { openRecord } from "../trials/record";
import type { Run } from "../trials/run";
import { inSession, progress, sourcePath } from "../trials/session";

export interface KnownRun {
  language: TrialLanguage;
  run: Run;
}

interface Answer {
  method: string;
  question: string;
  expected: string;
  unit: "ns" | "B";
  holds(value: number): boolean;
}

const spin: Answer = {
  method: "spin",
  question: "A spin of 50 µs",
  expected: "within 5%",
  unit: "ns",
  holds: (time) => Math.abs(time / 50_000 - 1) <= 0.05,
};

/** Three dependent instructions a step cannot take less, even at 6 GHz. */
const chain = (method: string): Answer => ({
  method,
  question: `1,000 dependent steps, ${method}`,
  expected: "at least 500 ns",
  unit: "ns",
  holds: (time) => time >= 500,
});

const bytes = (method: string, question: string, expected: number): Answer => ({
  method,
  question,
  expected: `${expected} B`,
  unit: "B",
  holds: (allocated) => allocated === expected,
});

const shared = [spin, chain("returned"), chain("consumed"), bytes("returned", "No allocation", 0)];

/** An array's header is 16 bytes on HotSpot, and 24 on .NET. */
const answers: Record<TrialLanguage, Answer[]> = {
  java: [...shared, bytes("allocate", "`new byte[1000]`", 1016)],
  csharp: [...shared, bytes("allocate", "`new byte[1000]`", 1024)],
};

export async function knownAnswers(options: TrialOptions): Promise<string> {
  const record = openRecord<KnownRun>(options.record, "accuracy/known");
  const tasks = range(options.rounds ?? 3).flatMap(() =>
    chosenLanguages(options).map((language) => ({ language })),
  );
  await inSession(tasks, options, async (session) => {
    for (const { language } of session.inTime(tasks)) {
      progress(`Known answers in ${languageFacts[language].label}`);
      const source = await readFile(sourcePath("accuracy/Known", language), "utf8");
      record.add({ language, run: await session.measure({ language, source }) });
    }
  });
  return report(record.entries);
}

/** An answer holds only if it holds in every run. */
export function report(entries: KnownRun[]): string {
  if (entries.length === 0) return "The record has no runs of the known answers.";
  const languages = trialLanguages.filter((language) => entries.some((entry) => entry.language === language));
  const rows = languages.flatMap((language) =>
    answers[language].map(({ method, question, expected, unit, holds }) => {
      const values = entries
        .filter((entry) => entry.language === language)
        .map(({ run: { cases } }) =>
          readingOf(
            cases.find(({ name }) => name.toLowerCase() === method),
            unit,
          ),
        );
      // Bytes are not rounded, since a fraction of one is a miss.
      const shown = values.map((value) =>
        unit === "B" && value !== undefined ? `${value} B` : formatValue(value, unit),
      );
      const verdict = holdsOrMiss(values.every((value) => value !== undefined && holds(value)));
      return [languageFacts[language].label, question, expected, shown.join(", "), verdict];
    }),
  );
  return `### Known answers\n\n${table(["Language", "Method", "Expected", "Each run", ""], rows)}`;
}

function readingOf(item: Run["cases"][number] | undefined, unit: Answer["unit"]): number | undefined {
  return unit === "B" ? item?.allocatedBytes : (item?.mean ?? undefined);
}
