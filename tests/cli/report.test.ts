import { expect, test } from "vitest";
import { report } from "../../sandbox-server/cli/output/report";
import { around, caseOf, resultOf } from "../core/cases";

const versions = { "jdk-25": "25.0.1" };
const observing = (name, collector, series?) =>
  caseOf(name, around(10), { id: name + series, series, observed: { runtime: "Some VM 25.0.2", collector } });
const printed = (cases, rest = {}) => report(resultOf(cases, { versions, ...rest }), "A.java");

test("the header gives the runtime and the collectors that the processes reported", () => {
  expect(printed([observing("a", "G1"), observing("b", "G1")])).toMatch(
    /^Runtime: +Some VM 25\.0\.2\nCollector: G1\n/,
  );
  expect(printed([observing("a", "G1"), observing("b", "Serial")])).toContain("G1 for a; Serial for b\n");
  const series = ["a", "b"].flatMap((name) => [observing(name, "G1", "x"), observing(name, "Serial", "y")]);
  expect(printed(series)).toContain("G1 for x; Serial for y\n");
  expect(printed([caseOf("a", [1], { mode: "reported" })])).toMatch(/^Runtime: JDK 25 \(25\.0\.1\)\n\n/);
});

test("the table is followed by the summary, the verdicts and the caveats", () => {
  const cases = ["a", "b", "c"].map((name, at) => caseOf(name, around(10 ** at), { files: "used" }));
  expect(printed(cases, { isolated: false, notes: ["No job."] })).toMatch(
    /^a is the fastest of the 3\.\na is \d+.* than c.*\n.*\n\nWarning: No disk.*\nWarning: .*isolation\.\n\nNote: No job\.\n$/m,
  );
});

test("a smoke run has a warning, and no ratio", () => {
  const text = printed([caseOf("a", around(1)), caseOf("b", around(9))], { preset: "smoke" });
  expect(text).toContain("Warning: This is no measurement");
  expect(text).not.toMatch(/Ratio|faster|slower/);
});
