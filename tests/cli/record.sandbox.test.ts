import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { recordingSchema } from "../../src/core/example";
import { benchbook } from "../support/server";
import { folderWith } from "./folder";

const source = "public class Roots { double x = 2; [Benchmark] public double Root() => Math.Sqrt(x); }\n";
const cwd = folderWith({
  "examples/demo/broken/Broken.cs": 'throw new Exception("on purpose");',
  "examples/demo/broken/example.yaml": "title: Broken\nquestion: Does it run?\n",
  "examples/demo/broken/recorded.json": "the old recording",
  "examples/demo/false/False.cs": 'Console.Write("no");',
  "examples/demo/false/example.yaml":
    "title: Wrong\nquestion: Yes?\nclaims: [{ text: It agrees., prints: agreed }]",
  "examples/demo/false/recorded.json": "the old recording",
  "examples/demo/roots/Roots.cs": source,
  "examples/demo/roots/example.yaml": `
title: Roots
question: How long does a square root take?
inspect: true
comparisons:
  - { id: pgo, title: PGO, series: [{ knobs: { pgo: "on" } }, { knobs: { pgo: "off" } }] }
`,
});
const read = (file) => readFileSync(path.join(cwd, "examples/demo", file), "utf8");

test("record writes each example that ran well, and leaves the others as they were", async () => {
  const { code, stdout, stderr } = await benchbook(["record"], { cwd }).exit;
  expect([code, stdout]).toEqual([1, "Wrote examples/demo/roots/recorded.json\n"]);
  expect(stderr).toContain("on purpose");
  expect(read("broken/recorded.json")).toBe("the old recording");
  expect(stderr).toContain("A claim fails: It agrees.");
  expect(read("false/recorded.json")).toBe("the old recording");
  expect(readdirSync(path.join(cwd, "examples/demo/roots"))).toHaveLength(3);

  const { result, comparisons } = recordingSchema.parse(JSON.parse(read("roots/recorded.json")));
  expect(result).toMatchObject({ status: "ok", preset: "quick", source, inspections: [{ name: "Root" }] });
  expect(result.cases[0].samples.length).toBeGreaterThan(1);
  expect(comparisons.pgo.cases.map(({ series }) => series)).toEqual(["pgo=on", "pgo=off"]);
  expect(comparisons.pgo.inspections).toBeUndefined();
});
