import { expect, test } from "vitest";
import { knobsOf, type Knobs } from "../../src/core/knobs";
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
  expect(result.cases[0]).toMatchObject({
    observed: { runtime: expect.stringMatching(new RegExp(`^JDK ${version}\\b`)) },
    returned: { varies: true },
    allocatedBytes: expect.closeTo(0, 0),
  });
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

/** Prints what the running JVM says about itself. */
const witness = `
  import java.lang.management.ManagementFactory;
  class Witness {
    public static void main(String[] args) throws Exception {
      var jvm = ManagementFactory.getPlatformMXBean(com.sun.management.HotSpotDiagnosticMXBean.class);
      for (String name : List.of("InitialHeapSize", "MaxHeapSize", "TieredCompilation", "TieredStopAtLevel",
          "InlineSmallCode", "MaxInlineSize", "FreqInlineSize", "MaxInlineLevel", "DoEscapeAnalysis",
          "LoopUnrollLimit", "LoopMaxUnroll", "RangeCheckElimination", "UseLoopPredicate", "UseSuperWord")) {
        System.out.println(name + "=" + jvm.getVMOption(name).getValue());
      }
      for (var collector : ManagementFactory.getGarbageCollectorMXBeans()) {
        System.out.println("collector=" + collector.getName().split(" ")[0]);
      }
      System.out.println("mode=" + System.getProperty("java.vm.info").split(" ")[0]);
      var helped = Blackhole.class.getDeclaredField("COMPILER_BLACKHOLE");
      helped.setAccessible(true);
      System.out.println("compilerBlackhole=" + helped.get(null));
    }
  }`;

const bytes = (size: string) => parseInt(size) * 2 ** (size.endsWith("g") ? 30 : 20);
const collectors: Record<string, string> = {
  g1: "G1",
  parallel: "PS",
  serial: "Copy",
  z: "ZGC",
  shenandoah: "Shenandoah",
};
const compilers: Record<string, string[]> = {
  tiered: ["TieredCompilation=true", "TieredStopAtLevel=4", "mode=mixed"],
  c1: ["TieredStopAtLevel=1", "mode=mixed"],
  c2: ["TieredCompilation=false", "mode=mixed"],
  interpreter: ["mode=interpreted"],
};

/** What the witness must say for a value of each knob. */
const evidence: Record<string, (value: string) => string[]> = {
  collector: (value) => [`collector=${collectors[value]}`],
  heap: (value) => [`InitialHeapSize=${bytes(value)}`, `MaxHeapSize=${bytes(value)}`],
  jit: (value) => compilers[value]!,
  "inline-small-code": (value) => [`InlineSmallCode=${value}`],
  "max-inline-size": (value) => [`MaxInlineSize=${value}`],
  "freq-inline-size": (value) => [`FreqInlineSize=${value}`],
  "max-inline-level": (value) => [`MaxInlineLevel=${value}`],
  "escape-analysis": (value) => [`DoEscapeAnalysis=${value === "on"}`],
  "loop-unrolling": (value) =>
    value === "on" ? ["LoopMaxUnroll=16"] : ["LoopUnrollLimit=0", "LoopMaxUnroll=1"],
  "range-check-elimination": (value) =>
    ["RangeCheckElimination", "UseLoopPredicate"].map((name) => `${name}=${value === "on"}`),
  vectorisation: (value) => [`UseSuperWord=${value === "on"}`],
  blackhole: (value) => [`compilerBlackhole=${value === "compiler"}`],
};

test.each(["jdk-17", "jdk-21", "jdk-25"] as const)(
  "every value of every knob reaches %s",
  async (runtime) => {
    const all = knobsOf(runtime).map(({ id, values }) => ({ id, values: Object.keys(values) }));
    expect(Object.keys(evidence)).toEqual(all.map(({ id }) => id));

    // Each launch tries the next value of all the knobs at once.
    for (let round = 0; all.some(({ values }) => round < values.length); round++) {
      const knobs: Knobs = Object.fromEntries(
        all.flatMap(({ id, values }) => (values[round] ? [[id, values[round]]] : [])),
      );
      // A large heap is slow to touch, and its options are the same on every JDK.
      if (runtime !== "jdk-25" || !knobs.heap) knobs.heap = "64m";
      const { result } = await sandbox.run({ language: "java", source: witness, runtime, knobs });
      expect(result.status, result.message).toBe("ok");
      const said = result.output.split("\n");
      for (const [id, value] of Object.entries(knobs)) {
        expect(said, `${id}=${value}`).toEqual(expect.arrayContaining(evidence[id]!(value)));
      }
    }
  },
);
