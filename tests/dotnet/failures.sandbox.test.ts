import { describe, expect, it } from "vitest";
import { allRuntimes, caseNamed, useCSharp } from "./support";

const MB = 2 ** 20;
const csharp = useCSharp({ memoryBytes: 400 * MB, diskBytes: 16 * MB, processes: 64 });

describe.each(allRuntimes)("on %s", (runtime) => {
  it("fails each case in its own way, and keeps the one that works", async () => {
    const result = await csharp.run(
      `public class Trouble {
        [Benchmark] public int Works() => 1;
        [Benchmark] public int Throws() => Parse("x");
        [MethodImpl(MethodImplOptions.NoInlining)] int Parse(string text) => int.Parse(text) + 1;
        [GlobalSetup(Target = nameof(BadSetUp))] public void Prepare() => throw new IOException("no data");
        [Benchmark] public void BadSetUp() { }
        [Benchmark] public async Task ThrowsLater() { await Task.Yield(); throw new Exception("later"); }
        [Benchmark] public void OtherThread() { new Thread(() => throw new Exception("elsewhere")).Start(); Thread.Sleep(-1); }
        [Benchmark] public void Exits() => Environment.Exit(7);
        [Benchmark] public int Overflows() => Overflows() + 1;
        [Benchmark] public void Crashes() => Marshal.Copy(new byte[8], 0, (IntPtr)(1L << 46), 8);
      }`,
      { runtime },
    );
    expect(result.status).toBe("failed");
    expect(caseNamed(result, "Works").status).toBe("ok");
    expect(caseNamed(result, "Throws")).toMatchObject({
      line: 4,
      message: expect.stringMatching(
        /FormatException.*at Trouble.Parse, line 4\n +at Trouble.Throws, line 3$/s,
      ),
    });
    expect(caseNamed(result, "BadSetUp")).toMatchObject({
      line: 5,
      message: "System.IO.IOException: no data\n   at Trouble.Prepare, line 5",
    });
    expect(caseNamed(result, "ThrowsLater")).toMatchObject({
      line: 7,
      message: expect.stringContaining("Trouble.ThrowsLater"),
    });
    expect(caseNamed(result, "OtherThread")).toMatchObject({
      line: 8,
      message: expect.stringContaining("elsewhere"),
    });
    expect(caseNamed(result, "Exits").message).toContain("exit code 7");
    expect(caseNamed(result, "Overflows").message).toMatch(/stack ?overflow/i);
    expect(caseNamed(result, "Crashes").message).toContain("crashed");
    for (const { message = "" } of result.cases) expect(message).not.toMatch(/Benchbook|\/\w+\//);
  });

  it.each([
    ["memory", "var all = new List<byte[]>(); while (true) all.Add(new byte[1 << 20]);"],
    [
      "memory",
      "Keep.Head = null; while (true) Keep.Head = new object[] { Keep.Head, new byte[500] }; class Keep { public static object Head; }",
    ],
    ["processes", "while (true) new Thread(() => Thread.Sleep(-1)) { IsBackground = true }.Start();"],
    ["disk", `using var file = File.Create("big"); while (true) file.Write(new byte[1 << 20], 0, 1 << 20);`],
  ])("names the %s limit", async (limit, source) => {
    const result = await csharp.run(source, { runtime });
    expect(result, `${result.message}\n${result.output}`).toMatchObject({ status: "limit", limit });
  });

  it("fails a program when a thread that the runtime does not know crashes", async () => {
    const result = await csharp.run(
      `pthread_create(out _, IntPtr.Zero, dlsym(IntPtr.Zero, "abort"), IntPtr.Zero);
      Thread.Sleep(-1);
      [DllImport("libdl.so.2")] static extern IntPtr dlsym(IntPtr library, string name);
      [DllImport("libpthread.so.0")] static extern int pthread_create(out IntPtr id, IntPtr how, IntPtr start, IntPtr state);`,
      { runtime },
    );
    expect(result).toMatchObject({ status: "failed", message: expect.stringContaining("runtime crashed") });
  });

  it("names a missing library without the folders that it searched", async () => {
    const { message } = await csharp.run(`Go(); [DllImport("nowhere")] static extern void Go();`, {
      runtime,
    });
    expect(message).toMatch(/DllNotFoundException.*nowhere/);
    expect(message).not.toContain("/");
  });
});

it("points into a constructor, an initialiser or a source that throws", async () => {
  const work = "[Benchmark] public int Work() => 1;";
  const broken = await csharp.run(`public class B {\nint[] data = new int[int.Parse("-1")];\n${work} }`);
  expect(broken.cases).toMatchObject([
    { line: 2, message: expect.stringMatching(/^System.OverflowException/) },
  ]);

  const source = `public class B { [ParamsSource(nameof(Values))] public int N;\npublic int[] Values => throw new Exception("dry");\n${work} }`;
  expect(await csharp.run(source)).toMatchObject({
    status: "failed",
    message: expect.stringMatching(/dry.*line 2/s),
  });
});

it("survives source that is nested too deeply for the compiler", async () => {
  const deep = await csharp.run(`var x = ${"(".repeat(50_000)}1${")".repeat(50_000)};`);
  expect(deep.status).not.toBe("ok");
  expect(deep.fault).toBeUndefined();
  await csharp.succeed("Write(1);");
});

it("refuses by name a parameter that no result can keep", async () => {
  const source = `public class A { [Params(1)] public int __proto__; [Benchmark] public int F() => __proto__; }`;
  expect(await csharp.run(source)).toMatchObject({
    status: "failed",
    message: expect.stringContaining("called __proto__"),
  });
});
