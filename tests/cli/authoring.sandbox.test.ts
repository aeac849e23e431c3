import { readFileSync } from "node:fs";
import path from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { benchbook, startServer } from "../support/server";
import { folderWith } from "./folder";

const cwd = folderWith({
  "docs/hello.md":
    '```csharp run\n---\nclaims: [{ text: Greets, prints: hi }]\n---\nConsole.Write("hi");\n```',
});
const call = (args: string[], options = {}) => benchbook(args, { cwd, ...options }).exit;

test("on a Mac, a new example and a block are checked and recorded through a server", async () => {
  const server = await startServer(["--data", "data"], { cwd });
  onTestFinished(async () => void (await server.stop()));
  const remotely = (...args) => call([...args, "--server", server.url], { platform: "darwin" });

  expect((await call(["new", "week/state"])).stdout).toContain('<Example src="week/state" />');
  const checked = await remotely("check", "--json");
  expect(JSON.parse(checked.stdout).examples).toMatchObject([
    { id: "hello/program", status: "ok", claims: [{ holds: true }] },
    { id: "week/state", runtime: "jdk-25", status: "ok", claims: [{ holds: true }] },
  ]);

  expect((await remotely("record", "docs")).stdout).toBe("Wrote examples/hello/program/recorded.json\n");
  const recording = JSON.parse(readFileSync(path.join(cwd, "examples/hello/program/recorded.json"), "utf8"));
  expect(recording.result).toMatchObject({ output: "hi", runtime: "dotnet-10" });
});

test("dev says when there is no site", async () => {
  const { code, stderr } = await call(["dev"], { env: { NODE_PATH: "" } });
  expect([code, stderr]).toEqual([2, expect.stringContaining("Docusaurus is not installed")]);
});
