import { existsSync } from "node:fs";
import { join } from "node:path";
import { formatBytes } from "../../src/core/format";
import { defaultRuntimes, installables, type Installable } from "../../src/core/languages";
import { limitsWithin, slotMemoryBytes, totalMemoryBytes } from "../jail/memory-budget";
import { probeJail } from "../jail/probe";
import { countsThreadsByJail } from "../jail/process-limit";
import { findWrapper } from "../jail/util-linux";
import { readLimits } from "../limits";
import { packageRoot } from "../package-root";
import { cacheFolder, cacheProblem, prepareCache } from "../toolchains/cache";
import { toolsNeededBy } from "../toolchains/catalogue";
import { findToolchain } from "../toolchains/find";
import { never } from "../within";
import { namespaceAdvice } from "./namespace-advice";
import { platformProblem } from "./open-sandbox";

export interface Finding {
  subject: string;
  /** A `problem` stops runs on the default runtimes. Those do not need what is merely `absent`. */
  state: "ok" | "absent" | "problem";
  /** What was found, or what is wrong and what to do about it. */
  detail: string;
}

/** Looks at everything that a run needs. It installs nothing. */
export function examine(): Promise<Finding[]> {
  const defaults: Installable[] = defaultRuntimes;
  return Promise.all([
    finding("cache", lookAtCache(), "problem"),
    finding("jail", lookAtJail(), "problem"),
    finding("memory", lookAtMemory(), "problem"),
    ...installables.map((id) => finding(id, lookAtRuntime(id), defaults.includes(id) ? "problem" : "absent")),
    finding("site", lookAtSite(), "absent"),
  ]);
}

/** A look describes what it found, or rejects with advice. */
async function finding(subject: string, look: Promise<string>, ifWrong: Finding["state"]): Promise<Finding> {
  try {
    return { subject, state: "ok", detail: await look };
  } catch (error) {
    return { subject, state: ifWrong, detail: (error as Error).message };
  }
}

async function lookAtCache(): Promise<string> {
  if (!existsSync(cacheFolder())) await prepareCache();
  const problem = await cacheProblem();
  if (problem) throw new Error(problem);
  return cacheFolder();
}

const LOOSE_PROCESS_LIMIT =
  "Before Linux 5.14, the kernel counts all of a user's threads together. So a case can start several times more than its limit.";

async function lookAtJail(): Promise<string> {
  const problem = platformProblem();
  if (problem) throw new Error(problem);
  await findWrapper("prlimit");
  const bubblewrap = await findToolchain("bubblewrap");
  if (!bubblewrap) {
    throw new Error("No bubblewrap with --size and --disable-userns is installed. Run `benchbook setup`.");
  }
  const complaint = await probeJail(bubblewrap, never());
  const found = `bubblewrap ${bubblewrap.version} at ${bubblewrap.program}`;
  if (!complaint) return countsThreadsByJail() ? found : `${found}\n${LOOSE_PROCESS_LIMIT}`;
  const advice = (await cacheProblem()) ? "Mend the cache first." : namespaceAdvice(bubblewrap.program);
  throw new Error(`It does not start: ${complaint}\n${advice}`);
}

async function lookAtMemory(): Promise<string> {
  const total = totalMemoryBytes();
  const slot = slotMemoryBytes(total, 1);
  const { memoryBytes } = limitsWithin(slot, readLimits(process.env));
  return `${formatBytes(total)}, of which a run may use ${formatBytes(slot)} and one case ${formatBytes(memoryBytes)}`;
}

async function lookAtRuntime(id: Installable): Promise<string> {
  const advice = `Run \`benchbook setup ${id}\`.`;
  const toolchain = await findToolchain(id);
  if (!toolchain) throw new Error(`Not installed. ${advice}`);
  for (const tool of toolsNeededBy(id)) {
    if (!(await findToolchain(tool))) throw new Error(`It needs ${tool}, which is not installed. ${advice}`);
  }
  return `${toolchain.version} in ${toolchain.home}`;
}

async function lookAtSite(): Promise<string> {
  const site = join(packageRoot, "build");
  if (!existsSync(join(site, "index.html"))) throw new Error("Not built. Run `npm run build`.");
  return site;
}
