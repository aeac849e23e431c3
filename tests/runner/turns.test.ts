import { describe, expect, onTestFinished, test, vi } from "vitest";
import { stoppingRules } from "../../sandbox-server/runner/stopping-rules";
import type { EventOf } from "../../src/core/events";
import { schedule, stage } from "../../src/core/schedules";
import { scriptedSlot } from "./scripted-slot";

/** A letter for each turn: small in warm-up, capital when measured. */
const orderOf = (samples: EventOf<"sample">[]) =>
  samples
    .map((sample) => (sample.stage === "warmup" ? sample.case[2] : sample.case[2].toUpperCase()))
    .join("");

describe("turns", () => {
  test("go round, and no case is measured until all are warm", async () => {
    const { run } = scriptedSlot({
      iterate: {
        b: (process, { milliseconds, index }) => process.work(milliseconds, { settled: index > 4 }),
      },
    });
    const { result, samples, left } = await run("a b c");
    expect(orderOf(samples)).toBe(`a${"abc".repeat(4)}bcbb${"ABC".repeat(20)}`);
    expect(result).toMatchObject({ status: "ok", cpus: 2, engine: "fake", notes: [] });
    expect(left).toEqual([]);
  });

  test("give the first point before the other processes start", async () => {
    const { run, launcher } = scriptedSlot();
    const started: number[] = [];
    await run("a b c", {
      onEvent: ({ type }) => type === "sample" && started.push(launcher.processes.length),
    });
    expect(started.slice(0, 2)).toEqual([2, 4]);
    expect(launcher.named("a")[0].turns.slice(0, 2)).toMatchObject([
      { milliseconds: 25 },
      { milliseconds: 50 },
    ]);
  });

  test("leave every other process frozen", async () => {
    const { run, warm, launcher } = scriptedSlot();
    await warm();
    const awake = new Set<string>();
    await run("a b", {
      onEvent(event) {
        const names = launcher.alive.filter(({ frozen }) => !frozen).map(({ name }) => name);
        if (event.type === "sample") awake.add(`${event.case}: ${names}`);
      },
    });
    expect([...awake]).toEqual(["A.a: a", "A.b: b"]);
  });

  test("are taken batch by batch where memory is short", async () => {
    const { run } = scriptedSlot({ memoryBytes: 1.5 * 2 ** 30 });
    expect(orderOf((await run("a b c", { preset: "as-written" })).samples)).toBe("abABABcCC");
  });

  test("of a discarded launch are run and not reported", async () => {
    const written = { ...schedule(2, stage(1, 1, 100), stage(2, 2, 100)), discardedLaunches: 1 };
    const { run, launcher } = scriptedSlot({ traits: { written } });
    const { result, samples } = await run("a b", { preset: "as-written" });
    expect(orderOf(samples)).toBe("abABAB".repeat(2));
    expect(result.cases[0].launches).toEqual([2, 2]);
    const lasts = launcher.named("a").map(({ turns }) => turns.map(({ last }) => last));
    expect(lasts).toEqual(Array(3).fill([false, false, true]));
  });

  test("pass through the phases in order, and progress never falls", async () => {
    const phases = (await scriptedSlot().run("a")).events.filter((event) => event.type === "phase");
    const progress = phases.flatMap((event) => event.progress ?? []);
    const names = [...new Set(phases.map(({ phase }) => phase))];
    expect(names).toEqual(["compiling", "starting", "warming-up", "measuring"]);
    expect(progress).toEqual(progress.toSorted((a, b) => a - b));
    expect(progress.at(-1)).toBeGreaterThan(0.9);
  });
});

describe("stopping", () => {
  test.each([
    ["smoke", [1]],
    ["quick", [20]],
    ["thorough", [10, 10, 10]],
    ["as-written", [2]],
  ] as const)("under %s gives launches of %j samples", async (preset, launches) => {
    const { result } = await scriptedSlot().run("a", { preset });
    expect(result.cases[0]).toMatchObject({ status: "ok", mean: 10, launches });
  });

  test("ends an open count when that case is precise, and lets the others go on", async () => {
    const { run } = scriptedSlot({
      traits: { written: schedule(1, stage(0, 0, 10), stage(15, 40, 10)) },
      iterate: { b: (process, { index }) => process.work(10, { value: 10 + (index % 2) * 10 }) },
    });
    const { result } = await run("a b", { preset: "as-written" });
    expect(result.cases.map(({ launches }) => launches)).toEqual([[15], [40]]);
  });

  test("says when a slow method got fewer samples, or the JIT never settled", async () => {
    const { run } = scriptedSlot({
      iterate: { a: (process) => process.work(1000), b: (process) => process.work(50, { settled: false }) },
    });
    expect((await run("a b")).result.notes).toEqual([
      "In warm-up, an iteration of A.a took 1 s, so it got only 3 samples.",
      "The JIT was still at work when the warm-up of A.b ended. Try the thorough preset.",
    ]);
  });

  test("is up to the preset's rule, which sees whole rounds of all cases and launches", async () => {
    const seen: string[] = [];
    const rule = vi.spyOn(stoppingRules, "quick").mockImplementation((asked, all) => {
      seen.push(all.map(({ launches }) => launches.map(({ measure }) => measure.length).join("+")).join(" "));
      if (asked.launches.at(-1).measure.length === 0) return "go-on";
      return asked.launches.length === 1 ? "end-launch" : "end-case";
    });
    onTestFinished(() => rule.mockRestore());
    const { result } = await scriptedSlot().run("a b");
    expect(seen).toEqual(["0 0", "1 1", "2+0 2+0", "2+1 2+1"].flatMap((round) => [round, round]));
    expect(result.cases).toMatchObject(Array(2).fill({ status: "ok", launches: [2, 2] }));
  });
});

describe("goals", () => {
  const compare = [{ label: "old" }, { label: "new" }];

  test("inspecting warms each method quietly, and measures none", async () => {
    const { run, launcher } = scriptedSlot({
      iterate: { b: (process) => (process.print("noise"), process.work(100, { settled: false })) },
    });
    const { result } = await run("a b", { goal: "inspect", compare });
    expect(result).toMatchObject({ status: "ok", cases: [], output: "" });
    expect(result.inspections.map(({ name, series }) => `${series} ${name}`).join()).toBe(
      "old a,old b,new a,new b",
    );
    expect(["a", "b"].map((name) => launcher.named(name)[0].turns.length)).toEqual([3, 12]);
  });

  test("a plain program runs once for each series, and charts its points", async () => {
    const { run } = scriptedSlot({
      main(process) {
        process.print("hi\n");
        process.say({ type: "point", name: "p", unit: "ms", value: 3 });
        process.exit({ code: 0 });
      },
    });
    const { result } = await run("main", { compare });
    expect(result).toMatchObject({ status: "ok", output: "── old ──\nhi\n── new ──\nhi\n" });
    expect(result.cases).toMatchObject(
      compare.map(({ label }) => ({ series: label, status: "ok", samples: [3] })),
    );
  });

  test.each([
    [" ", {}, "compile-error", "The source is empty"],
    ["error", {}, "compile-error", "does not compile: 1 error"],
    ["a", { compare: [{}, { source: "main" }] }, "failed", "cannot be compared with a plain program"],
    ["a b", { methods: ["c"] }, "failed", "no benchmark method named c. It has: a, b."],
    ["main", { goal: "inspect" as const }, "failed", "Only benchmark methods can be inspected"],
  ])("%j with %j is refused before its code starts", async (source, request, status, message) => {
    const { run, launcher } = scriptedSlot();
    expect((await run(source, request)).result).toMatchObject({
      status,
      message: expect.stringContaining(message),
    });
    expect(launcher.processes.filter(({ program }) => program === "harness")).toEqual([]);
  });
});
