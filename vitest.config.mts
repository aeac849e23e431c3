import { resolve } from "node:path";
import { defineConfig } from "vitest/config";

const MINUTE = 60_000;
const patient = { testTimeout: 3 * MINUTE, hookTimeout: 5 * MINUTE, expect: { poll: { timeout: MINUTE } } };

/** A test file's suffix says what it needs. */
const withSuffix = (name: string) => ({ name, include: [`tests/**/*.${name}.test.ts`], ...patient });
const sideBySide = { maxWorkers: 2, setupFiles: ["tests/support/own-locks.ts"], sequence: { groupOrder: 1 } };

// Servers that the tests start must not write to the developer's own links.
process.env.BENCHBOOK_DATA = resolve("test-results/data");

export default defineConfig({
  test: {
    projects: [
      // Logic alone: no build, runtime or browser.
      {
        test: {
          name: "fast",
          include: ["tests/**/*.test.{ts,tsx}"],
          exclude: ["tests/**/*.{sandbox,browser,timed}.test.ts"],
          testTimeout: MINUTE,
          expect: { poll: { timeout: MINUTE / 4 } },
          isolate: false,
          setupFiles: ["tests/support/fresh-state.ts"],
          maxWorkers: 2,
          sequence: { groupOrder: 0 },
        },
      },
      // Real runtimes, servers and browsers. They assert nothing that a busy neighbour could change.
      // Projects start in the order of their names, so the long run of all the book's examples goes first.
      {
        test: {
          ...withSuffix("sandbox"),
          ...sideBySide,
          name: "book",
          include: ["tests/book/*.sandbox.test.ts"],
        },
      },
      { test: { ...withSuffix("sandbox"), ...sideBySide, exclude: ["tests/book/**"] } },
      { test: { ...withSuffix("browser"), ...sideBySide } },
      // They assert what was measured, or a limit of the whole machine, so each runs alone.
      { test: { ...withSuffix("timed"), fileParallelism: false, sequence: { groupOrder: 2 } } },
    ],
  },
});
