import { describe, expect, it } from "vitest";
import { allRuntimes, useCSharp } from "./support";

const csharp = useCSharp();

describe.each(allRuntimes)("on %s", (runtime) => {
  it("waits for whatever can be awaited", async () => {
    const result = await csharp.succeed(
      `public struct Nap : INotifyCompletion {
        public Task Task;
        public Nap GetAwaiter() => this;
        public bool IsCompleted => Task.IsCompleted;
        public void OnCompleted(Action next) => Task.ContinueWith(_ => next());
        public int GetResult() => 7;
      }
      public static class Extensions {
        public static TaskAwaiter GetAwaiter(this TimeSpan time) => Task.Delay(time).GetAwaiter();
      }
      public class Naps {
        bool isReady;
        async Task Prepare() { await Task.Delay(20); isReady = true; }
        Task Sleep() => isReady ? Task.Delay(10) : throw new Exception("not set up");
        [GlobalSetup] public ConfiguredTaskAwaitable SetUp() => Prepare().ConfigureAwait(false);
        [Benchmark] public ConfiguredTaskAwaitable Configured() => Sleep().ConfigureAwait(false);
        [Benchmark] public Nap Own() => new Nap { Task = Sleep() };
        [Benchmark] public TimeSpan Extended() => TimeSpan.FromMilliseconds(10);
        [Benchmark] public Task<Task> Nested() => Task.Factory.StartNew(Sleep);
      }`,
      { runtime },
    );
    expect(result.cases.map(({ mean }) => mean! > 4e6)).toEqual([true, true, true, true]);
    expect(result.cases[1]!.returned!.text).toBe("7");
  });

  it("refuses unfinished work that the return type hides", async () => {
    const { cases } = await csharp.run(
      `int[] data = { 2, 1 };
      IEnumerable<int> Items() { yield return 1; }
      [Benchmark] public object Query() => data.OrderBy(item => item);
      [Benchmark] public async Task<object> Iterator() { await Task.Yield(); return Items(); }
      [Benchmark] public object Deferred() => new Lazy<int>(() => 1);
      [Benchmark] public object Hidden() => Task.Delay(1);
      [Benchmark] public IList<int> Listed() => data.ToList();
      [Benchmark] public object Grouped() => data.ToLookup(item => item);`,
      { runtime },
    );
    expect(cases.map(({ message, status }) => message ?? status)).toEqual([
      expect.stringMatching(/^Query returns .*put off/),
      expect.stringMatching(/^Iterator returns an iterator/),
      expect.stringMatching(/^Deferred returns Lazy<Int32>/),
      expect.stringContaining("nothing would wait"),
      "ok",
      "ok",
    ]);
  });

  it("has the system's time zones, and reports its runtime", async () => {
    const { cases } = await csharp.succeed(
      `[Benchmark(OperationsPerInvoke = 4)] public int Hour() => TimeZoneInfo.ConvertTimeFromUtc(
        new DateTime(2020, 1, 1, 0, 0, 0, DateTimeKind.Utc), TimeZoneInfo.FindSystemTimeZoneById("Asia/Tokyo")).Hour;`,
      { runtime },
    );
    expect(cases[0]).toMatchObject({
      returned: { text: "9" },
      observed: {
        runtime: expect.stringContaining(` ${runtime.split("-")[1]}.`),
        collector: runtime === "mono-6" ? "SGen" : "workstation",
        operationsPerCall: "4",
        cpus: expect.stringMatching(/^\d+$/),
      },
    });
  });
});

it("gives classes of the same short name their full names", async () => {
  const { cases } = await csharp.succeed(`
    namespace Left { public struct Item { } } namespace Right { public struct Item { } }
    [GenericTypeArguments(typeof(Left.Item)), GenericTypeArguments(typeof(Right.Item)), GenericTypeArguments(typeof(int))]
    public class Box<T> { [Benchmark] public void Work() { } }`);
  expect(cases.map((item) => item.class)).toEqual(["Box<Left.Item>", "Box<Right.Item>", "Box<Int32>"]);
});

it("says which methods can reach a file, and which ask for the disk", async () => {
  const { cases } = await csharp.succeed(`namespace Disk;
    public interface ILog { void Save(); }
    public class Hasty : ILog { public void Save() => File.WriteAllText("a", ""); }
    public class Careful : ILog { public void Save() { using var file = File.Create("a"); file.Flush(true); } }
    public class Writes {
      FileStream plain; Stream through; byte[] data; ILog hasty = new Hasty(), careful = new Careful();
      static FileStream Open(string name, FileOptions options) {
        var file = new FileStream(name, FileMode.Create, FileAccess.Write, FileShare.None, 1, options);
        file.Flush(true);
        return file;
      }
      [GlobalSetup] public void SetUp() {
        plain = Open("plain", FileOptions.None);
        var options = FileOptions.WriteThrough;
        through = Open("through", options);
        File.WriteAllText("data", "x");
        data = File.ReadAllBytes("data");
      }
      void Put(Stream stream) { stream.Position = 0; stream.Write(data); }
      void Force() => plain?.Flush(flushToDisk: true);
      [Benchmark] public int InMemory() => data.Length;
      [Benchmark] public void Plain() { Put(plain); plain.Flush(); plain.Flush(false); }
      [Benchmark] public void Forced() { Put(plain); Force(); }
      [Benchmark] public void Through() => Put(through);
      [Benchmark] public void ByHasty() => hasty.Save();
      [Benchmark] public void ByCareful() => careful.Save();
    }`);
  expect(cases.map(({ files }) => files)).toEqual([undefined, "used", "synced", "synced", "used", "synced"]);
});

it("tells a file from its name, and from a map of plain memory", async () => {
  const { cases } = await csharp.succeed(`using System.IO.MemoryMappedFiles; using System.Xml.Linq;
    public class Uses {
      XDocument document = new(new XElement("a"));
      FileInfo info = new("a.txt");
      MemoryMappedViewAccessor memory = MemoryMappedFile.CreateNew(null, 64).CreateViewAccessor(),
        file = MemoryMappedFile.CreateFromFile(Path.GetTempFileName(), FileMode.Open, null, 64).CreateViewAccessor();
      [Benchmark] public string NoneName() => info.Extension + new DirectoryInfo("a").Name;
      [Benchmark] public void NoneStream() => document.Save(new MemoryStream());
      [Benchmark] public void NoneMap() { memory.Write(0, 1); memory.Flush(); }
      [Benchmark] public bool UsedInfo() => info.Exists;
      [Benchmark] public void UsedXml() => document.Save("a.xml");
      [Benchmark] public void UsedWriter() => System.Xml.XmlWriter.Create("b.xml").Dispose();
      [Benchmark] public void UsedMap() => file.Write(0, 1);
      [Benchmark] public void SyncedMap() => file.Flush();
    }`);
  expect(cases.map(({ files = "none" }) => files).join(" ")).toBe(
    "none none none used used used used synced",
  );
});
