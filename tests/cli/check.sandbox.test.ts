import { expect, test } from "vitest";
import { benchbook } from "../support/server";
import { folderWith } from "./folder";

const program = 'Chart.Add("long", 40); Chart.Add("short", 10); Console.WriteLine("done");';
const example = (name: string, yaml: string, source = program) => ({
  [`examples/demo/${name}/Program.cs`]: source,
  [`examples/demo/${name}/example.yaml`]: `title: T\nquestion: Q\n${yaml}`,
});
const cwd = folderWith({
  ...example(
    "true",
    "claims: [{ text: Longer, of: long, over: short, atLeast: 2 }, { text: Ends, prints: done }]",
  ),
  ...example("false", "claims: [{ text: Shorter, of: short, over: long, atLeast: 2 }]"),
  ...example("needy", "needs: { cores: 4096 }\nclaims: [{ text: Ends, prints: done }]"),
  ...example("broken", "claims: [{ text: Ends, prints: done }]", "int;"),
});
const check = (...args: string[]) => benchbook(["check", ...args], { cwd }).exit;

test("prints one document with each claim's answer, and fails on a false claim or a bad run", async () => {
  const { code, stdout } = await check("--json");
  expect(code).toBe(1);
  expect(JSON.parse(stdout).examples).toMatchObject([
    { id: "demo/broken", status: "compile-error", claims: [{ holds: null }] },
    { id: "demo/false", status: "ok", claims: [{ text: "Shorter", holds: false }] },
    { id: "demo/needy", claims: [{ holds: null, evidence: expect.stringContaining("needs 4096 cores") }] },
    { id: "demo/true", runtime: "dotnet-10", status: "ok", claims: [{ holds: true }, { holds: true }] },
  ]);
});

test("passes when no claim is false", async () => {
  const { code, stdout } = await check("examples/demo/true", "examples/demo/needy");
  expect(stdout).toMatch(/holds +Longer \(4\.0×\).*2 holding, 0 failing, 1 undecided/s);
  expect(code).toBe(0);
});
