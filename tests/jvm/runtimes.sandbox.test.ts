import { expect, test } from "vitest";
import { useSandbox } from "../support/sandbox";

const sandbox = useSandbox();

test.each([17, 21, 25])("jdk-%i compiles and measures with that very JDK", async (version) => {
  const source = `
    @State(Scope.Thread)
    public class Which {
      @Setup public void tell() throws IOException {
        byte[] compiled = getClass().getResourceAsStream("/bench/Which.class").readAllBytes();
        System.out.println("runs on " + Runtime.version().feature() + ", compiled for " + (compiled[7] - 44));
      }
      @Benchmark public long now() { return System.nanoTime(); }
    }`;
  const runtime = `jdk-${version as 17 | 21 | 25}` as const;
  const { result } = await sandbox.run({ language: "java", source, runtime, preset: "smoke" });

  expect(result.status, result.message).toBe("ok");
  expect(result.output).toContain(`runs on ${version}, compiled for ${version}`);
  expect(result.versions?.[runtime]).toMatch(new RegExp(`^${version}\\b`));
  expect(result.cases[0]?.mean).toBeGreaterThan(0);
});

test("one comparison runs each series on its own JDK", async () => {
  const { result } = await sandbox.run({
    language: "java",
    source: `class Which { public static void main(String[] args) { Chart.add("JDK", Runtime.version().feature()); } }`,
    compare: [{ runtime: "jdk-17" }, { runtime: "jdk-21" }, { runtime: "jdk-25" }],
  });
  expect(result.cases.map(({ samples }) => samples)).toEqual([[17], [21], [25]]);
});

test("an older JDK refuses a newer language, and no other stands in for it", async () => {
  const source = `class New { public static void main(String[] args) { List.of(1).getFirst(); } }`;
  const statusOn = async (runtime: "jdk-17" | "jdk-21") =>
    (await sandbox.run({ language: "java", source, runtime })).result.status;
  expect([await statusOn("jdk-17"), await statusOn("jdk-21")]).toEqual(["compile-error", "ok"]);
});
