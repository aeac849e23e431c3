import { afterAll, beforeAll, describe, expect, test, vi } from "vitest";
import { tookTurns } from "../../src/core/verdicts/compare";
import { javaBenchmark } from "../support/java";
import { useSandbox } from "../support/sandbox";
import { never } from "../support/signal";
import { isAlive, jvms } from "./processes";

const MB = 2 ** 20;

const program = (body: string) => ({
  language: "csharp" as const,
  source: `using System.Runtime.InteropServices;
    ${body}
    [DllImport("libc")] static extern nint mmap(nint at, long length, int access, int flags, int file, long offset);
    [DllImport("libc")] static extern int prctl(int option, long value);
    [DllImport("libc")] static extern int munmap(nint at, long length);
    [DllImport("libc")] static extern int socketpair(int family, int type, int protocol, int[] pair);
    [DllImport("libc")] static extern long syscall(long number, long argument);`,
});

const share = (megabytes: number) => `
  var megabyte = new byte[1 << 20];
  using (var file = File.Create("/dev/shm/held")) for (int i = 0; i < ${megabytes}; i++) file.Write(megabyte);`;

describe("memory that no rlimit covers", () => {
  const { run } = useSandbox({ memoryBytes: 200 * MB, processes: 64 });

  const holdBoth = `
    var file = File.Create("/dev/shm/held");
    File.Delete("/dev/shm/held");
    var data = new byte[110 << 20];
    Array.Fill(data, (byte)1);
    file.Write(data);
    Thread.Sleep(60_000);
    GC.KeepAlive((file, data));`;
  const endThread = process.arch === "x64" ? 60 : 93;

  test.each([
    ["a deleted file of shared memory that is not mapped", holdBoth],
    [
      "a process whose first thread has ended",
      `new Thread(() => { ${holdBoth} }).Start(); syscall(${endThread}, 0);`,
    ],
    [
      "shared mappings of which little is left, in a process that is not dumpable",
      "prctl(4, 0); for (int i = 0; i < 60; i++) munmap(mmap(0, 4 << 20, 3, 0x8021, -1, 0) + 65536, (4 << 20) - 65536);",
    ],
    [
      "more mappings than can be checked",
      "for (int i = 0; i < 60_000; i++) mmap(0, 4096, i % 2, 0x22, -1, 0);",
    ],
    ["local sockets", "for (int i = 0; i < 1000; i++) socketpair(1, 1, 0, new int[2]);"],
    [
      "page tables",
      `var zeros = mmap(0, 1L << 37, 1, 0x4022, -1, 0);
      for (long at = 0; at < 1L << 37; at += 2 << 20) Marshal.ReadByte(zeros + (nint)at);`,
    ],
    [
      "empty files",
      `${share(140)}
      for (int i = 0; i < 70_000; i++) File.OpenHandle($"{i}", FileMode.Create, FileAccess.Write).Dispose();`,
    ],
  ])("is counted for %s", async (_what, body) => {
    const { result } = await run(program(`${body} Thread.Sleep(60_000);`));
    // The runtime's own complaint would follow this sentence.
    const message = "The code ran out of memory. The limit is 200 MB, the runtime included.";
    expect(result).toMatchObject({ status: "limit", limit: "memory", message });
  });

  test("is refused where it could not be counted", async () => {
    const { result } = await run(
      program(`
        using var zeros = File.Open("/dev/zero", FileMode.Open, FileAccess.ReadWrite, FileShare.ReadWrite);
        Console.WriteLine(mmap(0, 1 << 26, 3, 0x21, -1, 0));
        Console.WriteLine(mmap(0, 4096, 3, 0x01, (int)zeros.SafeFileHandle.DangerousGetHandle(), 0));
        Console.WriteLine(zeros.ReadByte());`),
    );
    expect(result.output, result.message).toBe("-1\n-1\n0\n");
  });

  test("is counted once for a file that is mapped several times", async () => {
    const { result } = await run(
      program(`
        using var file = System.IO.MemoryMappedFiles.MemoryMappedFile.CreateNew(null, 60 << 20);
        var views = Enumerable.Range(0, 4).Select(_ => file.CreateViewAccessor()).ToList();
        foreach (var view in views) for (int at = 0; at < 60 << 20; at += 4096) view.Write(at, 1);
        Thread.Sleep(300);
        GC.KeepAlive(views);`),
    );
    expect(result.status, result.message).toBe("ok");
  });
});

describe("on a machine of 1 GB", () => {
  beforeAll(() => void vi.stubEnv("BENCHBOOK_MAX_TOTAL_MEMORY_MB", "1024"));
  afterAll(() => void vi.unstubAllEnvs());
  const context = useSandbox();
  const { run } = context;

  test("spares and compilers give way to a case", async () => {
    await context.sandbox.warm("jdk-25", never);
    const idle = [...jvms("harness.jar"), ...jvms("compiler.jar")];
    expect(idle).not.toEqual([]);
    const stop = new AbortController();
    const running = run(program(`${share(440)} Thread.Sleep(60_000);`), { signal: stop.signal });
    await expect.poll(() => idle.filter(isAlive).length).toBeLessThan(idle.length);
    stop.abort();
    expect((await running).result.status).toBe("cancelled");
  });

  test("ZGC has its heap, counted once", async () => {
    const { result } = await run({
      ...javaBenchmark(`@Benchmark public void f() throws Exception { Thread.sleep(300); }`),
      runtime: "jdk-17",
      knobs: { collector: "z" },
    });
    expect(result.status, result.message).toBe("ok");
  });

  test("the limit that is named is the one that holds", async () => {
    const { result } = await run(program("Console.Write(new byte[600 << 20].Length);"));
    expect(result).toMatchObject({
      limit: "memory",
      message: expect.stringContaining("The limit is 512 MB"),
    });
  });
});

describe("on a machine where three cases fit only while they are empty", () => {
  beforeAll(() => void vi.stubEnv("BENCHBOOK_MAX_TOTAL_MEMORY_MB", "1280"));
  afterAll(() => void vi.unstubAllEnvs());
  const { run } = useSandbox();

  test("they start again in smaller batches, and each gets its answer", async () => {
    const { result, events } = await run({
      language: "csharp",
      preset: "as-written",
      source: `[SimpleJob(RunStrategy.Monitoring, warmupCount: 1, iterationCount: 2)] public class Hoard {
        [Params(1, 2, 3)] public int Copy;
        byte[] held = new byte[280 << 20];
        [GlobalSetup] public void Touch() => Array.Fill(held, (byte)1);
        [Benchmark] public void Hold() => Thread.Sleep(100);
      }`,
    });
    expect(result.status, result.message).toBe("ok");
    expect(events.filter(({ type }) => type === "cases")).toHaveLength(2);
    expect(result.cases.map(({ launches }) => launches)).toEqual([[2], [2], [2]]);
    const [first, second, third] = result.cases;
    expect([tookTurns(first, second), tookTurns(first, third)]).toEqual([true, false]);
  });
});
