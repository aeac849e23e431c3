import { existsSync } from "node:fs";
import { text } from "node:stream/consumers";
import { defaultLimits, START_SECONDS } from "../limits";
import type { Toolchain } from "../toolchains/toolchain";
import { within } from "../within";
import { createJail } from "./jail";
import { findWrapper } from "./util-linux";

/** Starts a real jail. Gives what went wrong, or undefined when nothing did. */
export async function probeJail(bubblewrap: Toolchain, signal: AbortSignal): Promise<string | undefined> {
  if (!existsSync(`/proc/self/task/${process.pid}/children`)) {
    return "This kernel does not list a process's children (CONFIG_PROC_CHILDREN), so a jail cannot be watched.";
  }
  try {
    const jail = await createJail(bubblewrap, defaultLimits);
    const { program } = await findWrapper("prlimit");
    const probe = await jail.launch({ program, args: ["--version"], environment: {}, mounts: [] });
    (await probe.channel).resume();
    const [{ code }, , complaint] = await within("a trial jail", START_SECONDS, signal, () =>
      Promise.all([probe.ended, ...probe.printed.map((stream) => text(stream))]),
    ).finally(() => probe.kill());
    return code === 0 ? undefined : complaint?.trim() || "Bubblewrap failed without a word.";
  } catch (error) {
    signal.throwIfAborted();
    return (error as Error).message;
  }
}
