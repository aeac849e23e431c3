import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { judge, swapped } from "../../src/core/claims/judge";
import { claimSchema } from "../../src/core/claims/schema";
import { verifyClaims } from "../../src/core/claims/verify";
import { around, caseOf, machine, resultOf, simulator } from "./cases";

const reported = { mode: "reported", unit: "ms", batch: undefined };
const result = resultOf(
  [
    caseOf("quick", around(100), { allocatedBytes: 0 }),
    caseOf("twin", around(103), { allocatedBytes: 24 }),
    caseOf("slow", around(400), { allocatedBytes: 48 }),
    caseOf("noisy", [100, 400, 120, 380, 200, 150, 300, 110, 390, 200]),
    caseOf("synced", around(400), { files: "synced" }),
    caseOf("broken", [], { status: "failed" }),
    caseOf("many", around(9000), { mode: "thrpt" }),
    caseOf("few", around(3000), { mode: "thrpt" }),
    caseOf("tail", [10, 11, 10, 12, 10, 11, 90], reported),
    caseOf("modes", [...around(10), ...around(50)], reported),
  ],
  { output: "sum = 42\n", machine: { ...machine, instructions: ["avx2"] } },
);
const holds = (claim, needs?) => judge(claimSchema.parse({ text: "", ...claim }), result, needs).holds;

test.each([
  [{ of: "slow", over: "quick", atLeast: 3 }, true],
  [{ of: "slow", over: "quick", atLeast: 5 }, false],
  [{ of: "slow", over: "quick", atLeast: 2, atMost: 3 }, false],
  [{ of: "synced", over: "quick", atLeast: 2 }, null],
  [{ of: "noisy", over: "quick", atLeast: 2 }, null],
  [{ of: "many", over: "few", atLeast: 2 }, true],
  [{ of: "broken", over: "quick", atLeast: 2 }, null],
  [{ of: "tail", value: "max", over: "tail", overValue: "median", atLeast: 8 }, true],
  [{ of: "twin", over: "quick", value: "allocated", atLeast: 100 }, true],
  [{ rising: ["quick", "slow"], by: 2 }, true],
  [{ rising: ["quick", "twin", "slow"], by: 1.2 }, false],
  [{ same: ["quick", "twin"], within: 1.1 }, true],
  [{ same: ["quick", "twin", "slow"], within: 1.5 }, false],
  [{ same: ["quick", "noisy"], within: 2 }, null],
  [{ of: "quick", value: "allocated", atMost: 0 }, true],
  [{ of: "slow", value: "allocated", atLeast: 24, atMost: 24 }, false],
  [{ of: "noisy", value: "allocated", atMost: 0 }, null],
  [{ of: "tail", shape: "right-tail" }, true],
  [{ of: "quick", shape: "right-tail" }, false],
  [{ of: "modes", shape: "several-modes" }, true],
  [{ of: "modes", shape: "one-mode" }, false],
  [{ of: "modes", shape: "rising" }, true],
  [{ of: "modes", shape: "falling" }, false],
  [{ prints: "sum = 42" }, true],
  [{ prints: "sum = 43" }, false],
])("%j is %s", (claim, expected) => {
  expect(holds(claim)).toBe(expected);
});

describe("what cannot be judged is undecided", () => {
  const claim = { text: "", of: "slow", over: "quick", atLeast: 2 };

  test("on a machine that lacks what the example needs", () => {
    expect(holds(claim, { cores: 2, architecture: "x64", instructions: ["avx2"] })).toBe(true);
    expect(judge(claim, result, { cores: 4, instructions: ["avx2", "avx512f"] })).toMatchObject({
      holds: null,
      evidence: expect.stringContaining("needs 4 cores and the AVX512F instructions"),
    });
  });

  test("in a slot that has too few of its machine's cores", () => {
    expect(judge(claim, { ...result, cpus: 1 }, { cores: 2 }).holds).toBeNull();
    expect(judge(claim, { ...result, cpus: 2 }, { cores: 2 }).holds).toBe(true);
  });

  test("after a smoke run", () => {
    expect(judge(claim, { ...result, preset: "smoke" }).holds).toBeNull();
  });
});

test("a margin so loose that it survives swapping the cases counts as false", () => {
  const claims = [0.9, 1.01].map((atLeast) => ({ text: "", of: "twin", over: "quick", atLeast }));
  expect(verifyClaims({ claims }, () => result)).toMatchObject([
    { holds: false, evidence: expect.stringContaining("swapped") },
    { holds: true },
  ]);
});

test("a claim of difference never holds both ways round", () => {
  const factor = fc.double({ min: 1.01, max: 10, noNaN: true });
  fc.assert(
    fc.property(fc.integer({ min: 1, max: 1e9 }), factor, factor, (seed, gap, atLeast) => {
      const draw = simulator(seed);
      const run = resultOf([caseOf("a", draw(100 * gap, 0.2)), caseOf("b", draw(100, 0.2))]);
      const claim = { text: "", of: "a", over: "b", atLeast };
      if (judge(claim, run).holds) expect(judge(swapped(claim), run).holds).toBe(false);
    }),
    { seed: 5 },
  );
});
