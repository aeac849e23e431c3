/** How much memory the jails may have, from the size of the machine. */
import { existsSync, readFileSync } from "node:fs";
import { totalmem } from "node:os";
import { join } from "node:path";
import { formatBytes } from "../../src/core/format";
import type { Limits } from "../limits";

const MB = 2 ** 20;
const VARIABLE = "BENCHBOOK_MAX_TOTAL_MEMORY_MB";
/** For the server, the system, the runtimes' own files, and what a guest takes between two checks. */
const RESERVE = { share: 0.25, leastBytes: 512 * MB };
/** A JVM with the usual heap needs this much. */
const LEAST_SLOT_BYTES = 400 * MB;

/** The machine's memory, or less where a cgroup or the operator says so. */
export function totalMemoryBytes(environment = process.env, root = "/"): number {
  const stated = environment[VARIABLE];
  if (stated !== undefined && !/^[1-9]\d*$/.test(stated))
    throw new Error(`${VARIABLE} must be a whole number above zero, not "${stated}".`);
  return Math.min(totalmem(), Number(stated ?? Infinity) * MB, ...cgroupLimits(root));
}

/** Those of our cgroup and of all above it, in either version. Node's `constrainedMemory` reads only our own. */
function cgroupLimits(root: string): number[] {
  const read = (...path: string[]): string =>
    existsSync(join(root, ...path)) ? readFileSync(join(root, ...path), "utf8") : "";
  const memberships = read("proc/self/cgroup").matchAll(/^\d+:(|memory):(.*)$/gm);
  return [...memberships].flatMap(([, controller = "", path = ""]) => {
    const files = controller ? ["memory.limit_in_bytes"] : ["memory.max", "memory.high"];
    const folders = path.split("/").map((_, depth, names) => names.slice(0, depth + 1).join("/"));
    return folders.flatMap((folder) =>
      files.map((file) => Number(read("sys/fs/cgroup", controller, folder, file)) || Infinity),
    );
  });
}

/** What the jails of one slot may hold together: its cases, its compilers and its spares. */
export function slotMemoryBytes(totalBytes: number, slots: number): number {
  const reserve = Math.max(totalBytes * RESERVE.share, RESERVE.leastBytes);
  const bytes = Math.floor((totalBytes - reserve) / slots / MB) * MB;
  if (bytes >= LEAST_SLOT_BYTES) return bytes;
  const [what, advice] =
    slots > 1 ? [`${slots} slots`, "Use fewer slots"] : ["a run", "Use a larger machine"];
  throw new Error(
    `${formatBytes(totalBytes)} of memory is too little for ${what}: ${formatBytes(reserve)} is kept for the server and the system, ` +
      `and a slot needs ${formatBytes(LEAST_SLOT_BYTES)}. ${advice}, or raise the cgroup's limit or ${VARIABLE}.`,
  );
}

/** No case is promised more than its slot has. The scratch folder is in memory too. */
export function limitsWithin(slotBytes: number, limits: Limits): Limits {
  return {
    ...limits,
    memoryBytes: Math.min(limits.memoryBytes, slotBytes),
    diskBytes: Math.min(limits.diskBytes, slotBytes / 2),
  };
}
