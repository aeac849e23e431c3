import { readFileSync } from "node:fs";
import path from "node:path";
import { globSync } from "tinyglobby";
import ts from "typescript";
import { expect, test } from "vitest";

const files = new Set(globSync("{src,sandbox-server}/**/*.{ts,tsx}"));

/** Imports of types count too: a reader must still open both files to understand either. */
function importsOf(file: string): string[] {
  return ts
    .preProcessFile(readFileSync(file, "utf8"))
    .importedFiles.map(({ fileName }) => path.posix.join(path.posix.dirname(file), fileName))
    .flatMap(
      (name) =>
        [".ts", ".tsx", "/index.ts"].map((ending) => name + ending).find((one) => files.has(one)) ?? [],
    );
}

function cyclesAmong(modules: Iterable<string>, importsOf: (module: string) => string[]): string[] {
  const cycles = [];
  const seen = new Set();
  function visit(module, trail) {
    if (trail.includes(module)) cycles.push([...trail.slice(trail.indexOf(module)), module].join(" → "));
    if (seen.has(module)) return;
    seen.add(module);
    for (const next of importsOf(module)) visit(next, [...trail, module]);
  }
  for (const module of modules) visit(module, []);
  return cycles;
}

test("no module imports itself, through however many others", () => {
  expect(importsOf("src/core/result.ts")).toContain("src/core/request.ts");
  expect(cyclesAmong("abc", (module) => [{ a: "b", b: "c", c: "b" }[module]])).toEqual(["b → c → b"]);
  expect(cyclesAmong(files, importsOf)).toEqual([]);
});
