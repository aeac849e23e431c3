import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

const CACHES = "/sys/devices/system/cpu/cpu0/cache";

/**
 * .NET sizes its young generation by the processor's largest cache, which it reads from /sys. The jail has no /sys,
 * and the runtime's guess without it (2 MB, where 16 MB was right) changes what allocating costs. So we work out
 * here what it would have chosen: 4/5 of 5/8 of that cache (`get_gen0_min_size` in the runtime's gc.cpp).
 */
export const youngGenerationBytes = largestCacheBytes() / 2 || undefined;

function largestCacheBytes(): number {
  if (!existsSync(CACHES)) return 0;
  const sizes = readdirSync(CACHES)
    .map((name) => join(CACHES, name, "size"))
    .filter((file) => existsSync(file))
    // The kernel writes sizes such as "32768K".
    .map((file) => Number.parseInt(readFileSync(file, "utf8")) * 1024);
  return Math.max(0, ...sizes);
}
