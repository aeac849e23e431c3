import { expect, test } from "vitest";
import type { RunRequest } from "../../src/core/request";
import { javaBenchmark } from "../support/java";
import { useSandbox } from "../support/sandbox";
import { plannedCases } from "./planned-cases";

const jvm = useSandbox();

/** Each method's name starts with what is expected of it. */
async function expectNamesToHold(request: RunRequest, count: number): Promise<void> {
  const cases = await plannedCases(jvm, request);
  expect(cases.map(({ name, files = "none" }) => `${name} ${files}`)).toEqual(
    cases.map(({ name }) => `${name} ${/^[a-z]+/.exec(name)?.[0]}`),
  );
  expect(cases).toHaveLength(count);
}

test("each method is marked by what it can reach", async () => {
  const methods = {
    noneInMemory: "data[0]++;",
    noneOnAStream: "memory.write(data);",
    usedDirectly: "Files.write(path, data);",
    usedChannel: "plain.write(ByteBuffer.wrap(data));",
    usedStream: "buffered.write(data);",
    usedUrl: "path.toUri().toURL().openStream().close();",
    usedXml:
      "javax.xml.parsers.DocumentBuilderFactory.newInstance().newDocumentBuilder().parse(path.toFile());",
    noneOnAName: "path.toFile().getName();",
    usedLog: "log.write();",
    syncedForce: "plain.write(ByteBuffer.wrap(data)); plain.force(true);",
    syncedOption: "Files.write(path, data, StandardOpenOption.DSYNC);",
    syncedOptions: "Files.write(path, data, OPTIONS);",
    syncedChannel: "durable.write(ByteBuffer.wrap(data));",
    syncedMode: "random.write(data);",
    syncedHelper: "log.sync();",
    syncedLog: "durableLog.write();",
    syncedLambda: "flush.call();",
    syncedTask:
      "ForkJoinPool.commonPool().submit(new Runnable() { public void run() { map.force(); } }).get();",
  };
  const members = `
    static final OpenOption[] OPTIONS = {StandardOpenOption.SYNC};
    static class Log implements Closeable {
      final RandomAccessFile file;
      Log(String mode) throws IOException { file = new RandomAccessFile("log", mode); }
      void write() throws IOException { file.write(1); }
      void sync() throws IOException { file.getFD().sync(); }
      public void close() throws IOException { file.close(); }
    }
    Path path; byte[] data; FileChannel plain, durable; RandomAccessFile random; MappedByteBuffer map;
    OutputStream buffered, memory = new ByteArrayOutputStream(); Log log, durableLog; Callable<Integer> flush;
    FileChannel open(OpenOption... options) throws IOException { return FileChannel.open(path, options); }
    @Setup public void open() throws IOException {
      path = Files.write(Path.of("data"), new byte[9], StandardOpenOption.SYNC);
      data = Files.readAllBytes(path);
      plain = open(StandardOpenOption.WRITE);
      durable = open(StandardOpenOption.WRITE, StandardOpenOption.SYNC);
      random = new RandomAccessFile(path.toFile(), "rws");
      buffered = new BufferedOutputStream(new FileOutputStream("out"));
      log = new Log("rw");
      durableLog = new Log("rwd");
      flush = () -> { plain.force(false); return 0; };
    }
    @TearDown public void close() throws IOException { plain.force(true); }
    ${Object.entries(methods)
      .map(([name, body]) => `@Benchmark public void ${name}() throws Exception { ${body} }`)
      .join("\n")}`;
  await expectNamesToHold(javaBenchmark(members), Object.keys(methods).length);
});

test("a subclass or a parameter may decide", async () => {
  const source = `public class Logs {
    @State(Scope.Thread) public abstract static class Base {
      FileChannel file;
      abstract void end() throws IOException;
      @Benchmark public void write() throws IOException { file.write(ByteBuffer.allocate(1)); end(); }
    }
    public static class Plain extends Base { void end() {} }
    public static class Forced extends Base { void end() throws IOException { file.force(true); } }
    @State(Scope.Thread) public static class Modes {
      @Param({"rw", "rws"}) String mode;
      @Benchmark public void write() throws IOException { new RandomAccessFile("a", mode).close(); }
    }
    @State(Scope.Thread) public static class Options {
      @Param({"WRITE", "SYNC"}) StandardOpenOption option;
      FileChannel file;
      @Setup public void open() throws IOException { file = FileChannel.open(Path.of("a"), option); }
      @Benchmark public void write() throws IOException { file.write(ByteBuffer.allocate(1)); }
    }
    @State(Scope.Thread) public static class Styles {
      public enum Style { SYNC, ASYNC }
      @Param Style style;
      @Benchmark public String read() throws IOException { return style + Files.readString(Path.of("a")); }
    }
  }`;
  const cases = await plannedCases(jvm, { language: "java", source });
  expect(cases.map(({ files }) => files)).toEqual([
    "used",
    "synced",
    "used",
    "synced",
    "used",
    "synced",
    "used",
    "used",
  ]);
});
