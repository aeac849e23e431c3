import { describe, expect, test } from "vitest";
import { schedule, stage } from "../../src/core/schedules";
import { never } from "../support/signal";
import { COMPILE_MILLISECONDS, inHarness } from "./scripted-process";
import { pass, scriptedSlot, settled } from "./scripted-slot";

const BUSY = "A measurement is using the processor. Try again in a moment.";

/** What an editor gets, and how long it waits for that. */
async function answerTo(check: () => Promise<unknown>) {
  const start = performance.now();
  const answer = await settled(check().catch(({ message }) => message));
  expect(performance.now() - start).toBeLessThan(1000);
  return answer;
}

/** A process that uses so many cores for 10 s, and then does this. */
const using = (cores: number, then) => (process) => {
  process.use(cores);
  process.after(10_000, () => then(process));
};

describe("an editor's check", () => {
  test("comes between iterations, and all of them together delay a run by a small share", async () => {
    const awake = new Set<number>();
    const slot = scriptedSlot({
      traits: { written: schedule(1, stage(0, 0, 100), stage(200, 200, 100)) },
      compile(process) {
        process.after(40, () => awake.add(slot.launcher.alive.filter(({ frozen }) => !frozen).length));
        process.after(80, process.reply);
      },
    });
    let isOver = false;
    const run = slot.begin("a", { preset: "as-written" }).finally(() => (isOver = true));
    await pass(500);
    const answers = [];
    while (!isOver) answers.push(await answerTo(slot.check));
    expect(answers.slice(0, 5)).toEqual(Array(5).fill([]));
    expect(answers).toContain(BUSY);
    expect((await run).endedAt).toBeLessThan(200 + 20_000 * 1.04 + 700);
    expect([...awake]).toEqual([1]);
  });

  test("of a slow compiler is told that it is busy during a run, which it does not delay", async () => {
    const { begin, check, warm } = scriptedSlot({ slowCompiler: true });
    await warm();
    const start = performance.now();
    const alone = (await settled(begin("a b c d"))).endedAt - start;
    await pass(1000);
    const [second, run] = [performance.now(), begin("a b c d")];
    await pass(200);
    expect(await answerTo(check)).toBe(BUSY);
    expect((await settled(run)).endedAt - second).toBe(alone);
    expect(await answerTo(check)).toEqual([]);
  });

  test("gives the cores to another process's run, and goes on afterwards", async () => {
    const { check, warm, locks, launcher } = scriptedSlot({
      compile: (process, source) => process.after(source ? 2000 : 0, process.reply),
    });
    await warm();
    const checked = check();
    await pass(100);
    const start = performance.now();
    const release = await settled(locks.turn.takeElsewhere());
    expect(performance.now() - start).toBeLessThan(300);
    expect(launcher.alive.filter(({ frozen }) => !frozen)).toEqual([]);
    await pass(100);
    release();
    expect(await settled(checked)).toEqual([]);
  });
});

describe("beside a guest that takes long", () => {
  const exit = (process) => process.exit({ code: 0 });
  const endIteration = (process) => process.work(1);
  const written = (warmups: number, milliseconds: number) => ({
    written: schedule(1, stage(warmups, warmups, milliseconds), stage(1, 1, milliseconds)),
  });

  test.each([
    ["a plain program that sleeps", "main", 0, {}, []],
    ["a plain program that leaves a core", "main", 1, {}, []],
    ["a plain program that uses every core", "main", 2, {}, BUSY],
    ["a long iteration that sleeps", "a", 0, written(0, 10_000), []],
    ["a long iteration that uses one core", "a", 1, written(0, 10_000), BUSY],
    ["a set-up that sleeps before a warm-up", "a", 0, written(1, 25), []],
    ["a set-up that sleeps just before a short sample", "a", 0, written(0, 25), BUSY],
  ])("%s: the editor has its answer within a second", async (_what, source, cores, traits, answer) => {
    const slot = scriptedSlot({
      traits,
      main: using(cores, exit),
      iterate: { a: using(cores, endIteration) },
    });
    const run = slot.begin(source, { preset: "as-written" });
    await pass(1000);
    for (let count = 0; count < 3; count++) expect(await answerTo(slot.check)).toEqual(answer);
    const { status, notes } = (await settled(run)).result;
    expect(status).toBe("ok");
    expect(notes.some((note) => note.includes("on another core"))).toBe(source === "main" && cores === 1);
  });

  test.each([
    ["a plain program", "main", 1],
    ["a method that mostly sleeps", "a", 0.01],
  ])(
    "%s loses only a small share of its time to a compiler that takes its core",
    async (_what, source, cores) => {
      const waited = () => slot.launcher.named("compiler")[0].activity()?.runningMilliseconds / 2 || 0;
      const starved = (then) => (process) => {
        using(cores, then)(process);
        const activity = process.activity.bind(process);
        process.activity = () => {
          const running = activity().runningMilliseconds - waited() * cores;
          return { runningMilliseconds: running, waitingMilliseconds: waited(), wakeUps: 1 };
        };
      };
      const slot = scriptedSlot({
        traits: written(0, 10_000),
        compile: (process, text) => (text === "long" ? process.use(1) : process.reply()),
        main: starved(exit),
        iterate: { a: starved(endIteration) },
      });
      const run = slot.begin(source, { preset: "as-written" });
      await pass(500);
      slot.check("long").catch(() => {});
      await settled(run);
      expect(waited()).toBeGreaterThan(0);
      expect(waited()).toBeLessThan(10_000 * 0.05);
    },
  );

  test.each([
    ["the method", "avgt", 1e10, []],
    ["the method", "thrpt", 0.1, []],
    ["a fixture of a short call", "avgt", 1e3, BUSY],
    ["a fixture of a short call", "thrpt", 1e6, BUSY],
  ])(
    "a long sample that sleeps in %s (%s) is lent only in the first case",
    async (_where, mode, value, answer) => {
      const slot = scriptedSlot({
        traits: { ...written(1, 10_000), info: { class: "A", name: "a", mode, params: {} } },
        iterate: { a: (process) => (process.use(0), process.work(10_000, { value })) },
      });
      const run = slot.begin("a", { preset: "as-written" });
      await pass(11_000);
      expect(await answerTo(slot.check)).toEqual(answer);
      await settled(run);
    },
  );

  test("the compiler is frozen as soon as a sleeping method wakes", async () => {
    const frozen: boolean[] = [];
    const look = () => frozen.push(slot.launcher.named("compiler")[0].frozen);
    const slot = scriptedSlot({
      traits: written(0, 10_000),
      compile: (process, source) =>
        process.after(source === "long" ? 5000 : COMPILE_MILLISECONDS, process.reply),
      iterate: {
        a(process) {
          process.use(0);
          process.after(2000, () => (look(), process.use(1)));
          process.after(2025, look);
          process.work(10_000);
        },
      },
    });
    const run = slot.begin("a", { preset: "as-written" });
    await pass(1500);
    slot.check("long").catch(() => {});
    await settled(run);
    expect(frozen).toEqual([false, true]);
  });

  test("a spare that was starting waits for the run's end", async () => {
    const starts = [(process) => process.after(5000, process.greet)];
    const start = inHarness((process) => (starts.shift() ?? process.greet)(process));
    const { slot, begin, launcher } = scriptedSlot({ start, main: using(0, exit) });
    const warmed = slot.warm("jdk-25", never);
    await pass(100);
    const run = begin("main");
    await pass(9000);
    expect(launcher.named("harness").map(({ frozen }) => frozen)).toEqual([true, false]);
    await settled(run);
    const endedAt = performance.now();
    await settled(warmed);
    expect(performance.now() - endedAt).toBeGreaterThan(3000);
  });

  test("another process gets a gap too", async () => {
    const { begin, locks } = scriptedSlot({ main: using(0, exit) });
    const run = begin("main");
    await pass(1000);
    (await settled(locks.turn.takeElsewhere("gap")))();
    expect(performance.now()).toBeLessThan(1500);
    await pass(600);
    expect(locks.turn.isInUse, "the run has taken its turn back").toBe(true);
    expect((await settled(run)).result.status).toBe("ok");
  });
});
