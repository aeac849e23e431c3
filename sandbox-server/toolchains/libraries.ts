import { execFile } from "node:child_process";
import { normalize } from "node:path";
import { promisify } from "node:util";

const run = promisify(execFile);

/**
 * The ELF loader and the shared libraries that these programs (or libraries) need, each at the path where
 * the loader will look for it inside a jail. A library that is not installed is left out.
 */
export async function sharedLibrariesOf(programs: string[]): Promise<string[]> {
  const loader = await systemLoader();
  const libraries = new Set([loader]);
  for (const program of programs) {
    // A jail has no /etc/ld.so.cache and no LD_LIBRARY_PATH, so this is ldd's question asked without them.
    const listing = await run(loader, ["--inhibit-cache", program], {
      env: { LD_TRACE_LOADED_OBJECTS: "1" },
    }).catch(() => ({ stdout: "" })); // The loader refuses scripts and static programs, which need nothing.
    for (const [, path] of listing.stdout.matchAll(/^\s*\S+ => (\/.*) \(0x\w+\)$/gm)) {
      libraries.add(normalize(path!));
    }
  }
  return [...libraries].sort();
}

/** Each processor has one loader, at a path that its ABI fixes. The shell is sure to be there and to name it. */
async function systemLoader(): Promise<string> {
  const { stdout } = await run("/bin/sh", ["-c", ""], { env: { LD_TRACE_LOADED_OBJECTS: "1" } });
  const loader = /^\s*(\/\S+) .*\(0x\w+\)$/m.exec(stdout)?.[1];
  if (!loader)
    throw new Error("Could not find glibc's loader. The jail needs a Linux that is built on glibc.");
  return loader;
}

/** Where the system keeps libraries that a runtime opens by name, and which no listing therefore shows. */
export async function systemLibrariesNamed(pattern: RegExp): Promise<string[]> {
  const { stdout } = await run("ldconfig", ["-p"], { env: { PATH: "/sbin:/usr/sbin:/usr/bin" } });
  const entries = [...stdout.matchAll(/^\s*(\S+) \(.*\) => (\/.*)$/gm)];
  return entries.filter(([, name]) => pattern.test(name!)).map(([, , path]) => path!);
}
