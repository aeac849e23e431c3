import { expect, test } from "vitest";
import { soak } from "../../bench/soak/soak";

test.each(["embedded", "valkey"] as const)(
  "a short soak of the layout %s ends every run once, and loses and leaves nothing",
  { timeout: 600_000 },
  async (layout) => {
    const logFolder = `test-results/short-soak/${layout}`;
    const ledger = await soak({ layout, seed: 1, stops: 60, calm: 1, pauses: [0.5, 2], logFolder });
    expect(ledger.violations).toEqual([]);
    for (const what of ["Stops", "Faults", "Guesses", "Reveals", "Runs that ended ok"])
      expect(ledger.total(what), what).toBeGreaterThan(0);
  },
);
