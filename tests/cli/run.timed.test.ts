import { expect, test } from "vitest";
import { twoSums } from "../support/programs";
import { benchbook } from "../support/server";
import { folderWith } from "./folder";

const cwd = folderWith({ "Sums.cs": twoSums.source });

test("a benchmark gives a table, its knobs and a verdict, with progress on stderr", async () => {
  const { code, stdout, stderr } = await benchbook(["run", "Sums.cs", "--knob", "pgo=off"], { cwd }).exit;
  expect(code).toBe(0);
  expect(stdout).toMatch(/Knobs: +pgo=off/);
  expect(stdout).toMatch(/^Many +[\d.,]+ +± [\d.,]+ +.s\/op +\d+/m);
  expect(stderr).toContain("Measuring");
  // Many adds up twenty times as many numbers.
  const ratio = Number(/^Few is ([\d.]+) times faster than Many/m.exec(stdout)?.[1]);
  expect(ratio, stdout).toBeGreaterThan(10);
  expect(ratio, stdout).toBeLessThan(40);
});
