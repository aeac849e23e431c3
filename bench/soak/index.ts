import path from "node:path";
import { packageRoot } from "../../sandbox-server/package-root";
import { table } from "../trials/markdown";
import { layouts, type Layout } from "./deployment";
import type { Ledger } from "./ledger";
import { soak } from "./soak";

export interface SoakOptions {
  rows?: string[];
  seed: number;
  stops: number;
}

/** The longer ones outlast a worker's lease, and the time after which a run that nobody watches lapses. */
const PAUSES = [0.2, 0.5, 1, 2, 3, 12, 35];

/** Exits with 1 if anything was violated. The logs stay in test-results. */
export async function run({ rows, seed, stops }: SoakOptions): Promise<string> {
  const chosen = (Object.keys(layouts) as Layout[]).filter((layout) => rows?.includes(layout) ?? true);
  const ledgers: Ledger[] = [];
  for (const layout of chosen) {
    const logFolder = path.join(packageRoot, "test-results/soak", layout);
    ledgers.push(await soak({ layout, seed, stops, calm: 8, pauses: PAUSES, logFolder }));
  }
  const names = [...new Set(ledgers.flatMap(({ counts }) => [...counts.keys()]))].sort();
  const violations = ledgers.flatMap(({ violations }) => violations);
  if (violations.length > 0) process.exitCode = 1;
  return [
    table(
      [`Seed ${seed}`, ...chosen.map((layout) => layouts[layout].label)],
      names.map((name) => [name, ...ledgers.map(({ counts }) => counts.get(name) ?? 0)]),
    ),
    "",
    `Violations: ${violations.length}.`,
    ...violations.map((violation) => `- ${violation}`),
  ].join("\n");
}
