import { vi } from "vitest";
import { runProgram } from "../../sandbox-server/cli/program";
import type { Exit } from "../support/server";

/** The command line in this process, for calls that run no code. */
export async function callIn(folder: string, args: string[]): Promise<Exit> {
  const printed = { stdout: "", stderr: "" };
  const spies = (["stdout", "stderr"] as const).map((name) =>
    vi.spyOn(process[name], "write").mockImplementation((text) => Boolean((printed[name] += text))),
  );
  const before = process.cwd();
  process.chdir(folder);
  try {
    await runProgram(args);
    return { code: Number(process.exitCode ?? 0), ...printed };
  } finally {
    process.exitCode = undefined;
    process.chdir(before);
    for (const spy of spies) spy.mockRestore();
  }
}
