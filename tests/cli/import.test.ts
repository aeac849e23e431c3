import { expect, test } from "vitest";
import { folderWith } from "./folder";
import { callIn } from "./in-process";

const row = (score: string) =>
  `Benchmark Mode Cnt Score Error Units\nMaps.get avgt 5 ${score} ± 0.100 ns/op\n`;
const cwd = folderWith({
  "before.txt": Buffer.from(row("30.000"), "latin1"),
  "after.txt": `\ufeff${row("10.000")}`,
  "powershell.txt": Buffer.from(`\ufeff${row("10.000")}`, "utf16le"),
  "three.txt":
    "A.fast avgt 5 1.00 ± 0.01 ns/op\nA.slow avgt 5 2.00 ± 0.01 ns/op\nA.slower avgt 5 4.00 ± 0.01 ns/op",
  "long.txt": Array.from({ length: 1200 }, (_, at) => `C${at >> 1}.m${at % 2} avgt 5 1.00 ± 0.01 ns/op`).join(
    "\n",
  ),
  "unclear.txt": "1,234\n",
  "huge.txt": Buffer.alloc(50 * 2 ** 20 + 1),
});
const run = (...args: string[]) => callIn(cwd, ["import", ...args]);

test("prints a result, or compares two files", async () => {
  const { code, stdout } = await run("before.txt", "--json");
  expect([code, JSON.parse(stdout)]).toMatchObject([0, { status: "ok", cases: [{ name: "get", mean: 30 }] }]);
  expect((await run("before.txt", "after.txt")).stdout).toContain("after is 3.00 times faster than before");
});

test("--json gives the verdicts", async () => {
  const { cases, verdicts } = JSON.parse((await run("after.txt", "before.txt", "--json")).stdout);
  expect(verdicts).toMatchObject([
    { subject: cases[1].id, reference: cases[0].id, outcome: "slower", ratio: 3 },
  ]);
});

test("reads UTF-16 as it reads UTF-8", async () => {
  const casesIn = async (file) => JSON.parse((await run(file, "--json")).stdout).cases;
  expect(await casesIn("powershell.txt")).toEqual(await casesIn("after.txt"));
});

test("a filter keeps the cases that match it", async () => {
  const { stdout } = await run("before.txt", "after.txt", "--filter", "GET after", "--json");
  expect(JSON.parse(stdout).cases).toMatchObject([{ mean: 10 }]);
  expect((await run("before.txt", "--filter", "put")).code).toBe(2);
});

test("a filter changes no verdict, and a long file has them all", async () => {
  const verdictsIn = async (...args: string[]) => JSON.parse((await run(...args, "--json")).stdout).verdicts;
  expect(await verdictsIn("three.txt", "--filter", "slow")).toEqual([]);
  expect(await verdictsIn("long.txt")).toHaveLength(600);
});

test("says what would settle an unclear file, and refuses a huge one", async () => {
  expect(await run("unclear.txt")).toMatchObject({
    code: 1,
    stdout: expect.stringContaining("--decimal comma"),
  });
  expect(await run("huge.txt")).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("The limit is 50 MB"),
  });
});
