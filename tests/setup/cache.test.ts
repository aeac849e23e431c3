import { existsSync, readdirSync, renameSync, statSync } from "node:fs";
import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { packageRoot } from "../../sandbox-server/package-root";
import { buildOnce, cacheFolder, cacheProblem, findBuilt } from "../../sandbox-server/toolchains/cache";
import { closedToJail } from "../../sandbox-server/toolchains/permissions";
import { never } from "../support/signal";
import { scratchFolder, setVariable, useEmptyCache, writeFiles } from "./support";

const nothing = { files: [], facts: [] };
const writeProduct = (folder) => writeFile(join(folder, "product"), "whole");

function actAsRoot() {
  const getuid = vi.spyOn(process, "getuid").mockReturnValue(0);
  onTestFinished(() => getuid.mockRestore());
}

test("a folder is built once, where it stays", async () => {
  useEmptyCache();
  const build = vi.fn(writeProduct);
  expect(await findBuilt("thing", nothing)).toBeUndefined();
  const folder = await buildOnce("thing", nothing, never, build);
  expect(await buildOnce("thing", nothing, never, build)).toBe(folder);
  expect(await findBuilt("thing", nothing)).toBe(folder);
  expect(build.mock.calls).toEqual([[folder]]);
});

test("the key follows names, content and facts, but not where the inputs lie", async () => {
  useEmptyCache();
  const folderFor = (files, facts = ["a", "b"]) =>
    buildOnce("thing", { files: [join(scratchFolder(files), "src")], facts }, never, writeProduct);

  const first = await folderFor({ "src/deep/A.java": "one" });
  expect(await folderFor({ "src/deep/A.java": "one" })).toBe(first);
  expect(await folderFor({ "src/deep/A.java": "two" })).not.toBe(first);
  expect(await folderFor({ "src/deep/B.java": "one" })).not.toBe(first);
  expect(await folderFor({ "src/deep/A.java": "one" }, ["ab"])).not.toBe(first);
});

test("a folder that version 0.1 finished stays in use", async () => {
  const cache = useEmptyCache();
  const folder = await buildOnce("thing", nothing, never, writeProduct);
  const old = join(cache, /thing-[0-9a-f]{12}/.exec(folder)[0]);
  renameSync(folder, old);
  expect(await findBuilt("thing", nothing)).toBe(old);
});

test("a build that fails leaves nothing behind", async () => {
  const cache = useEmptyCache();
  const failing = buildOnce("thing", nothing, never, async (folder) => {
    await writeProduct(folder);
    throw new Error("no luck");
  });
  await expect(failing).rejects.toThrow("no luck");
  expect(readdirSync(cache)).toEqual([]);
});

test("a wait for another build ends with its signal, and leaves that build alone", async () => {
  useEmptyCache();
  const leaving = new AbortController();
  const second = vi.fn(writeProduct);
  const folder = await buildOnce("thing", nothing, never, async (folder) => {
    await writeProduct(folder);
    const waiting = buildOnce("thing", nothing, leaving.signal, second, () =>
      setImmediate(() => leaving.abort(new Error("left"))),
    );
    await expect(waiting).rejects.toThrow("left");
  });
  expect(second).not.toHaveBeenCalled();
  expect(readdirSync(folder).sort()).toEqual([".complete", "product"]);
});

test("a cache that cannot be written is named, with the setting that moves it", async () => {
  const cache = join(scratchFolder({ file: "" }), "file", "cache");
  setVariable("BENCHBOOK_CACHE", cache);
  await expect(buildOnce("thing", nothing, never, writeProduct)).rejects.toThrow(
    `Cannot write to the cache folder ${cache} (ENOTDIR). Set BENCHBOOK_CACHE`,
  );
});

test("the cache lies outside the checkout: in the user's cache folder, or in the system's for root", () => {
  setVariable("BENCHBOOK_CACHE", undefined);
  setVariable("XDG_CACHE_HOME", "/home/reader/.cache");
  const getuid = vi.spyOn(process, "getuid").mockReturnValue(1000);
  expect(cacheFolder()).toBe("/home/reader/.cache/benchbook");
  getuid.mockRestore();
  actAsRoot();
  expect(cacheFolder()).toBe("/var/cache/benchbook");
  expect(cacheFolder()).not.toContain(packageRoot);
});

test("what root builds is open to the jail's user, whatever the umask", async () => {
  setVariable("BENCHBOOK_CACHE", join(scratchFolder(), "new", "cache"));
  actAsRoot();
  const umask = process.umask(0o077);
  onTestFinished(() => void process.umask(umask));

  const folder = await buildOnce("thing", nothing, never, async (folder) =>
    writeFiles(folder, { "bin/tool": "" }),
  );
  expect(await closedToJail(join(folder, "bin/tool"))).toBeUndefined();
  expect(statSync(join(folder, "bin/tool")).mode & 0o777).toBe(0o755);
});

test("root is told when a folder keeps the jail's user out of the cache", async () => {
  const home = join(scratchFolder(), "home");
  const umask = process.umask(0o077);
  writeFiles(home, { file: "" });
  process.umask(umask);
  setVariable("BENCHBOOK_CACHE", join(home, "cache"));
  actAsRoot();
  expect(await cacheProblem()).toContain(`${home} keeps that user out`);
  expect(existsSync(join(home, "cache"))).toBe(false);
});
