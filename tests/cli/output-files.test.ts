import { spawn } from "node:child_process";
import { once } from "node:events";
import { linkSync, lstatSync, readdirSync, readFileSync, statSync, symlinkSync, chmodSync } from "node:fs";
import { writeFile } from "node:fs/promises";
import path from "node:path";
import { expect, test } from "vitest";
import { makeWhole, writeWhole } from "../../sandbox-server/whole-file";
import { packageRoot } from "../../sandbox-server/package-root";
import { around, caseOf } from "../core/cases";
import { startApp } from "../http/start-app";
import { folderWith } from "./folder";
import { callIn } from "./in-process";

const table = "| Method | Mean |\n| Join | 30.5 ns |";
const cwd = folderWith({
  "A.cs": "class A {}",
  "table.md": table,
  "runs/good.json": "good",
  "runs/chart.json": "good",
  "folder.json/file": "",
  "whole/private.txt": "old",
  "killed/kept.txt": "old",
});
const at = (name) => path.join(cwd, name);
const read = (name) => readFileSync(at(name), "utf8");
linkSync(at("table.md"), at("hard.md"));
symlinkSync("table.md", at("soft.md"));
symlinkSync("A.cs", at("source.zip"));
symlinkSync("new.json", at("dangling.json"));
symlinkSync("loop.json", at("loop.json"));
symlinkSync(".", at("here"));

test("a run that did not end well goes beside the files that it would replace, and a good one replaces them", async () => {
  const { url, nth } = await startApp();
  const statuses = ["failed", "failed", "limit", "cancelled", "compile-error", "ok"];
  for (const [index, status] of statuses.entries()) {
    expect([read("runs/good.json"), read("runs/chart.json")]).toEqual(["good", "good"]);
    const files = ["--save", "runs/good.json", "--chart", "runs/chart.json"];
    const exit = callIn(cwd, ["run", "A.cs", "--server", url, ...files]);
    const cases = status === "compile-error" ? [] : [caseOf("sum", around(10))];
    (await nth(index)).end(status, { cases });
    expect((await exit).stderr.includes("Left runs/good.json as it was")).toBe(status !== "ok");
  }
  const saved = ["failed", "failed-2", "limit", "cancelled", "compile-error"].map((name) => `good.${name}`);
  expect([...saved, "good"].map((name) => JSON.parse(read(`runs/${name}.json`)).status)).toEqual(statuses);
  for (const name of ["chart", "chart.limit"]) expect(read(`runs/${name}.json`)).toContain("vega-lite");
}, 60_000);

test.each([
  [["import", "table.md", "--save", "hard.md"], "written over table.md"],
  [["import", "table.md", "--save", "soft.md"], "written over table.md"],
  [["import", "here/table.md", "--save", "table.md"], "written over here/table.md"],
  [["import", "table.md", "--save", "here/new.json", "--chart", "dangling.json"], "written over"],
  [["export", "A.cs", "--out", "source.zip"], "written over A.cs"],
  [["run", "A.cs", "--save", "folder.json"], "is a folder"],
  [["run", "A.cs", "--save", "loop.json"], "cannot be written: too many symbolic links"],
  [["run", "A.cs", "--save", "table.md/a.json"], "cannot be written: not a directory"],
  [["run", "A.cs", "--chart", `${"a".repeat(300)}.svg`], "cannot be written: name too long"],
])("wrong call %# is refused before any work", async (args, words) => {
  expect(await callIn(cwd, args)).toEqual({ code: 2, stdout: "", stderr: expect.stringContaining(words) });
  expect([read("table.md"), read("A.cs")]).toEqual([table, "class A {}"]);
});

test("a write that fails leaves the old file, and one that ends keeps its permissions and links", async () => {
  chmodSync(at("whole/private.txt"), 0o600);
  symlinkSync("private.txt", at("whole/link.txt"));
  const halfway = async (draft) => {
    await writeFile(draft, "ha");
    throw new Error("The disk is full.");
  };
  await expect(makeWhole(at("whole/link.txt"), halfway)).rejects.toThrow("full");
  expect(read("whole/private.txt")).toBe("old");

  await writeWhole(at("whole/link.txt"), "new");
  expect([read("whole/private.txt"), statSync(at("whole/private.txt")).mode & 0o777]).toEqual(["new", 0o600]);
  expect(lstatSync(at("whole/link.txt")).isSymbolicLink()).toBe(true);
  expect(readdirSync(at("whole"))).toEqual(["link.txt", "private.txt"]);
});

test("SIGTERM in the middle of a write ends the process, and leaves the old file and no other", async () => {
  const script = `
    process.on("SIGTERM", () => {}); // As some libraries do.
    const { makeWhole } = require("./sandbox-server/whole-file.ts");
    makeWhole(process.argv[1], (draft) => new Promise(() => {
      require("node:fs").writeFileSync(draft, "ha");
      process.stdin.resume();
      console.log("halfway");
    }));`;
  const child = spawn(process.execPath, ["--require", "tsx/cjs", "-e", script, at("killed/kept.txt")], {
    cwd: packageRoot,
  });
  await once(child.stdout, "data");
  expect(readdirSync(at("killed"))).toHaveLength(2);
  child.kill("SIGTERM");
  expect(await once(child, "exit")).toEqual([143, null]);
  expect([readdirSync(at("killed")), read("killed/kept.txt")]).toEqual([["kept.txt"], "old"]);
}, 60_000);
