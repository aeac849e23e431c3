import { expect, test, vi } from "vitest";
import { defaultLimits } from "../../sandbox-server/limits";
import { createDotnetAdapter } from "../../sandbox-server/runtimes/dotnet/adapter";
import { createJvmAdapter } from "../../sandbox-server/runtimes/jvm/adapter";
import { never } from "../support/signal";
import { quiet } from "./support";

/** Holds each build of a harness until the test lets it go on. */
const builds = vi.hoisted(() => [] as { name: string; signal: AbortSignal; resume(): void }[]);
vi.mock(import("../../sandbox-server/toolchains/cache"), async (original) => {
  const real = await original();
  const buildOnce: typeof real.buildOnce = async (name, inputs, signal, ...rest) => {
    if (/^(jvm-harness|csharp-compiler)$/.test(name))
      await new Promise<void>((resume) => builds.push({ name, signal, resume }));
    return real.buildOnce(name, inputs, signal, ...rest);
  };
  return { ...real, buildOnce };
});

test.each([
  ["jdk-25", createJvmAdapter],
  ["dotnet-10", createDotnetAdapter],
] as const)(
  "a caller who leaves does not stop the build for %s that another waits for",
  async (id, create) => {
    const closing = new AbortController();
    const services = { limits: defaultLimits, closing: closing.signal, coreCount: 1 };
    const adapter = create({ ...services, compiler: vi.fn(), keepSpares: vi.fn() });
    const leaving = new AbortController();
    const [leaves, stays] = [leaving.signal, never].map((signal) => adapter.build(id, quiet, signal));
    const build = await vi.waitUntil(() => builds.pop(), 60_000);

    leaving.abort(new Error("left"));
    await expect(leaves).rejects.toThrow("left");
    expect(build.signal.aborted).toBe(false);
    build.resume();
    await stays;
    expect(builds).toEqual([]);
    closing.abort();
    expect(build.signal.aborted).toBe(true);
  },
);
