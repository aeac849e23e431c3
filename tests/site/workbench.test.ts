import { describe, expect, test } from "vitest";
import { missingFrom, parseAddress } from "../../src/components/sandbox/connection";
import { problemsOf } from "../../src/components/workbench/problems";
import { comparing, inspectionRequest, overKnob, together } from "../../src/components/workbench/requests";
import { knobsOf } from "../../src/core/knobs";
import { runtimesOf } from "../../src/core/languages";
import { runRequestSchema } from "../../src/core/request";
import { runtimeIds } from "../../src/core/runtimes";
import { requestedSetups, setupOf } from "../../src/core/setup";
import { sourceOf } from "../../src/core/source";
import { caseOf, resultOf } from "./results";

describe("a sandbox's address", () => {
  test("loses its padding and its last slash", () => {
    expect(parseAddress(" HTTPS://Lab.example/bench/ ")).toEqual({ address: "https://lab.example/bench" });
  });

  test.each([
    "",
    "localhost:3000",
    "javascript:alert(1)",
    "http://",
    "http://a:b@lab.example",
    "http://x.example/?q",
  ])("cannot be %j", (text) => expect(parseAddress(text)).toHaveProperty("problem"));
});

test("an absent runtime or Scala is named by its set-up id", () => {
  const status = {
    state: "ready" as const,
    runtimes: [{ id: "jdk-25" as const, label: "JDK 25", version: "25", languages: ["java" as const] }],
  };
  expect(missingFrom({ state: "checking" }, "scala", "jdk-17")).toEqual([]);
  expect(missingFrom(status, "java", "jdk-25")).toEqual([]);
  expect(missingFrom(status, "java", "jdk-17")).toEqual(["jdk-17"]);
  expect(missingFrom(status, "scala", "jdk-25")).toEqual(["scala"]);
  expect(missingFrom(status, "scala", "jdk-17")).toEqual(["jdk-17", "scala"]);
});

describe("comparisons", () => {
  test.each(runtimeIds)("over each knob of %s are requests that the server takes", (runtime) => {
    const language = runtimesOf("java").includes(runtime) ? "java" : "csharp";
    for (const knob of knobsOf(runtime)) {
      const request = { language, source: "", runtime, compare: overKnob(knob) };
      expect(runRequestSchema.safeParse(request).error).toBeUndefined();
    }
  });

  const old = { source: "old text", runtime: "jdk-21" as const, knobs: {} };
  const next = { source: "new text", runtime: "jdk-25" as const, knobs: { heap: "1g" } };
  const compare = [
    { series: "old", ...old },
    { series: "new", runtime: next.runtime, knobs: next.knobs },
  ];
  const both = [
    { series: "old", ...old, source: sourceOf(old.source, "java") },
    { series: "new", ...next, source: sourceOf(next.source, "java") },
  ];

  test("of old and new keep each one's own source, runtime and knobs", () => {
    const [one, other] = [old, next].map((version) => setupOf({ language: "java", ...version }));
    expect(requestedSetups({ language: "java", ...next, ...together(one, other) })).toEqual(both);
  });

  test("are inspected exactly as they were measured", () => {
    expect(requestedSetups(inspectionRequest(resultOf({ ...next, compare }))!)).toEqual(both);
  });

  test("mark no line of the old source in the editor", () => {
    const cases = ["old", "new"].map((series, line) => caseOf({ series, line, message: "Boom\n  at Loops" }));
    const diagnostics = [{ line: 7, column: 1, severity: "error" as const, message: "No", series: "old" }];
    expect(problemsOf(resultOf({ ...next, compare, cases, diagnostics }))).toEqual([
      { line: 1, severity: "error", message: "run: Boom" },
    ]);
  });
});

test("a link's comparison keeps the editor's knobs where its series have them anyway", () => {
  const setup = setupOf({ language: "java", source: "a", knobs: { heap: "128m", collector: "g1" } });
  const compare = [{ knobs: { heap: "128m" } }, { knobs: { heap: "128m", collector: "serial" } }];
  expect(comparing(setup, compare)).toEqual({ knobs: { heap: "128m" }, compare });
});
