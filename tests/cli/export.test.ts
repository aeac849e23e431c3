import { strFromU8, unzipSync } from "fflate";
import { existsSync, readFileSync } from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { aborted } from "../../sandbox-server/cli/interrupt";
import { caseLines } from "../../sandbox-server/cli/output/progress";
import { runWithProgress } from "../../sandbox-server/cli/running/runner";
import { packageRoot } from "../../sandbox-server/package-root";
import { getEventListeners } from "node:events";
import { caseOf, resultOf } from "../core/cases";
import { twoSums } from "../support/programs";
import { folderWith } from "./folder";
import { callIn } from "./in-process";

const cwd = folderWith({
  "Sums.cs": twoSums.source,
  "Wide.cs": Buffer.from(`\ufeff${twoSums.source}`, "utf16le"),
  "long.md": `| Method | N | Mean |\n${Array.from({ length: 120 }, (_, n) => `| Join | ${n} | 1 ns |\n`).join("")}`,
  "old.md": "| Method | Mean | Error |\n| =Join | 30.5 ns | 1.5 ns |",
});
const call = (...args) => callIn(cwd, args);
const read = (name) => readFileSync(path.join(cwd, name));

test("more cases than rows show those being measured", () => {
  const cases = Array.from({ length: 30 }, (_, at) =>
    caseOf(`case${at}`, [1], { status: at < 12 ? "ok" : "running" }),
  );
  const lines = caseLines(resultOf(cases), { rows: 4, columns: 80 });
  expect(lines.map((line) => line.trim().split(" ")[0])).toEqual(["case12", "case13", "case14", "and"]);
});

test("progress shows the 95% interval, and no number of a smoke run", () => {
  const cases = [caseOf("sum", [9, 10, 11])];
  const lineOf = (preset) => caseLines(resultOf(cases, { preset }), { rows: 4, columns: 80 })[0];
  expect(lineOf("quick")).toMatch(/ 10\.0 ± 2\.5 ns\/op$/);
  expect(lineOf("smoke")).not.toMatch(/\d/);
});

test("the chart of a long import says that it holds a part", async () => {
  expect((await call("import", "long.md", "--chart", "long.svg")).code).toBe(0);
  expect(String(read("long.svg"))).toContain("This holds 100 of 120 cases");
});

test("import writes its files and keeps stdout for JSON", async () => {
  const { code, stdout } = await call("import", "old.md", "--json", "--chart", "c.json", "--save", "r.csv");
  expect([code, JSON.parse(stdout).status]).toEqual([0, "ok"]);
  expect(JSON.parse(read("c.json")).$schema).toContain("vega-lite");
  expect(String(read("r.csv"))).toContain("'=Join");
});

test.each([
  [["run", "Sums.cs", "--chart", "a.gif"], 2, ".svg, .png, .json"],
  [["run", "Sums.cs", "--chart", "absent/a.svg"], 2, "no folder absent"],
  [["import", "old.md", "--save", "old.md"], 2, "written over"],
  [["import", "old.md", "--chart", "a.svg", "--view", "allocation"], 1, "nothing to draw"],
  [["import", "old.md", "--chart", "a.svg", "--view", "ratio"], 1, "nothing to draw"],
  [["export", "Sums.cs", "--as", "maven"], 2, "plain or benchmarkdotnet"],
])("%j is refused", async (args, exit, words) => {
  expect(await call(...args)).toMatchObject({ code: exit, stderr: expect.stringContaining(words) });
  expect(existsSync(path.join(cwd, "a.svg"))).toBe(false);
});

test("export takes an example's own knobs, and replaces no zip unasked", async () => {
  const example = path.join(packageRoot, "examples/pitfalls/debug-build");
  expect((await call("export", example)).code).toBe(0);
  expect(strFromU8(unzipSync(read("DebugBuild.zip"))["DebugBuild/Directory.Build.props"])).toContain(
    ">Debug<",
  );
  expect(await call("export", example)).toMatchObject({ code: 2, stderr: expect.stringContaining("exists") });
});

test("a source in UTF-16 is read as it was written", async () => {
  expect((await call("export", "Wide.cs")).code).toBe(0);
  expect(strFromU8(unzipSync(read("Wide.zip"))["Wide/Wide.cs"])).toBe(twoSums.source);
});

test("every command's help has examples", async () => {
  async function visit(names: string[]) {
    const { stdout } = await call(...names, "--help");
    expect(stdout).toContain(`Examples:\n  ${["benchbook", ...names].join(" ")}`);
    const listed =
      stdout
        .split("Commands:")[1]
        ?.split("Examples:")[0]
        .match(/(?<=^ {2})(?!help)\w+/gm) ?? [];
    for (const name of listed) await visit([...names, name]);
    return listed;
  }
  expect(await visit([])).toContain("export");
});

test("a run leaves no listener on the signal that many runs share", async () => {
  const { signal } = new AbortController();
  const runner = { run: (_, hooks) => Promise.race([resultOf([]), aborted(hooks.signal)]) };
  await runWithProgress(runner, twoSums, signal);
  expect(getEventListeners(signal, "abort")).toEqual([]);
});
