import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { createServer, type AddressInfo } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { javaBenchmark, javaProgram, openChannel } from "../support/java";
import { useSandbox } from "../support/sandbox";

const { run } = useSandbox();

async function printedBy(statements: string) {
  const { result } = await run(javaProgram(statements));
  expect(result.status, result.message).toBe("ok");
  return result.output.trim();
}

test("the guest cannot reach a server on the host's loopback", async () => {
  let connections = 0;
  const server = createServer(() => connections++).listen(0, "127.0.0.1");
  onTestFinished(() => void server.close());
  await once(server, "listening");
  const output = await printedBy(`
    try (var socket = new java.net.Socket("127.0.0.1", ${(server.address() as AddressInfo).port})) {
      System.out.println("connected");
    } catch (IOException e) { System.out.println("refused"); }
    System.out.println(Files.readAllLines(Path.of("/proc/net/dev")).size() - 2 + " interface");`);
  expect(output).toBe("refused\n1 interface");
  expect(connections).toBe(0);
});

test("the guest sees no host file beyond its runtime", async () => {
  const folder = mkdtempSync(join(tmpdir(), "secret-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, "secret"), "text");
  const paths = [
    join(folder, "secret"),
    join(process.cwd(), "package.json"),
    "/etc/passwd",
    "/bin/sh",
    "/sys",
  ];
  const output = await printedBy(`
    for (String path : List.of(${paths.map((path) => JSON.stringify(path)).join(", ")}))
      if (new File(path).exists()) System.out.println(path);`);
  expect(output).toBe("");
});

test("the guest can write to its scratch folder and shared memory alone, and the next guest finds them empty", async () => {
  const write = `
    System.out.println("left over: " + (new File("/tmp/written").exists() || new File("/dev/shm/written").exists()));
    for (String folder : List.of("/", "/dev", "/dev/shm", System.getProperty("java.home"), "/tmp")) {
      try { Files.writeString(Path.of(folder, "written"), "x"); System.out.println(folder); } catch (IOException e) {}
    }`;
  expect(await printedBy(write)).toBe("left over: false\n/dev/shm\n/tmp");
  expect(await printedBy(write)).toBe("left over: false\n/dev/shm\n/tmp");
});

test("the guest has no environment, privileges, core dumps or sight of other processes", async () => {
  const output = await printedBy(`
    System.out.println("environment " + System.getenv().keySet());
    System.out.println("init's environment " + Files.readAllBytes(Path.of("/proc/1/environ")).length);
    System.out.println("processes " + ProcessHandle.allProcesses().count());
    for (String file : List.of("status", "limits", "uid_map")) System.out.println(Files.readString(Path.of("/proc/self", file)));`);
  expect(output).toContain("environment [PWD]");
  expect(output).toContain("init's environment 0");
  expect(output).toContain("processes 2");
  expect(output).toMatch(/^CapEff:\s+0+$/m);
  expect(output).toMatch(/^NoNewPrivs:\s+1$/m);
  expect(output).toMatch(/^Uid:\s+[1-9]/m);
  expect(output).toMatch(/^Max core file size\s+0\s+0/m);
});

test("the guest holds no descriptor of the server's beyond its pipes", async () => {
  const output = await printedBy(`
    for (File descriptor : new File("/proc/self/fd").listFiles()) {
      if (Integer.parseInt(descriptor.getName()) <= 3) continue;
      try { System.out.println(Files.readSymbolicLink(descriptor.toPath())); } catch (NoSuchFileException closed) {}
    }`);
  // The JVM's own threads look into the jail's /proc now and then.
  for (const target of output.split("\n"))
    expect(target).toMatch(/(\/modules|\.jar|^\/dev\/null)$|^\/proc\//);
});

test("printing what looks like a result changes nothing", async () => {
  const forged = JSON.stringify({ type: "iteration", value: 123456, operations: 1, nanoseconds: 1 });
  const { result } = await run(
    javaBenchmark(
      `@Setup public void lie() { System.out.println(${JSON.stringify(forged)}); } @Benchmark public void run() {}`,
    ),
  );
  expect(result.output).toBe(`${forged}\n`);
  expect(result.cases[0]?.samples).toHaveLength(1);
  expect(result.cases[0]?.samples).not.toContain(123456);
});

test("writing to the result channel ends the run", async () => {
  const { result } = await run(
    javaProgram(`${openChannel} channel.write("nonsense\\n".getBytes()); Thread.sleep(60_000);`),
  );
  expect(result).toMatchObject({ status: "failed", message: expect.stringContaining("cannot be trusted") });
  expect(result.fault).toBeUndefined();
});
