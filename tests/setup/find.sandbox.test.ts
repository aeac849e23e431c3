import { chmodSync, existsSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { findToolchain } from "../../sandbox-server/toolchains/find";
import { bubblewrap, dotnet, jdk, mono } from "../../sandbox-server/toolchains/kinds";
import { fakePlatform, scratchFolder, setVariable, useEmptyCache } from "./support";

const jdk21 = { release: 'JAVA_VERSION="21.0.4"\n', "bin/java": "", "bin/javac": "" };

describe("a JDK", () => {
  test("is found through JAVA_HOME", async () => {
    useEmptyCache();
    const home = scratchFolder(jdk21);
    setVariable("JAVA_HOME", home);
    expect(await findToolchain("jdk-21")).toMatchObject({ home, version: "21.0.4" });
  });

  test.each([
    ["is of another version", { ...jdk21, release: 'JAVA_VERSION="2.1"\n' }],
    ["has no compiler", { release: jdk21.release, "bin/java": "" }],
    ["is not HotSpot", { ...jdk21, release: `${jdk21.release}JVM_VARIANT="Openj9"\n` }],
  ])("is passed over when it %s", async (_, files) => {
    expect(await jdk(21).inspect(scratchFolder(files))).toBeUndefined();
  });

  test("is passed over by root when the jail's user cannot reach it", async () => {
    useEmptyCache();
    const home = scratchFolder(jdk21);
    chmodSync(home, 0o700);
    setVariable("JAVA_HOME", home);
    const getuid = vi.spyOn(process, "getuid").mockReturnValue(0);
    onTestFinished(() => getuid.mockRestore());
    expect((await findToolchain("jdk-21"))?.home).not.toBe(home);
    getuid.mockReturnValue(1000);
    useEmptyCache();
    expect((await findToolchain("jdk-21"))?.home).toBe(home);
  });

  test("has Windows' names on Windows, and needs no mounts there", async () => {
    useEmptyCache();
    const home = scratchFolder({
      "bin/java.exe": `#!/bin/sh\necho 'openjdk full version "21.0.4+7"' >&2`,
      "bin/javac.exe": "",
    });
    setVariable("JAVA_HOME", home);
    fakePlatform("win32");
    expect(await findToolchain("jdk-21")).toMatchObject({ program: join(home, "bin/java.exe"), mounts: [] });
    expect(jdk(21).condaHome("prefix")).toBe(join("prefix", "Library", "lib", "jvm"));
  });
});

describe(".NET", () => {
  const runtime = (version) => ({ [`shared/Microsoft.NETCore.App/${version}/System.dll`]: "" });
  const files = {
    dotnet: "",
    ...runtime("10.0.9"),
    ...runtime("10.0.11"),
    ...runtime("10.1.0-rc.1"),
    ...runtime("8.0.3"),
  };

  test("is the newest release of the major version asked for", async () => {
    const home = scratchFolder({ ...files, "sdk/10.0.100/dotnet.dll": "" });
    expect((await dotnet(10, "sdk").inspect(home)).version).toBe("10.0.11");
    expect((await dotnet(8, "runtime").inspect(home)).version).toBe("8.0.3");
  });

  test("is no SDK without one of its own version", async () => {
    const home = scratchFolder({ ...files, "sdk/8.0.100/dotnet.dll": "" });
    expect(await dotnet(10, "sdk").inspect(home)).toBeUndefined();
  });

  test("keeps its owner's files out of the jail", async () => {
    const home = scratchFolder({ ...files, "corefx/cryptography/x509stores/my/key.pfx": "" });
    const { roots } = await dotnet(8, "runtime").inspect(home);
    expect(roots).toEqual([join(home, "dotnet"), join(home, "shared")]);
  });
});

test("of a prefix that Mono shares with other programs, only Mono's parts are taken", async () => {
  const { home } = await findToolchain("mono-6");
  const { roots } = await mono(6).inspect(home);
  expect(roots).toContain(join(home, "lib", "mono"));
  expect(roots.every((root) => /mono/i.test(root.replace(home, "")) && existsSync(root))).toBe(true);
});

describe("bubblewrap", () => {
  const withOptions = (options) =>
    scratchFolder({
      "bin/bwrap": `#!/bin/sh\n[ $1 = --help ] && echo '${options}' || echo bubblewrap 0.9.0\n`,
    });

  test("is suitable only with both of the options that close its writable mounts", async () => {
    expect(await bubblewrap.inspect(withOptions("--size --disable-userns"))).toMatchObject({
      version: "0.9.0",
    });
    expect(await bubblewrap.inspect(withOptions("--size --assert-userns-disabled"))).toBeUndefined();
  });

  test("is passed over when it is setuid", async () => {
    const home = withOptions("--size --disable-userns");
    chmodSync(join(home, "bin/bwrap"), 0o4755);
    expect(await bubblewrap.inspect(home)).toBeUndefined();
  });
});
