import { describe, expect, test, vi } from "vitest";
import { defaultLimits, MAX_TIMER_SECONDS, readLimits, waitLimits } from "../../sandbox-server/limits";
import { schedule, stage } from "../../src/core/schedules";
import { hang, type ScriptedProcess } from "./scripted-process";
import { pass, scriptedSlot, settled } from "./scripted-slot";

const containing = (text: string) => expect.stringContaining(text);

test("each limit is a setting, and a bad one is named", () => {
  expect(readLimits({ BENCHBOOK_MAX_MEMORY_MB: "512" }).memoryBytes).toBe(512 * 2 ** 20);
  expect(() => readLimits({ BENCHBOOK_MAX_CASES: "many" })).toThrow(/BENCHBOOK_MAX_CASES.*"many"/);
  expect(() => readLimits({ BENCHBOOK_MAX_LONG_SECONDS: "9999999" })).toThrow(
    /LONG_SECONDS.*at most 2147483/,
  );
});

test("the wait for the machine outlasts many long runs, whatever the settings, and fits a timer", () => {
  const queueSeconds = (longSeconds: number) => waitLimits({ ...defaultLimits, longSeconds }).queueSeconds;
  expect([1, 3600, MAX_TIMER_SECONDS].map(queueSeconds)).toEqual([7200, 43_200, MAX_TIMER_SECONDS]);
});

describe("the time limit", () => {
  test("stops an endless program, and what it printed is kept", async () => {
    const { result, endedAt, left } = await scriptedSlot({ main: (process) => process.print("before") }).run(
      "main",
    );
    const message = "The run was stopped at its time limit of 90 s. Does a loop never end?";
    expect(result).toMatchObject({ status: "limit", limit: "time", output: "before", message });
    expect([endedAt, left]).toEqual([90_000, []]);
  });

  test("stops an endless case in time for the others to finish", async () => {
    const { result, endedAt } = await scriptedSlot({ iterate: { a: hang } }).run("a b");
    expect(result).toMatchObject({
      status: "limit",
      limit: "time",
      message: containing("A.a: It was stopped"),
    });
    expect(result.cases).toMatchObject([
      { status: "limit", mean: null },
      { status: "ok", launches: [70] },
    ]);
    expect(endedAt).toBeGreaterThan(80_000);
    expect(endedAt).toBeLessThan(90_000);
  });

  test.each([
    ["quick", 40, 120],
    ["thorough", 1, 600],
  ] as const)("of a %s run with %i cases is %i s", async (preset, count, seconds) => {
    const source = Array(count).fill("a").join(" ");
    const { result, endedAt } = await scriptedSlot({ iterate: { a: hang } }).run(source, { preset });
    expect(result.message).toContain(`time limit of ${seconds} s`);
    expect(endedAt / 1000).toBeCloseTo(seconds, 0);
  });

  test("refuses a schedule that cannot fit before any iteration, with the way out", async () => {
    const { run } = scriptedSlot({
      traits: { written: schedule(5, stage(5, 5, 10_000), stage(10, 10, 10_000)) },
    });
    const { result, samples } = await run("a", { preset: "as-written" });
    expect(result).toMatchObject({ status: "limit", limit: "time" });
    expect(result.message).toMatch(/needs at least 752 s.*quick/);
    expect(samples).toEqual([]);
  });

  test("tells a method that is too slow to fit after its second call", async () => {
    const { result } = await scriptedSlot({ iterate: { a: (process) => process.work(25_000) } }).run("a");
    expect(result).toMatchObject({
      status: "limit",
      limit: "time",
      message: containing("Give one call less"),
    });
    expect(result.cases[0].warmups[0]).toHaveLength(2);
  });

  test.each(["run", "turn"] as const)("does not count the wait for the %s lock", async (name) => {
    const { begin, locks } = scriptedSlot({ main: hang });
    const release = await locks[name].takeElsewhere();
    const run = begin("main");
    await pass(500_000);
    release();
    const { events, endedAt } = await settled(run);
    expect(endedAt).toBe(name === "run" ? 590_000 : 589_960);
    expect(events.some((event) => event.type === "phase" && event.phase === "waiting")).toBe(name === "run");
  });

  test("does not count a build", async () => {
    const build = () => new Promise<void>((done) => setTimeout(done, 500_000));
    expect((await scriptedSlot({ adapter: { build } }).run("a")).result.status).toBe("ok");
  });
});

describe("a case that goes wrong ends alone:", () => {
  const failure = (limit) => (process) => process.say({ type: "failure", limit, message: "thrown", line: 7 });

  test.each<[string, (process: ScriptedProcess) => void, string | undefined, string]>([
    ["an exception", failure(undefined), undefined, "thrown"],
    ["a full heap", failure("memory"), "memory", "The limit is 2 GB"],
    ["too many threads", failure("processes"), "processes", "The limit is 256"],
    ["a full scratch folder", failure("disk"), "disk", "The limit is 512 MB"],
    ["the watchdog's kill", (process) => process.exit({ memoryKill: "own" }), "memory", "The limit is 2 GB"],
    ["a crash", (process) => process.exit({ signal: "SIGSEGV" }), undefined, "crashed (SIGSEGV)"],
    ["an exit", (process) => process.exit({ code: 0 }), undefined, "exit code 0 in the middle of the run"],
    ["text that is no message", (process) => process.write("nonsense\n"), undefined, "cannot be trusted"],
    ["a wrong answer", (process) => process.reply(), undefined, "cannot be trusted"],
    ["a second greeting", (process) => process.greet(), undefined, "cannot be trusted"],
    ["a line with no end", (process) => process.write("x".repeat(2 ** 24 + 1)), "output", "printed too much"],
  ])("%s", async (_what, misbehave, limit, message) => {
    const { run } = scriptedSlot({
      iterate: { a: (process, { index }) => (index < 2 ? process.work(100) : misbehave(process)) },
    });
    const { result, faults, left } = await run("a b", { preset: "as-written" });
    const status = limit ? "limit" : "failed";
    expect([result.status, result.limit, result.fault]).toEqual([status, limit, undefined]);
    expect(result.cases).toMatchObject([
      { status, mean: null, message: containing(message) },
      { status: "ok" },
    ]);
    expect([faults, left]).toEqual([[], []]);
  });
});

describe("a run is refused or ended for", () => {
  test("a source past its limit", async () => {
    const { result } = await scriptedSlot({ limits: { sourceBytes: 4096 } }).run("a".repeat(4097));
    expect(result).toMatchObject({ status: "failed", message: containing("the limit is 4 KB") });
  });

  test("too many cases in all its series", async () => {
    const { result } = await scriptedSlot({ limits: { cases: 3 } }).run("a b", { compare: [{}, {}] });
    expect(result).toMatchObject({ status: "limit", limit: "cases", message: containing("has 4 cases") });
  });

  test("too much output, of which whole characters are kept", async () => {
    const { run } = scriptedSlot({ limits: { outputBytes: 5 }, main: (process) => process.print("ééé") });
    expect((await run("main")).result).toMatchObject({ status: "limit", limit: "output", output: "éé" });
  });

  test("too much output in the tear-down after the last sample", async () => {
    const { run } = scriptedSlot({
      limits: { outputBytes: 5 },
      iterate: {
        a(process) {
          process.work(25);
          // What it printed last is read only after it has been killed.
          vi.spyOn(process, "kill").mockImplementationOnce(
            () => (process.exit({}), process.print("too long")),
          );
        },
      },
    });
    expect((await run("a", { preset: "smoke" })).result).toMatchObject({ status: "limit", limit: "output" });
  });

  test.each([
    ["notifications", 20_001, () => ({ type: "note", text: "again" }), "output", "The limit is 20000"],
    ["charted names", 1001, (x) => ({ type: "point", name: "p", unit: "", value: 1, x }), "cases", "is 1000"],
  ])("too many %s", async (_what, count, messageOf, limit, message) => {
    const main = (process) => Array.from({ length: count }, (_, index) => process.say(messageOf(index)));
    const { result } = await scriptedSlot({ main }).run("main");
    expect(result).toMatchObject({ status: "limit", limit, message: containing(message) });
  });

  test("a program's exit code", async () => {
    const { result } = await scriptedSlot({ main: (process) => process.exit({ code: 3 }) }).run("main");
    expect(result).toMatchObject({
      status: "failed",
      message: "The code ended its process with exit code 3.",
    });
  });
});
