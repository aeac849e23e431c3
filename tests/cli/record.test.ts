import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import path from "node:path";
import { afterEach, expect, test, vi } from "vitest";
import * as interrupt from "../../sandbox-server/cli/interrupt";
import { LocalRunner } from "../../sandbox-server/cli/running/local-runner";
import { around, caseOf, machine, resultOf } from "../core/cases";
import { folderWith } from "./folder";
import { callIn } from "./in-process";

const cwd = folderWith({
  "examples/demo/pair/Pair.cs": "public class Pair { }",
  "examples/demo/pair/example.yaml": `
title: Pair
question: Which is faster?
comparisons:
  - { id: pgo, title: PGO, series: [{ knobs: { pgo: "on" } }, { knobs: { pgo: "off" } }] }
claims:
  - { text: Slow takes twice as long., of: slow, over: fast, atLeast: 2 }
`,
});
const file = path.join(cwd, "examples/demo/pair/recorded.json");
const OLD = "the old recording";

const runOf = (slow, rest = {}) =>
  resultOf([caseOf("fast", around(10)), caseOf("slow", slow, rest)], { machine });
const good = runOf(around(50));
const runs = {
  good: [good, good],
  unsettled: [{ ...good, unsettled: "others-waited" }, good],
  false: [runOf(around(11)), good],
  undecided: [runOf([10, 30, 12, 28, 14, 26]), good],
  busy: [runOf(around(50), { otherLoad: 1.5 }), good],
  "busy later": [good, runOf(around(50), { otherLoad: 1.5 })],
  stopped: [good, { ...good, status: "cancelled" }],
};

/** The runner is scripted, since no real machine is busy on request. */
function record(which: string) {
  // Each call would leave its listeners for Ctrl+C on the process that all tests share.
  vi.spyOn(interrupt, "interruptSignal").mockReturnValue(new AbortController().signal);
  const run = vi.spyOn(LocalRunner.prototype, "run");
  for (const result of runs[which]) run.mockResolvedValueOnce(result);
  return callIn(cwd, ["record", "examples"]);
}

afterEach(() => {
  vi.restoreAllMocks();
  rmSync(file, { force: true });
});

test("a sound recording replaces the old one, and leaves no other file", async () => {
  writeFileSync(file, OLD);
  expect(await record("good")).toMatchObject({ code: 0, stderr: expect.stringContaining("holds") });
  expect(JSON.parse(readFileSync(file, "utf8")).result.cases).toHaveLength(2);
  expect(readdirSync(path.dirname(file))).toHaveLength(3);
});

test("examples end at their first answer, and a recording does not say that others waited", async () => {
  await record("unsettled");
  const requests = vi.mocked(LocalRunner.prototype.run).mock.calls.map(([request]) => request);
  expect(requests).toMatchObject([{ firstAnswer: true }, { firstAnswer: true }]);
  expect(readFileSync(file, "utf8")).not.toContain("others-waited");
});

test.each([
  ["false", /FAILS.*1\.1.*as it was:\n {2}A claim fails: Slow takes/s],
  ["undecided", /as it was:\n {2}A claim is undecided: Slow takes/],
  ["busy", /as it was:\n {2}The machine was busy/],
  ["busy later", /as it was:\n {2}Comparison pgo: The machine was busy/],
  ["stopped", /as it was, because the run did not end well/],
])("the old recording stays when the new one is %s", async (which, reason) => {
  writeFileSync(file, OLD);
  expect(await record(which)).toEqual({ code: 1, stdout: "", stderr: expect.stringMatching(reason) });
  expect(readFileSync(file, "utf8")).toBe(OLD);
});

test.each([
  ["false", 1, true, "Record it again"],
  ["undecided", 0, true, "Record it again"],
  ["busy", 0, true, "Record it again"],
  ["stopped", 1, false, "Did not write"],
])(
  "a first recording that is %s exits with %i, and is written: %s",
  async (which, code, isWritten, words) => {
    expect(await record(which)).toMatchObject({ code, stderr: expect.stringContaining(words) });
    expect(existsSync(file)).toBe(isWritten);
  },
);
