import { appendFileSync, existsSync, mkdirSync, readFileSync } from "node:fs";
import { dirname } from "node:path";

/** `time` is when it was added, in ISO 8601. */
export type Recorded<Entry> = Entry & { time: string };

export interface TrialRecord<Entry> {
  /** Those of earlier sittings too. */
  entries: Recorded<Entry>[];
  add(entry: Entry): void;
}

/** One trial's lines in a file of JSON lines. Each is written at once, so a trial may be stopped at any time. */
export function openRecord<Entry>(file: string, trial: string): TrialRecord<Entry> {
  const lines = existsSync(file) ? readFileSync(file, "utf8").split("\n").filter(Boolean) : [];
  const entries = lines
    .map((line) => JSON.parse(line) as Recorded<Entry> & { trial: string })
    .filter((entry) => entry.trial === trial);
  return {
    entries,
    add(entry) {
      const line = { trial, time: new Date().toISOString(), ...entry };
      mkdirSync(dirname(file), { recursive: true });
      appendFileSync(file, `${JSON.stringify(line)}\n`);
      entries.push(line);
    },
  };
}
