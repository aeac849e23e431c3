import { expect, it } from "vitest";
import { knownAnswerTable } from "../../bench/accuracy/known-answers";
import { ratioReport } from "../../bench/accuracy/ratios";
import { report } from "../../bench/verdicts/report";
import { around, caseOf, resultOf } from "../core/cases";

const rowOf = (text, start) => text.split("\n").find((line) => line.includes(`| ${start}`));

it("judges accuracy by the median ratio to each run's own baseline", () => {
  const times = (baseline, near, far, broken) => new Map(Object.entries({ baseline, near, far, broken }));
  const reference = times(10, 20, 30, 40);
  const quick = [times(20, 44, 72, 80), times(10, 90, 36, NaN), times(10, 22, 36, 40)];
  const text = ratioReport(quick.map((quick) => ({ quick, reference }))).join("\n");

  expect(rowOf(text, "near")).toMatch(/\+10\.0% \| holds/);
  expect(rowOf(text, "far")).toMatch(/\+20\.0% \| \*\*MISS/);
  expect(rowOf(text, "broken")).toContain("MISS");
  expect(text).toContain("1 of 3 ratios are within 15%");
});

it("misses a known answer that is wrong in one run, or absent", () => {
  const run = (spin) =>
    resultOf([caseOf("spin", around(spin)), caseOf("allocate", around(9), { allocatedBytes: 1016 })], {
      language: "java",
    });
  const text = knownAnswerTable([run(50_100), run(53_000)], ["java"]);

  expect(rowOf(text, "A spin")).toContain("MISS");
  expect(rowOf(text, "`new byte")).toContain("holds");
  expect(rowOf(text, "No allocation")).toContain("MISS");
});

it("counts false, missed and absent verdicts against the rule", () => {
  const triple = (workload, twin, heavier, rest = {}) =>
    Object.entries({ reference: 100, twin, heavier }).map(([name, time]) =>
      caseOf(name, around(time), { id: workload + name, params: { workload }, ...rest }),
    );
  const cases = [
    ...triple("right", 100, 130),
    ...triple("wrong", 150, 70),
    ...triple("broken", 100, 130, { status: "failed" }),
  ];
  const text = report([resultOf(cases, { language: "java" })]).join("\n");

  expect(rowOf(text, "Identical |")).toMatch(/2 of 3 called different or not judged.*MISS/);
  expect(rowOf(text, "30% more work")).toMatch(/1 of 3 found.*MISS/);
  expect(text).toContain("- Java, workload=wrong: heavier is 1.43 times faster than reference");
  expect(text).toContain("- Java, broken: no verdict");
});
