import { expect, it, vi } from "vitest";
import type { ToolId } from "../../sandbox-server/toolchains/toolchain";
import { useCSharp } from "./support";

const hidden = vi.hoisted(() => new Set<string>());
vi.mock(import("../../sandbox-server/toolchains/find"), async (original) => {
  const real = await original();
  return {
    ...real,
    findToolchain: async (id: ToolId) => (hidden.has(id) ? undefined : real.findToolchain(id)),
  };
});

const csharp = useCSharp();

it("names the command for a job's absent runtime, and uses the runtime once it is installed", async () => {
  const source = "[CoreJob, MonoJob] public class B { [Benchmark] public void Work() { } }";
  hidden.add("mono-6");
  const before = await csharp.succeed(source);
  expect(before.cases.map(({ runtime }) => runtime)).toEqual(["dotnet-10"]);
  expect(before.notes).toEqual([expect.stringContaining("benchbook setup mono-6")]);

  hidden.clear();
  const after = await csharp.succeed(source);
  expect(after.cases.map(({ runtime }) => runtime)).toEqual(["dotnet-10", "mono-6"]);
});
