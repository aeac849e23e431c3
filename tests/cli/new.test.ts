import path from "node:path";
import { expect, test } from "vitest";
import { languages } from "../../src/core/languages";
import { loadExample } from "../../src/examples/example-folder";
import { folderWith } from "./folder";
import { callIn } from "./in-process";

const cwd = folderWith({ "examples/week/taken/notes.txt": "" });
const call = (...args) => callIn(cwd, ["new", ...args]);

test.each(languages)("new starts an example in %s, named after its id", async (language) => {
  await call(`${language}/two-sums`, "--language", language);
  expect(await loadExample(path.join(cwd, "examples", language, "two-sums"))).toMatchObject({
    language,
    title: "Two sums",
    source: expect.stringContaining("class TwoSumsBenchmark"),
    claims: [{ atLeast: 10 }],
  });
});

test("new overwrites nothing, and writes nowhere else", async () => {
  expect(await call("week/taken")).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("exists already"),
  });
  expect((await call("../outside")).stderr).toContain("chapter/name");
});
