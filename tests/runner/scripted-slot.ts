import { setImmediate as tick } from "node:timers/promises";
import { expect, onTestFinished, vi } from "vitest";
import { defaultLimits, type Limits } from "../../sandbox-server/limits";
import type { Adapter, PlannedCase } from "../../sandbox-server/runner/adapter";
import { Cpu } from "../../sandbox-server/runner/cpu";
import { SerialQueue } from "../../sandbox-server/serial-queue";
import { Slot, type SlotParts } from "../../sandbox-server/slot";
import type { RunEvent } from "../../src/core/events";
import type { Language } from "../../src/core/languages";
import type { RunRequest } from "../../src/core/request";
import { setupOf } from "../../src/core/setup";
import { never } from "../support/signal";
import { fakeAdapter } from "./fake-adapter";
import { ScriptedLauncher, type Script } from "./scripted-process";

export const OTHER_PROCESS = 4242;

/** A machine's lock, which a test can hold as another process would. */
class FakeLock extends SerialQueue {
  private isElsewhere = false;

  async takeElsewhere(): Promise<() => void> {
    const release = await super.take(never);
    this.isElsewhere = true;
    return () => {
      this.isElsewhere = false;
      release();
    };
  }

  override take(signal: AbortSignal, onWait?: () => void) {
    if (this.isElsewhere) onWait?.();
    return super.take(signal);
  }

  holder = () => (this.isElsewhere ? OTHER_PROCESS : undefined);
}

/** Moves the clock from timer to timer until the promise settles. */
export async function settled<T>(promise: Promise<T>): Promise<T> {
  let isSettled = false;
  promise.catch(() => {}).finally(() => (isSettled = true));
  for (;;) {
    // A process ends one tick after it is killed, and its end may kill another.
    for (let count = 0; count < 4; count++) await tick();
    if (isSettled) return promise;
    if (vi.getTimerCount() === 0) throw new Error("It waits for something that has no limit.");
    vi.advanceTimersToNextTimer();
  }
}

export const pass = (milliseconds: number) => settled(new Promise((done) => setTimeout(done, milliseconds)));

interface Settings extends Script, Partial<Pick<SlotParts, "memoryBytes" | "requireInstalled">> {
  limits?: Partial<Limits>;
  traits?: Partial<PlannedCase>;
  adapter?: Partial<Adapter>;
}

interface RunSettings extends Partial<RunRequest> {
  signal?: AbortSignal;
  onEvent?(event: RunEvent): void;
  /** Without it, a run ends at its first answer. */
  othersWait?(): boolean;
}

/**
 * The real runner over scripted processes, with a clock that starts at zero. Every run must send `done` last and
 * once, and every test must leave no process and no timer.
 */
export function scriptedSlot(settings: Settings = {}) {
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout", "performance"] });
  const limits = { ...defaultLimits, ...settings.limits };
  const launcher = new ScriptedLauncher(settings);
  const locks = { run: new FakeLock(), turn: new FakeLock() };
  const slot = new Slot({
    launcher,
    limits,
    cpu: new Cpu(limits, [0, 1], locks),
    memoryBytes: settings.memoryBytes ?? 2 ** 34,
    requireInstalled: settings.requireInstalled ?? (async () => {}),
    createAdapters: (services) => [{ ...fakeAdapter(services, settings.traits), ...settings.adapter }],
  });
  const streams: RunEvent[][] = [];

  onTestFinished(async () => {
    try {
      await settled(slot.close());
      await pass(200);
      expect(launcher.alive.filter(({ unkillable }) => !unkillable)).toEqual([]);
      expect(vi.getTimerCount()).toBe(0);
      for (const events of streams)
        expect(events.filter(({ type }) => type === "done")).toEqual([events.at(-1)]);
    } finally {
      vi.useRealTimers();
    }
  });

  /** Begins a run, and leaves the clock alone. */
  async function begin(
    source: string,
    { signal = never, onEvent, othersWait, ...request }: RunSettings = {},
  ) {
    const events: RunEvent[] = [];
    const faults: Error[] = [];
    streams.push(events);
    const result = await slot.run(
      { language: "java", source, firstAnswer: !othersWait, ...request },
      {
        signal,
        othersWait,
        emit(event) {
          events.push(event);
          onEvent?.(event);
        },
        onFault: (error) => faults.push(error as Error),
      },
    );
    const samples = events.filter((event) => event.type === "sample");
    const left = launcher.alive.filter(({ program }) => program === "harness");
    return { result, events, samples, faults, left, endedAt: performance.now() };
  }

  return {
    slot,
    launcher,
    locks,
    begin,
    run: (...given: Parameters<typeof begin>) => settled(begin(...given)),
    warm: () => settled(slot.warm("jdk-25", never)),
    check(signal = never, language: Language = "java") {
      const request = { language, ...setupOf({ language, source: "a" }) };
      return slot.forEditor(language, (adapter) => adapter.check(request, signal), signal);
    },
  };
}

/** A signal that aborts at this time of the test's clock. */
export function stopAt(milliseconds: number): AbortSignal {
  const stop = new AbortController();
  setTimeout(() => stop.abort(), milliseconds - performance.now());
  return stop.signal;
}
