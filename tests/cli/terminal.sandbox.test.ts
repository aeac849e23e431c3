import { execa } from "execa";
import { readFileSync } from "node:fs";
import path from "node:path";
import { stripVTControlCharacters } from "node:util";
import { expect, test } from "vitest";
import { packageRoot } from "../../sandbox-server/package-root";
import { twoSums } from "../support/programs";
import { folderWith } from "./folder";

const cwd = folderWith({
  "Sums.cs": twoSums.source,
  "old.md": "| Method | Mean | Error |\n| Join | 30.5 ns | 1.5 ns |",
});

/** util-linux's `script` gives the command a terminal. */
async function onTerminal(args: string, env = {}) {
  const command = `"${process.execPath}" "${packageRoot}/dist/benchbook.mjs" ${args}`;
  const plain = { TERM: "xterm", CI: undefined, NO_COLOR: undefined, FORCE_COLOR: undefined };
  const { stdout } = await execa("script", ["--quiet", "--return", "--command", command, "/dev/null"], {
    cwd,
    env: { ...plain, ...env },
    stdin: "ignore",
  });
  return stdout;
}

test("on a terminal the cases fill, then give way to the table, a bold verdict and the chart's file", async () => {
  const output = await onTerminal("run Sums.cs --chart sums.svg");
  const at = output.lastIndexOf("\x1b[J");
  expect(output.slice(0, at)).toMatch(/Many +█[█·]+ +\d/);
  expect(stripVTControlCharacters(output.slice(at))).toMatch(
    /^Engine[^█]*Case +Mean[^█]*times[^█]*Wrote sums.svg/,
  );
  expect(output.slice(at)).toContain("\x1b[1m");
  expect(readFileSync(path.join(cwd, "sums.svg"), "utf8")).toMatch(
    /^<svg.*Sums\.cs.*Many.*Measured with Benchbook/s,
  );
});

test("NO_COLOR and pipes get plain text", async () => {
  expect(await onTerminal("import old.md")).toContain("\x1b[");
  expect(await onTerminal("import old.md", { NO_COLOR: "1" })).not.toContain("\x1b");
  expect(await onTerminal("import old.md | cat")).not.toContain("\x1b");
});
