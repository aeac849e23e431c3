import { existsSync, readdirSync, readFileSync, symlinkSync, utimesSync } from "node:fs";
import { delimiter, join } from "node:path";
import { expect, test, vi } from "vitest";
import { readProc } from "../../sandbox-server/jail/process-tree";
import { buildOnce, cacheFolder } from "../../sandbox-server/toolchains/cache";
import { readChecksums } from "../../sandbox-server/toolchains/checksums";
import { findPrefix, installPrefix, packageListOf } from "../../sandbox-server/toolchains/conda";
import { findToolchain } from "../../sandbox-server/toolchains/find";
import { ensureToolchain } from "../../sandbox-server/toolchains/install";
import { runTool } from "../../sandbox-server/toolchains/run-tool";
import { never } from "../support/signal";
import { otherProcess, quiet, scratchFolder, setVariable, useEmptyCache } from "./support";

/** Leaves only a conda client on PATH, which runs these commands. */
function useClient(commands: string): void {
  setVariable("PATH", scratchFolder({ micromamba: `#!/bin/sh\nPATH=/usr/bin:/bin\n${commands}\n` }));
}

/** Leaves only a client that never ends, and has a child. Gives a wait for the ids of the two. */
function useEndlessClient(): () => Promise<string[]> {
  const file = join(scratchFolder(), "ids");
  useClient(`sleep 600 & echo $$ $! > ${file}; wait`);
  return () => vi.waitUntil(() => existsSync(file) && readFileSync(file, "utf8").match(/\d+/g), 60_000);
}

const untilEnded = (ids: string[]) =>
  vi.waitUntil(() => ids.every((id) => !/State:\s[^Z]/.test(readProc(`${id}/status`))), 60_000);

/** In place of a wait until they go stale. */
function ageLocks(cache: string): void {
  for (const name of readdirSync(cache)) if (name.endsWith(".lock")) utimesSync(join(cache, name), 0, 0);
}

test("what conda-forge installs is found, works, and is exactly what was pinned", async () => {
  const real = cacheFolder();
  const cache = useEmptyCache();
  for (const name of readdirSync(real).filter((name) => name.startsWith("micromamba-")))
    symlinkSync(join(real, name), join(cache, name));
  const prefix = await installPrefix("bubblewrap", quiet, never);
  const { home, program, version } = await findToolchain("bubblewrap");
  expect(home).toBe(prefix);
  expect(await runTool(program, ["--version"])).toContain(version);
  const pinned = await readChecksums(packageListOf("bubblewrap", "linux-64"));
  expect(readdirSync(join(prefix, "conda-meta")).filter((name) => name !== "history")).toEqual(
    [...pinned.keys()].map((name) => name.replace(/.*\/(.*)\.conda/, "$1.json")).sort(),
  );
});

test("an installer and its child die with their owner, and the next attempt deletes what they left", async () => {
  const cache = useEmptyCache();
  const untilStarted = useEndlessClient();
  const owner = otherProcess(
    `require("./conda").installPrefix("valkey", () => {}, new AbortController().signal)`,
  );
  const ids = await untilStarted();
  owner.signal("SIGKILL");
  await untilEnded(ids);
  expect(await findPrefix("valkey")).toBeUndefined();

  ageLocks(cache);
  useClient("exit 1");
  await expect(installPrefix("valkey", quiet, never)).rejects.toThrow("exit code 1");
  expect(readdirSync(cache)).toEqual([]);
});

test("an install that is called off ends with that reason, and leaves nothing", async () => {
  const cache = useEmptyCache();
  const untilStarted = useEndlessClient();
  const [leaving, reason] = [new AbortController(), new Error("left")];
  const installing = ensureToolchain("mono-6", quiet, leaving.signal);
  const ids = await untilStarted();
  leaving.abort(reason);
  await expect(installing).rejects.toBe(reason);
  expect(readdirSync(cache)).toEqual([]);
  await untilEnded(ids);
});

test("a suspended set-up is overtaken, cannot write into the finished folder, and then takes that folder", async () => {
  const cache = useEmptyCache();
  const log = join(scratchFolder(), "log");
  const first = otherProcess(`const { mkdirSync, writeFileSync } = require("node:fs");
    require("./cache").buildOnce("thing", { files: [], facts: [] }, new AbortController().signal, async (folder) => {
      writeFileSync(${JSON.stringify(log)}, String(process.pid));
      process.kill(process.pid, "SIGSTOP");
      mkdirSync(folder + "/late", { recursive: true });
    }).then((folder) => writeFileSync(${JSON.stringify(log)}, folder))`);
  const isSuspended = () =>
    existsSync(log) && /State:\sT/.test(readProc(`${readFileSync(log, "utf8")}/status`));
  await vi.waitUntil(isSuspended, 60_000);

  ageLocks(cache);
  const folder = await buildOnce("thing", { files: [], facts: [] }, never, async () => {});
  first.signal("SIGCONT");
  expect(await first.exited).toEqual([0, null]);
  expect(readFileSync(log, "utf8")).toBe(folder);
  expect(readdirSync(folder)).toEqual([".complete"]);
  expect(readdirSync(cache).map((name) => join(cache, name))).toEqual([folder]);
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
