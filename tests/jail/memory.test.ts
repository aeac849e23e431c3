import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir, totalmem } from "node:os";
import { dirname, join } from "node:path";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { limitsWithin, slotMemoryBytes, totalMemoryBytes } from "../../sandbox-server/jail/memory-budget";
import { MemoryWatchdog } from "../../sandbox-server/jail/memory-watchdog";
import { processRlimit } from "../../sandbox-server/jail/process-limit";
import { threadsOf } from "../../sandbox-server/jail/process-tree";
import { defaultLimits } from "../../sandbox-server/limits";

const MB = 2 ** 20;

describe("the machine's memory", () => {
  function rootWith(files: Record<string, string | number>) {
    const root = mkdtempSync(join(tmpdir(), "root-"));
    onTestFinished(() => rmSync(root, { recursive: true }));
    for (const [path, text] of Object.entries(files)) {
      mkdirSync(dirname(join(root, path)), { recursive: true });
      writeFileSync(join(root, path), `${text}\n`);
    }
    return root;
  }

  test.each([
    ["0::/a/b", { "a/b/memory.max": "max", "a/memory.max": 700 * MB }],
    ["0::/a", { "a/memory.max": 800 * MB, "a/memory.high": 700 * MB }],
    ["4:memory:/not/mounted\n0::/", { "memory/memory.limit_in_bytes": 700 * MB }],
  ])("is the least of the limits above the cgroup %j", (membership, limits) => {
    const files = Object.entries(limits).map(([path, limit]) => [`sys/fs/cgroup/${path}`, limit]);
    const root = rootWith({ "proc/self/cgroup": membership, ...Object.fromEntries(files) });
    expect(totalMemoryBytes({}, root)).toBe(700 * MB);
  });

  test("can be lowered by the operator, and not raised", () => {
    const stated = (value: string) =>
      totalMemoryBytes({ BENCHBOOK_MAX_TOTAL_MEMORY_MB: value }, rootWith({}));
    expect([stated("900"), stated("99999999")]).toEqual([900 * MB, totalmem()]);
    for (const wrong of ["2GB", "0", ""]) expect(() => stated(wrong)).toThrow("must be a whole number");
  });

  test.each([
    [1024, 1, 512, 512],
    [2048, 1, 1536, 1536],
    [4096, 1, 3072, 2048],
    [4096, 4, 768, 768],
  ])("of %d MB gives each of %d slots %d MB, and a case %d", (total, slots, slot, limit) => {
    expect(slotMemoryBytes(total * MB, slots)).toBe(slot * MB);
    expect(limitsWithin(slot * MB, defaultLimits).memoryBytes).toBe(limit * MB);
  });

  test("is refused by name where no runtime could start", () => {
    expect(() => slotMemoryBytes(512 * MB, 1)).toThrow("512 MB of memory is too little for a run");
    expect(() => slotMemoryBytes(2048 * MB, 8)).toThrow("Use fewer slots");
  });
});

describe("the watchdog", () => {
  /** Jails with a limit of 100 each and 150 together, from the oldest to the newest. */
  function watching(traits: Record<string, object>) {
    vi.useFakeTimers();
    onTestFinished(() => void vi.useRealTimers());
    const watchdog = new MemoryWatchdog(100, 150);
    const kills: string[] = [];
    const jails = Object.entries(traits).map(([name, own]) => {
      const jail = {
        ...{ heldBytes: 0, scratchBytes: 0, isFrozen: false, awakeMilliseconds: 1000, ...own },
        usage: vi.fn(() => jail),
        killForMemory: (cause) => kills.push(`${name} ${cause}`),
      };
      watchdog.watch(jail);
      return jail;
    });
    return { jails, kills, tick: () => vi.advanceTimersByTime(100) };
  }

  test("ends a jail that passes its own limit, and nobody else for that memory", () => {
    const { kills, tick } = watching({
      large: { heldBytes: 101 },
      other: { heldBytes: 90, scratchBytes: 60 },
    });
    tick();
    tick();
    expect(kills).toEqual(["large own"]);
  });

  test("ends idle spares first, then compilers at work, then cases, and no more than it must", () => {
    const { jails, kills, tick } = watching({
      spare: { heldBytes: 30, givesWay: true, isFrozen: true },
      compiler: { heldBytes: 30, givesWay: true },
      first: { heldBytes: 100 },
      second: { heldBytes: 10, isFrozen: true },
    });
    tick();
    expect(kills).toEqual(["spare shared"]);
    jails[2].scratchBytes = 45;
    tick();
    expect(kills).toEqual(["spare shared", "compiler shared", "second shared"]);
  });

  test("checks a frozen jail once it has run for a while, and else seldom", () => {
    const { jails, tick } = watching({ frozen: { isFrozen: true, awakeMilliseconds: 0 } });
    const [jail] = jails;
    const checks = [5, 50, 55].map((milliseconds) => {
      jail.awakeMilliseconds = milliseconds;
      tick();
      return jail.usage.mock.calls.length;
    });
    expect(checks).toEqual([0, 1, 1]);
    vi.advanceTimersByTime(2000);
    expect(jail.usage).toHaveBeenCalledTimes(2);
  });
});

test("the process limit leaves room for the user's other threads before Linux 5.14", () => {
  const ownThreads = threadsOf(process.pid).length;
  for (const kernel of ["5.14.0-70.el9", "6.1.0"]) expect(processRlimit(4, kernel)).toBe(4);
  for (const kernel of ["4.18.0-553.el8", "5.4.0", "5.13.19"])
    expect(processRlimit(4, kernel)).toBeGreaterThan(ownThreads + 4);
});
