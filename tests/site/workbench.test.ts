import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { parseAddress } from "../../src/components/sandbox/connection";
import { missingFrom } from "../../src/components/sandbox/connection";
import {
  emptyDraft,
  isDraft,
  replaceIn,
  resetIn,
  typeInto,
  undoIn,
} from "../../src/components/workbench/draft";
import { problemsOf } from "../../src/components/workbench/problems";
import { ghostOf } from "../../src/components/workbench/session";
import { overKnob, requestBehind, together } from "../../src/components/workbench/requests";
import { knobsOf } from "../../src/core/knobs";
import { runRequestSchema } from "../../src/core/request";
import { runtimesOf } from "../../src/core/languages";
import { runtimeIds } from "../../src/core/runtimes";
import { requestedSetups } from "../../src/core/setup";
import { caseOf, resultOf } from "./results";
import { sourceOf } from "../../src/core/source";

test("no mix of resets, restores and undos loses what was typed", () => {
  const steps = fc.array(fc.constantFrom("type", "reset", "restore", "undo", "turn"), { maxLength: 10 });
  const property = fc.property(steps, (actions) => {
    let draft = emptyDraft;
    let lastTyped: string | undefined;
    actions.forEach((action, step) => {
      if (action === "type") draft = typeInto(draft, (lastTyped = `typed at ${step}`));
      else if (action === "undo") draft = undoIn(draft);
      else if (action === "turn") draft = { ...draft, settings: { runtime: "jdk-17", knobs: {} } };
      else draft = action === "reset" ? resetIn(draft) : replaceIn(draft, `restored at ${step}`);
    });
    const texts = [draft, ...draft.setAside].map((entry) =>
      typeof entry === "string" ? entry : entry.source,
    );
    if (lastTyped) expect(texts).toContain(lastTyped);
    expect(isDraft(JSON.parse(JSON.stringify(draft)))).toBe(true);
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
});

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
    expect(requestedSetups({ language: "java", ...next, ...together(old, next) })).toEqual(both);
  });

  test("are inspected exactly as they were measured", () => {
    expect(requestedSetups(requestBehind(resultOf({ ...next, compare }))!)).toEqual(both);
  });

  test("mark no line of the old source in the editor", () => {
    const cases = ["old", "new"].map((series, line) => caseOf({ series, line, message: "Boom\n  at Loops" }));
    const diagnostics = [{ line: 7, column: 1, severity: "error" as const, message: "No", series: "old" }];
    expect(problemsOf(resultOf({ ...next, compare, cases, diagnostics }))).toEqual([
      { line: 1, severity: "error", message: "run: Boom" },
    ]);
  });
});

test("the ghost is the pinned run, or else the last real measurement with the same series", () => {
  const compare = [{ series: "a", runtime: "jdk-25" as const, knobs: {} }];
  const history = [{}, {}, { preset: "smoke" as const }, { compare }, {}].map((changes, order) =>
    resultOf({ time: `2026-01-0${order + 1}`, ...changes }),
  );
  const [first, second, , compared, last] = history;
  expect(ghostOf(last!, history, [])).toBe(second);
  expect(ghostOf(last!, history, [first!])).toBe(first);
  expect(ghostOf(first!, history, [first!])).toBeUndefined();
  expect(ghostOf(compared!, history, [first!])).toBeUndefined();
});
