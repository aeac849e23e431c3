import { existsSync, mkdirSync, readdirSync, symlinkSync, writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { expect, test, vi } from "vitest";
import { cacheFolder } from "../../sandbox-server/toolchains/cache";
import { catalogue } from "../../sandbox-server/toolchains/catalogue";
import { findPrefix, installPrefix } from "../../sandbox-server/toolchains/conda";
import { findToolchain } from "../../sandbox-server/toolchains/find";
import { ensureToolchain } from "../../sandbox-server/toolchains/install";
import { runTool } from "../../sandbox-server/toolchains/run-tool";
import { otherProcess, quiet, scratchFolder, setVariable, useEmptyCache } from "./support";
import { never } from "../support/signal";

/** An empty cache that need not download again what the real one has. */
function useCacheWithDownloads(): string {
  const real = cacheFolder();
  const cache = useEmptyCache();
  mkdirSync(join(real, "downloads"), { recursive: true });
  for (const name of readdirSync(real).filter((name) => /^(downloads|micromamba-\w+)$/.test(name))) {
    symlinkSync(join(real, name), join(cache, name));
  }
  return cache;
}

test("an install that is killed half-way counts for nothing, and the next one starts afresh", async () => {
  const cache = useCacheWithDownloads();
  const { packages } = catalogue["mono-6"];
  const installer = otherProcess(
    `require("./conda").installPrefix("mono-6", ${JSON.stringify(packages)}, () => {})`,
  );
  const halfMade = await vi.waitUntil(
    () =>
      readdirSync(cache)
        .map((name) => join(cache, name, "env"))
        .find((prefix) => existsSync(join(prefix, "lib"))),
    { timeout: 150_000, interval: 5 },
  );
  await installer.kill();
  writeFileSync(join(halfMade, "debris"), "");
  expect(await findPrefix("mono-6", packages)).toBeUndefined();

  expect(await installPrefix("mono-6", packages, quiet)).toBe(halfMade);
  expect(existsSync(join(halfMade, "debris"))).toBe(false);
  const mono = await findToolchain("mono-6");
  expect(mono.home).toBe(halfMade);
  expect(await runTool(mono.program, ["--version"])).toContain(mono.version);
});

test("a client's failure reaches the user in its own words, and leaves nothing", async () => {
  const cache = useEmptyCache();
  const bin = scratchFolder({ conda: "#!/bin/sh\necho 'CondaHTTPError: no route' >&2\nexit 1\n" });
  setVariable("PATH", bin);
  await expect(ensureToolchain("bubblewrap", quiet, never)).rejects.toThrow(
    "Could not install bubblewrap. conda failed with exit code 1:\nCondaHTTPError: no route",
  );
  expect(readdirSync(cache)).toEqual([]);
});

test("a suitable toolchain on the machine is used, and nothing is installed", async () => {
  const { home } = await findToolchain("jdk-21");
  const cache = useEmptyCache();
  setVariable("PATH", join(home, "bin") + delimiter + process.env.PATH);
  setVariable("JAVA_HOME", undefined);
  const progress = vi.fn();
  expect((await ensureToolchain("jdk-21", progress, never)).home).toBe(home);
  expect(progress).not.toHaveBeenCalled();
  expect(readdirSync(cache).filter((name) => name.startsWith("jdk"))).toEqual([]);
});

test("Maven's jars lose their versions", async () => {
  const scala = await ensureToolchain("scala", quiet, never);
  expect(scala.version).toMatch(/^3\./);
  expect(readdirSync(scala.program)).toEqual(
    expect.arrayContaining(["scala3-compiler_3.jar", "scala-library.jar"]),
  );
});
