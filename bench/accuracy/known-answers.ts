import { formatValue } from "../../src/core/format";
import type { Case, Result } from "../../src/core/result";
import { languageFacts } from "../../src/core/languages";
import { holdsOrMiss, table } from "../trials/markdown";
import type { TrialLanguage } from "../trials/session";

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
  csharp: [
    ...shared,
    bytes("allocate", "`new byte[1000]`", 1024),
    {
      method: "empty",
      question: "An empty method",
      expected: "under 0.15 ns, half a cycle",
      unit: "ns",
      holds: (time) => time < 0.15,
    },
  ],
};

/** An answer holds only if it holds in every run. */
export function knownAnswerTable(results: Result[], languages: readonly TrialLanguage[]): string {
  const rows = languages.flatMap((language) =>
    answers[language].map(({ method, question, expected, unit, holds }) => {
      const values = results
        .filter((result) => result.language === language)
        .map(({ cases }) =>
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
  return table(["Language", "Method", "Expected", "Each run", ""], rows);
}

function readingOf(item: Case | undefined, unit: Answer["unit"]): number | undefined {
  return unit === "B" ? item?.allocatedBytes : (item?.mean ?? undefined);
}
