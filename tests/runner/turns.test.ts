import { describe, expect, test } from "vitest";
import type { EventOf } from "../../src/core/events";
import { schedule, stage } from "../../src/core/schedules";
import { scriptedSlot } from "./scripted-slot";

/** A letter for each turn: small in warm-up, capital when measured. */
const orderOf = (samples: EventOf<"sample">[]) =>
  samples
    .map((sample) => (sample.stage === "warmup" ? sample.case[2] : sample.case[2].toUpperCase()))
    .join("");

/** Sorts each round of measured turns. */
const inRounds = (order: string, size: number) =>
  order.replace(new RegExp(`[A-Z]{${size}}`, "g"), (round) => [...round].sort().join(""));

describe("turns", () => {
  test("go round in random order, and no case is measured until all are warm", async () => {
    const { run } = scriptedSlot({
      iterate: {
        b: (process, { milliseconds, index }) => process.work(milliseconds, { settled: index > 4 }),
      },
    });
    const { result, samples, left } = await run("a b c");
    expect(inRounds(orderOf(samples), 3)).toBe(`a${"abc".repeat(4)}bcbb${"ABC".repeat(70)}`);
    expect(new Set(/[A-Z]+/.exec(orderOf(samples))[0].match(/.../g)).size).toBe(6);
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
    const awake = new Set<string>();
    const noteAwake = (process, { milliseconds }) => {
      awake.add(`${process.name}: ${launcher.alive.filter(({ frozen }) => !frozen).map(({ name }) => name)}`);
      process.work(milliseconds);
    };
    const { run, warm, launcher } = scriptedSlot({ iterate: { a: noteAwake, b: noteAwake } });
    await warm();
    await run("a b");
    expect([...awake]).toEqual(["a: a", "b: b"]);
  });

  test("are taken batch by batch where memory is short", async () => {
    const { run } = scriptedSlot({ memoryBytes: 640 * 2 ** 20 });
    const { samples } = await run("a b c", { preset: "as-written" });
    expect(inRounds(orderOf(samples), 2)).toBe("abABABcCC");
  });

  test("of a discarded launch are run and not reported", async () => {
    const written = { ...schedule(2, stage(1, 1, 100), stage(2, 2, 100)), discardedLaunches: 1 };
    const { run, launcher } = scriptedSlot({ traits: { written } });
    const { result, samples } = await run("a b", { preset: "as-written" });
    expect(inRounds(orderOf(samples), 2)).toBe("abABAB".repeat(2));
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

describe("the length of turns", () => {
  const timed =
    (value: (turn) => number, slowBy = 0) =>
    (process, turn) =>
      process.work(turn.milliseconds + slowBy, { value: value(turn), nanoseconds: turn.milliseconds * 1e6 });
  const lengthsOf = ({ cases }) => cases.map(({ schedule }) => schedule.measure.milliseconds);

  test("is short where that costs a method little", async () => {
    const a = timed(({ milliseconds }) => (milliseconds < 10 ? 10.2 : 10));
    expect(lengthsOf((await scriptedSlot({ iterate: { a } }).run("a b")).result)).toEqual([3, 3]);
  });

  test("is long, for its rivals too, where a method starts each turn with cold caches", async () => {
    const a = timed(({ milliseconds }) => 10 + 3 / milliseconds);
    const { result } = await scriptedSlot({ iterate: { a } }).run("a b");
    expect(lengthsOf(result)).toEqual([25, 25]);
    expect(result.cases[0].mean).toBeCloseTo(10.12);
  });

  test("is long where fixtures take longer than a turn", async () => {
    const { result } = await scriptedSlot({ iterate: { a: timed(() => 10, 15) } }).run("a");
    expect(lengthsOf(result)).toEqual([25]);
  });

  test.each([{ threads: 2 }, { mode: "sample" as const }])("is long with %j", async (info) => {
    const usual = { class: "A", name: "a", mode: "avgt", params: {}, runtime: "jdk-25" } as const;
    const { result } = await scriptedSlot({ traits: { info: { ...usual, ...info } } }).run("a");
    expect(lengthsOf(result)).toEqual([25]);
  });
});

describe("stopping", () => {
  test.each([
    ["smoke", [1]],
    ["quick", [70]],
    ["thorough", [70, 30, 30]],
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
