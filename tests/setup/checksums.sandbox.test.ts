import { once } from "node:events";
import { appendFileSync, existsSync, readdirSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { glob } from "tinyglobby";
import { expect, onTestFinished, test, vi } from "vitest";
import { packageRoot } from "../../sandbox-server/package-root";
import { condaPackages } from "../../sandbox-server/toolchains/catalogue";
import { readChecksums, sha256Of, verify } from "../../sandbox-server/toolchains/checksums";
import {
  condaClient,
  installPackages,
  installPrefix,
  packageListOf,
} from "../../sandbox-server/toolchains/conda";
import { findToolchain } from "../../sandbox-server/toolchains/find";
import { fetchJars, jarListOf } from "../../sandbox-server/toolchains/maven";
import { runTool } from "../../sandbox-server/toolchains/run-tool";
import { never } from "../support/signal";
import { fakePlatform, quiet, scratchFolder, setVariable, useEmptyCache } from "./support";

const [name, version] = condaPackages.valkey[0].split("==");
const NAME = `${name}-${version}-0.tar.bz2`;
const facts = { name, version, build: "0", build_number: 0, depends: [], subdir: "noarch" };

/** A mirror of conda-forge with one package. Its index always agrees with what it serves. */
async function useMirror() {
  const contents = scratchFolder({
    "info/index.json": JSON.stringify(facts),
    "info/files": "tool\n",
    tool: "",
  });
  const archive = join(scratchFolder(), NAME);
  await runTool("tar", ["-cjf", archive, "info", "tool"], { cwd: contents });
  const server = createServer(async ({ url }, response) => {
    const bytes = readFileSync(archive);
    const listed = { [NAME]: { ...facts, size: bytes.length, sha256: await sha256Of(archive) } };
    if (url.endsWith("/repodata.json"))
      response.end(JSON.stringify({ packages: url.includes("noarch") ? listed : {} }));
    else if (url === `/conda-forge/noarch/${NAME}`) response.end(bytes);
    else response.writeHead(404).end();
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  onTestFinished(() => void server.close().closeAllConnections());
  for (const client of ["CONDA", "MAMBA"])
    setVariable(`${client}_CHANNEL_ALIAS`, `http://127.0.0.1:${server.address().port}`);

  const pinned = new Map([[`noarch/${NAME}`, await sha256Of(archive)]]);
  const folder = scratchFolder();
  const install = async () => installPackages(await condaClient(quiet, never), pinned, folder, never);
  return { server, archive, folder, install };
}

test("a pinned package comes through the user's mirror, and no download is kept", async () => {
  const { folder, install } = await useMirror();
  await install();
  expect(readdirSync(folder)).toEqual(["env"]);
  expect(existsSync(join(folder, "env/tool"))).toBe(true);
});

test("a package with one more byte is refused by name, although the mirror's index vouches for it", async () => {
  const { archive, folder, install } = await useMirror();
  appendFileSync(archive, "\0");
  await expect(install()).rejects.toThrow(`The SHA-256 of noarch/${NAME} is ${await sha256Of(archive)}, not`);
  expect(existsSync(join(folder, "env"))).toBe(false);
});

test("the client's own reason for a failure is in the message", async () => {
  const { server, install } = await useMirror();
  server.removeAllListeners("request").on("request", (_, response) => response.writeHead(403).end());
  await expect(install()).rejects.toThrow(/403|127\.0\.0\.1/);
});

test("a jar with one more byte is refused by name, and nothing is kept", async () => {
  const [jdk, pom] = [
    await findToolchain("jdk-25"),
    join(packageRoot, "sandbox-server/runtimes/jvm/pom.xml"),
  ];
  const jars = await fetchJars(pom, jdk, quiet, never);
  const cache = useEmptyCache();
  const script = `[ "$1" = --version ] || { cp ${jars}/*.jar . && echo >> jmh-core.jar; }`;
  setVariable("PATH", scratchFolder({ mvn: `#!/bin/sh\nPATH=/usr/bin:/bin\n${script}\n` }));
  await expect(fetchJars(pom, jdk, quiet, never)).rejects.toThrow("The SHA-256 of jmh-core.jar is");
  expect(readdirSync(cache)).toEqual([]);
});

test("a file too many or too few is refused by name", () => {
  const [one, two] = [["a.jar"], ["a.jar", "b.jar"]].map(
    (names) => new Map(names.map((name) => [name, "0"])),
  );
  expect(() => verify(two, one)).toThrow("no checksum for b.jar");
  expect(() => verify(one, two)).toThrow("b.jar was not among the downloads");
});

test("on a platform with no list, the channel's checksums are used, and the user is told", async () => {
  await useMirror();
  useEmptyCache();
  fakePlatform("freebsd");
  const progress = vi.fn();
  expect(existsSync(join(await installPrefix("valkey", progress, never), "tool"))).toBe(true);
  expect(progress).toHaveBeenCalledWith(
    expect.stringContaining("the channel's checksums: Benchbook has none"),
  );
});

test("the lists have the versions of the catalogue, and each pom has one", async () => {
  for (const [id, [main]] of Object.entries(condaPackages)) {
    const names = [...(await readChecksums(packageListOf(id, "linux-64"))).keys()];
    expect(names).toContainEqual(expect.stringContaining(`/${main.replace("==", "-")}-`));
  }
  for (const pom of await glob("{sandbox-server,bench}/**/*pom.xml", { cwd: packageRoot, absolute: true }))
    expect((await readChecksums(jarListOf(pom))).size).toBeGreaterThan(0);
});
