import { existsSync, mkdirSync, readdirSync, readFileSync, symlinkSync, utimesSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { expect, test, vi } from "vitest";
import { cacheFolder } from "../../sandbox-server/toolchains/cache";
import { condaTools } from "../../sandbox-server/toolchains/catalogue";
import { findPrefix, installPrefix } from "../../sandbox-server/toolchains/conda";
import { findToolchain } from "../../sandbox-server/toolchains/find";
import { ensureToolchain } from "../../sandbox-server/toolchains/install";
import { runTool } from "../../sandbox-server/toolchains/run-tool";
import { never } from "../support/signal";
import { otherProcess, quiet, scratchFolder, setVariable, useEmptyCache } from "./support";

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

/** Leaves only a conda client on PATH. It makes a file in the prefix, and then runs these commands. */
function useClient(file: string, commands = ""): void {
  const script = `while [ "$1" != --prefix ]; do shift; done; mkdir -p "$2"; touch "$2/${file}"; ${commands}`;
  setVariable("PATH", scratchFolder({ micromamba: `#!/bin/sh\nPATH=/usr/bin:/bin\n${script}\n` }));
}

const prefixWith = (cache: string, file: string) =>
  vi.waitUntil(
    () =>
      readdirSync(cache)
        .map((name) => join(cache, name, "env"))
        .find((prefix) => existsSync(join(prefix, file))),
    60_000,
  );

test("what conda-forge installs is found, and works", async () => {
  useCacheWithDownloads();
  const prefix = await installPrefix("bubblewrap", condaTools.bubblewrap.packages, quiet, never);
  const { home, program, version } = await findToolchain("bubblewrap");
  expect(home).toBe(prefix);
  expect(await runTool(program, ["--version"])).toContain(version);
});

test("an install that is killed half-way counts for nothing, and the next one starts afresh", async () => {
  const cache = useEmptyCache();
  useClient("debris", "exec sleep 600");
  const installer = otherProcess(
    `require("./conda").installPrefix("thing", ["thing"], () => {}, new AbortController().signal)`,
  );
  const halfMade = await prefixWith(cache, "debris");
  await installer.kill();
  expect(await findPrefix("thing", ["thing"])).toBeUndefined();

  // Its two locks are still there. They are aged here, in place of a wait until they go stale.
  for (const locked of [dirname(halfMade), join(cache, "downloads")]) utimesSync(`${locked}.lock`, 0, 0);
  useClient("whole");
  expect(await installPrefix("thing", ["thing"], quiet, never)).toBe(halfMade);
  expect(readdirSync(halfMade)).toEqual(["whole"]);
});

test("an install that is called off ends with that reason, and leaves nothing", async () => {
  const cache = useEmptyCache();
  useClient("debris", "exec sleep 600");
  const [leaving, reason] = [new AbortController(), new Error("left")];
  const installing = ensureToolchain("mono-6", quiet, leaving.signal);
  await prefixWith(cache, "debris");
  leaving.abort(reason);
  await expect(installing).rejects.toBe(reason);
  expect(readdirSync(cache)).toEqual([]);
});

test("a tool that is missing or is killed is named", async () => {
  await expect(runTool("/nowhere/tool", [])).rejects.toThrow(/^Could not start \/nowhere\/tool: .*ENOENT/);
  await expect(runTool("/bin/sh", ["-c", "echo last; kill $$"])).rejects.toThrow(
    "sh was ended by SIGTERM:\nlast",
  );
});

test("of several processes that want the same folder, one builds it", async () => {
  useEmptyCache();
  const log = join(scratchFolder(), "log");
  const script = `require("./cache").buildOnce("thing", { files: [], facts: [] }, new AbortController().signal, async () => {
    require("node:fs").appendFileSync(${JSON.stringify(log)}, "built;");
    await require("node:timers/promises").setTimeout(1000);
  })`;
  const exits = await Promise.all([1, 2, 3].map(() => otherProcess(script).exited));
  expect(exits.map(([code]) => code)).toEqual([0, 0, 0]);
  expect(readFileSync(log, "utf8")).toBe("built;");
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
